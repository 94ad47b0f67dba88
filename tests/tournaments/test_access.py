"""Who may open what."""

import pytest
from django.urls import reverse

from tests import stage
from tournaments.urls import manage


@pytest.mark.parametrize("method", ["get", "post"])
def test_outsiders_reach_no_organiser_route(club, client, stranger_client, method):
    tournament = stage.round_robin(club)
    entry = tournament.entries.first()
    known = {
        "number": 1,
        "entry_id": entry.pk,
        "player_id": entry.player_id,
        "game_id": stage.boards(tournament)[0].id,
    }
    revision = tournament.revision
    for base, routes in (({"slug": club.slug}, manage.club), ({"pk": tournament.pk}, manage.event)):
        for route in routes:
            own = {name: known[name] for name in route.pattern.converters}
            address = reverse(route.name, kwargs=base | own)
            assert getattr(client, method)(address).url.startswith("/accounts/sign-in/")
            assert getattr(stranger_client, method)(address).status_code in (404, 405)
    assert stage.fresh(tournament).tournament.revision == revision
