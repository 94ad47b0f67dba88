"""The sheets of all sections, as one print job."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.alphabets import alphabetical
from tournaments.core.festivals import sections_with, whole_event
from tournaments.core.loading import snapshot_of
from tournaments.core.snapshot import Snapshot
from tournaments.paper import grids
from tournaments.paper.lines import board_lines, name_lines
from tournaments.web.access import managed_event
from tournaments.web.organiser import organiser_page

USUAL = ("names", "boards")


def _titles() -> dict[str, str]:
    return {
        "names": _("Pairings by name"),
        "boards": _("Pairings by board"),
        "slips": _("Result slips"),
        "standings": _("Standings"),
        "crosstable": _("Crosstable"),
    }


@require_safe
def all_sections(request: HttpRequest, pk: int) -> HttpResponse:
    """`?sheet=` may be given several times. Each section is printed at its current round."""
    tournament, titles = managed_event(request, pk), _titles()
    chosen = [name for name in titles if name in (request.GET.getlist("sheet") or USUAL)]
    sections = sections_with(tournament) or [tournament]
    started = [snapshot_of(section) for section in sections if section.started]
    sheets = [
        _sheet(request, name, title=titles[name], club=tournament.club, **own)
        for name in chosen
        for own in (_names(started) if name == "names" else [_own(name, s) for s in started])
        if own["items"]
    ]
    return organiser_page(
        request,
        tournament,
        "paper/sections.html",
        sheets=sheets,
        choices=[(name, title, name in chosen) for name, title in titles.items()],
    )


def _sheet(request: HttpRequest, name: str, **context: object) -> SafeString:
    return render_to_string(f"paper/{name}.html", context | {"frame": "paper/bare.html"}, request)


def _names(snapshots: list[Snapshot]) -> list[dict[str, object]]:
    """One list for the hall, as a player need not know their section. One for each round in it."""
    playing = [(s, s.current_round) for s in snapshots if not s.tournament.finished]
    sheets: list[dict[str, object]] = []
    for number, round_ in sorted({one.number: one for _s, one in playing if one}.items()):
        own = [name_lines(s, one) for s, one in playing if one and one.number == number]
        lines = sorted(
            (line for part in own for line in part), key=lambda x: alphabetical(x[0].name)
        )
        event = whole_event(snapshots[0].tournament)
        sheets.append({"tournament": event, "round": round_, "items": lines})
    return sheets


def _own(name: str, snapshot: Snapshot) -> dict[str, object]:
    context: dict[str, object] = {"snapshot": snapshot, "tournament": snapshot.tournament}
    if name in ("standings", "crosstable"):
        table = grids.standings if name == "standings" else grids.crosstable
        return context | {"items": table(snapshot)}
    round_ = snapshot.current_round
    if round_ is None or snapshot.tournament.finished:
        return {"items": []}
    slips = [board for board in round_.boards if not board.by_withdrawal]
    items = slips if name == "slips" else board_lines(snapshot, round_)
    return context | {"round": round_, "items": items}
