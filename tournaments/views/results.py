"""A round's boards, and the taps on them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from pairing.round_robin import three_running
from tournaments.access import actor, managed_event
from tournaments.actions.base import Refusal
from tournaments.actions.results import Conflict, set_result
from tournaments.display import season
from tournaments.display.claims import claims_by_game
from tournaments.display.corrections import correction_preview
from tournaments.display.impact import Move
from tournaments.display.progress import progress
from tournaments.display.waiting import unseated
from tournaments.forms.results import ResultForm
from tournaments.models import Tournament
from tournaments.sheets import RoundSheet
from tournaments.snapshot import Snapshot, board_of, snapshot
from tournaments.views.live import nothing_new
from tournaments.views.manage import event_page, leave, scripted


@login_required
@require_safe
@gzip_page
def round_(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if nothing_new(request, tournament.revision):
        return HttpResponse(status=204)
    shot = snapshot(tournament)
    if not 1 <= number <= len(shot.rounds):
        return leave(request, reverse("manage-event", args=[pk]))
    sheet = shot.rounds[number - 1]
    repairable = tournament.is_swiss and not tournament.finished and sheet is shot.rounds[-1]
    claims = claims_by_game(sheet.boards)
    only_open = request.GET.get("show") == "open"
    return event_page(
        request,
        tournament,
        "round",
        round=sheet,
        boards=[board for board in sheet.boards if not (only_open and board.result)],
        only_open=only_open,
        claims=claims,
        number=number,
        progress=progress(tournament),
        repairable=repairable,
        **({} if tournament.is_swiss or tournament.finished else _season(shot, sheet)),
        waiting=unseated(shot, sheet) if repairable and (sheet.missing or not sheet.boards) else [],
    )


def _season(shot: Snapshot, sheet: RoundSheet) -> dict[str, object]:
    unplayed = not any(board.result for board in shot.boards)
    runs = three_running(shot.event.rounds) if unplayed else ()
    return {
        "overdue": season.overdue(shot, shot.tournament.club.today()),
        "return_games": season.return_games(shot, sheet),
        "three_running": [shot.people[number] for number in runs],
    }


@login_required
@require_POST
def result(request: HttpRequest, pk: int, game_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    form = ResultForm(request.POST)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    wanted, seen = form.cleaned_data["result"], form.cleaned_data["seen"]
    refusal, moves = None, _preview(tournament, game_id, form)
    if moves is None:
        try:
            set_result(tournament, actor(request), game_id, wanted, seen, undo=form.is_undo)
        except Refusal as error:
            refusal = error

    board = board_of(tournament, game_id)
    if board is None:
        messages.error(request, str(refusal))
        return leave(request, reverse("manage-event", args=[pk]))
    context = {
        "board": board,
        "number": board.round,
        "wanted": wanted or "",
        "refusal": refusal,
        "conflict": isinstance(refusal, Conflict),
        "previewing": moves is not None,
        "moves": moves,
        "claims": claims_by_game([board]),
    }
    if scripted(request):
        context |= {"tournament": tournament, "progress": progress(tournament)}
        return render(request, "manage/round.html#saved", context)
    if refusal or moves is not None:
        return event_page(request, tournament, "board", **context)
    return redirect(f"{reverse('manage-round', args=[pk, board.round])}#board-{board.id}")


def _preview(tournament: Tournament, game_id: int, form: ResultForm) -> list[Move] | None:
    seen = form.cleaned_data["seen"]
    if not seen.result or form.is_confirmed or tournament.finished:
        return None
    board = board_of(tournament, game_id)
    if board is None or board.stamp != str(seen):
        return None  # the action reports the conflict
    return correction_preview(tournament, board, form.cleaned_data["result"], undo=form.is_undo)
