"""What the organiser's pages about teams share."""

from django.http import HttpRequest, HttpResponse

from tournaments.core.loading import snapshot_of
from tournaments.core.snapshot import Snapshot
from tournaments.formats.teams.league import has_venues, league_of
from tournaments.formats.teams.table import league_table
from tournaments.web.access import managed_event
from tournaments.web.organiser import organiser_page


def team_event(request: HttpRequest, pk: int) -> Snapshot:
    snapshot = snapshot_of(managed_event(request, pk))
    league_of(snapshot)
    return snapshot


def desk_page(
    request: HttpRequest, snapshot: Snapshot, name: str, **context: object
) -> HttpResponse:
    league = league_of(snapshot)
    context |= {"league": league, "at_venues": has_venues(league.rules)}
    return organiser_page(
        request, snapshot.tournament, f"formats/teams/desk/{name}.html", **context
    )


def standings(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    table = league_table(snapshot.tournament, league_of(snapshot))
    return desk_page(request, snapshot, "standings", table=table)
