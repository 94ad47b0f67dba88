"""Why a player stands where they do."""

from django.http import Http404, HttpRequest, HttpResponse

from pairing.standings import standings
from tournaments.display.why import reasons
from tournaments.snapshot import Snapshot
from tournaments.views.live import live
from tournaments.views.public import after_round, event_page


@live("after")
def why(request: HttpRequest, shot: Snapshot, entry_id: int) -> HttpResponse:
    person = shot.person(entry_id)
    if person is None:
        raise Http404
    after = after_round(request, shot)
    table = standings(shot.event, after_round=after) if after else shot.standings
    found = reasons(shot, table, person)
    return event_page(request, shot, "why", person=person, after=after, why=found)
