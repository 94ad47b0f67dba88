"""The pages that an organiser prints."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.boards import RoundBoards
from tournaments.core.categories import Category
from tournaments.core.festivals import whole_event
from tournaments.core.loading import snapshot_of
from tournaments.core.own_categories import own_categories
from tournaments.core.snapshot import Snapshot
from tournaments.paper import grids as paper_grids
from tournaments.paper.lines import board_lines, name_lines, schedule_cards
from tournaments.standings.viewed import asked_category, within
from tournaments.web.access import managed_event
from tournaments.web.links import absolute_url
from tournaments.web.own_pages import own_page


def _of_event(view: Callable[[HttpRequest, Snapshot], HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    def guarded(request: HttpRequest, pk: int) -> HttpResponse:
        snapshot = snapshot_of(managed_event(request, pk))
        return (own_page(request, snapshot) or view)(request, snapshot)

    return guarded


def _page(
    request: HttpRequest, snapshot: Snapshot, template: str, **context: object
) -> HttpResponse:
    common = {
        "snapshot": snapshot,
        "tournament": snapshot.tournament,
        "club": snapshot.tournament.club,
    }
    response = render(request, f"paper/{template}.html", common | context)
    add_never_cache_headers(response)
    return response


def _chosen_round(request: HttpRequest, snapshot: Snapshot) -> RoundBoards | None:
    """The round that `?round=` names, or else the current one. None before the start."""
    asked = request.GET.get("round")
    if not asked:
        return snapshot.current_round
    for round_ in snapshot.rounds:
        if str(round_.number) == asked:
            return round_
    raise Http404


@_of_event
def index(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    return _page(request, snapshot, "index", round=_chosen_round(request, snapshot))


@_of_event
def by_board(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    round_ = _chosen_round(request, snapshot)
    lines = board_lines(snapshot, round_) if round_ else []
    return _page(
        request, snapshot, "boards", title=_("Pairings by board"), round=round_, items=lines
    )


@_of_event
def by_name(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    round_ = _chosen_round(request, snapshot)
    lines = name_lines(snapshot, round_) if round_ else []
    return _page(request, snapshot, "names", title=_("Pairings by name"), round=round_, items=lines)


@_of_event
def slips(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    round_ = _chosen_round(request, snapshot)
    boards = [board for board in round_.boards if not board.by_withdrawal] if round_ else []
    return _page(request, snapshot, "slips", title=_("Result slips"), round=round_, items=boards)


@_of_event
def standings(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    title = _("Final standings") if snapshot.tournament.finished else _("Standings")
    own = own_categories(snapshot.tournament.categories).values()
    category = asked_category(request, snapshot, [Category.of(one) for one in own])
    blocks = paper_grids.standings(snapshot, category) if snapshot.rounds else []
    return _page(request, snapshot, "standings", title=within(title, category), items=blocks)


@_of_event
def crosstable(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    blocks = paper_grids.crosstable(snapshot) if snapshot.rounds else []
    return _page(request, snapshot, "crosstable", title=_("Crosstable"), items=blocks)


@_of_event
def blank_crosstable(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    blocks = paper_grids.blank_crosstable(snapshot) if snapshot.people else []
    return _page(request, snapshot, "blank_crosstable", title=_("Blank crosstable"), items=blocks)


@_of_event
def cards(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    return _page(
        request, snapshot, "cards", title=_("Schedule cards"), items=schedule_cards(snapshot)
    )


@_of_event
def poster(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    event = whole_event(snapshot.tournament)
    address = absolute_url(request, event.get_absolute_url())
    return _page(request, snapshot, "poster", title=_("QR poster"), items=[address], event=event)
