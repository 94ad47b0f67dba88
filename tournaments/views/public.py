"""What anyone can see of an event."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from tournaments.display.crosstable import round_robin_crosstable
from tournaments.display.fixtures import fixtures
from tournaments.display.standings import standings_lines
from tournaments.snapshot import Snapshot
from tournaments.views.live import live


def event_page(request: HttpRequest, shot: Snapshot, page: str, **context: object) -> HttpResponse:
    common = {"shot": shot, "tournament": shot.tournament, "tab": page}
    return render(request, f"public/{page}.html", common | context)


@live()
def standings(request: HttpRequest, shot: Snapshot) -> HttpResponse:
    return event_page(request, shot, "standings", lines=standings_lines(shot))


@live()
def round_(request: HttpRequest, shot: Snapshot, number: int) -> HttpResponse:
    if not 1 <= number <= len(shot.rounds):
        raise Http404
    return event_page(request, shot, "round", round=shot.rounds[number - 1])


@live()
def crosstable(request: HttpRequest, shot: Snapshot) -> HttpResponse:
    return event_page(request, shot, "crosstable", rows=round_robin_crosstable(shot))


@live()
def player(request: HttpRequest, shot: Snapshot, entry_id: int) -> HttpResponse:
    person = shot.person(entry_id)
    if person is None:
        raise Http404
    rounds = fixtures(shot, person)[person.number]
    return event_page(
        request,
        shot,
        "player",
        person=person,
        fixtures=rounds,
        next=next((fixture for fixture in rounds if fixture.waiting), None),
        line=next(line for line in standings_lines(shot) if line.person is person),
    )
