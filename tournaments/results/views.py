"""A round's boards, and the taps on them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.board_changes import layout_of
from tournaments.core.boards import Board
from tournaments.core.days import today_at
from tournaments.core.loading import snapshot_of
from tournaments.core.progress import progress
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.snapshot import Snapshot
from tournaments.core.unplayed import awaited
from tournaments.models import Tournament
from tournaments.results.claims import Claims, claims_in
from tournaments.results.taps import take_tap
from tournaments.web.access import actor, managed_event
from tournaments.web.htmx import leave, scripted
from tournaments.web.kept_pages import digest
from tournaments.web.live import nothing_new
from tournaments.web.organiser import organiser_page
from tournaments.web.outbox import answer, with_verdict
from tournaments.web.own_pages import own_page
from tournaments.web.renumbering import moved_on, poll_address

FEW_BOARDS = 60  # are quick enough to send whole after each result


@require_safe
def round_page(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if nothing_new(request, tournament.revision):
        return HttpResponse(status=204)
    only_open = request.GET.get("show") == "open"
    patching = not only_open and request.GET.get("frame") == _frame(tournament)
    snapshot = shared_snapshot(tournament, public=False) if patching else snapshot_of(tournament)
    if way_on := moved_on(request, snapshot, number):
        return way_on
    if not 1 <= number <= len(snapshot.rounds):
        return leave(request, reverse("manage-event", args=[pk]))
    if view := own_page(request, snapshot):
        return view(request, snapshot, number)
    round_ = snapshot.rounds[number - 1]
    claims = claims_in(snapshot)
    is_long = len(round_.boards) > FEW_BOARDS and snapshot.boards_stand_alone
    return organiser_page(
        request,
        tournament,
        "results/round.html",
        round=round_,
        boards=_open_boards(snapshot, number, claims) if only_open else round_.boards,
        only_open=only_open,
        frame=_frame(tournament) if is_long else "",
        as_shown=_as_shown(request, snapshot, number) if patching else (),
        poll_at=poll_address(round_, only_open=only_open),
        snapshot=snapshot,
        claims=claims,
        disputed=sum(said.disputed for said in claims.values()),
        number=number,
        progress=progress(tournament),
        **snapshot.format.round_context(snapshot, round_),
    )


def _frame(tournament: Tournament) -> str:
    """While this is the same, a board's row changes only with its own game."""
    return digest(
        settings.RELEASE, get_language(), today_at(tournament.club), layout_of(tournament)
    )


def _as_shown(request: HttpRequest, snapshot: Snapshot, number: int) -> set[int]:
    """The boards that a poll need not be sent again."""
    shown = request.GET.get("shown", "")
    if not shown.isdecimal() or request.GET["frame"] != _frame(snapshot.tournament):
        return set()
    since = float(shown)
    earlier = (board for round_ in snapshot.rounds[: number - 1] for board in round_.boards)
    if any(board.revision > since for board in earlier):  # every row has the points so far
        return set()
    return {board.id for board in snapshot.rounds[number - 1].boards if board.revision <= since}


def _open_boards(snapshot: Snapshot, number: int, claims: dict[int, Claims]) -> list[Board]:
    """This round's, and any other's that is awaited or reported."""
    wanted = claims.keys() | {board.id for board in awaited(snapshot)}
    boards = [b for b in snapshot.boards if b.id in wanted or (b.round == number and not b.result)]
    return sorted(boards, key=lambda board: board.round != number)


@require_POST
def result(request: HttpRequest, pk: int, game_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    tap = take_tap(request, tournament, actor(request), game_id)
    if tap.board is None:
        return answer(request, tap.refusal, reverse("manage-event", args=[pk]))
    context = tap.context(tap.board)
    if scripted(request):
        context |= {"tournament": tournament, "progress": progress(tournament)}
        return with_verdict(render(request, "results/round.html#saved", context), tap.refusal)
    if tap.refusal:
        return organiser_page(request, tournament, "results/board.html", **context)
    return redirect(f"{reverse('manage-round', args=[pk, tap.board.round])}#board-{tap.board.id}")
