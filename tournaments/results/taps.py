"""A tap on a board's row, whether an organiser's or a helper's."""

from typing import Any, NamedTuple

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal
from tournaments.core.boards import Board, BoardStamp
from tournaments.core.loading import board_of
from tournaments.models import Game, Tournament
from tournaments.models.actors import capacity_of
from tournaments.results.actions import Conflict, set_result
from tournaments.results.claims import claims_by_game
from tournaments.results.corrections import correction_preview, further_consequences, games_undone
from tournaments.results.forms import ResultForm
from tournaments.results.impact import Move
from tournaments.web.outbox import attempt


class Unconfirmed(Refusal):
    """Later play or a prize rests on the result, so what would change must be seen first."""

    def __init__(self, moves: list[Move] | None, undone: list[Board], further: list[str]) -> None:
        super().__init__(_("Not changed yet."))
        self.moves, self.undone, self.further = moves or [], undone, further
        self.built_on = moves is not None or bool(undone)


class Tap(NamedTuple):
    board: Board | None  # as it stands now; None if it is gone
    wanted: str
    refusal: Refusal | None

    def context(self, board: Board) -> dict[str, Any]:
        return {
            "board": board,
            "number": board.round,
            "wanted": self.wanted,
            "refusal": self.refusal,
            "conflict": isinstance(self.refusal, Conflict),
            "previewing": isinstance(self.refusal, Unconfirmed),
            "claims": claims_by_game([board]),
        }


def take_tap(request: HttpRequest, tournament: Tournament, by: str, game_id: int) -> Tap:
    form = ResultForm(request.POST)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    refusal = attempt(request, tournament.club, lambda: _enter(tournament, by, game_id, form))
    return Tap(board_of(tournament, game_id), form.cleaned_data["result"] or "", refusal)


def _enter(tournament: Tournament, by: str, game_id: int, form: ResultForm) -> None:
    wanted, seen = form.cleaned_data["result"], _known(by, game_id, form)
    if seen.result and not form.is_confirmed and not tournament.finished:
        board = board_of(tournament, game_id)
        if board and board.stamp == str(seen):  # otherwise the action reports the conflict
            moves = correction_preview(tournament, board, wanted, undo=form.is_undo)
            undone = games_undone(tournament, board, wanted, undo=form.is_undo)
            further = further_consequences(tournament, board, wanted, undo=form.is_undo)
            if moves is not None or undone or further:
                raise Unconfirmed(moves, undone, further)
    set_result(tournament, by, game_id, wanted, seen, undo=form.is_undo)


def _known(by: str, game_id: int, form: ResultForm) -> BoardStamp:
    """The board as it was seen, or as an earlier tap left it whose answer never came back."""
    seen: BoardStamp = form.cleaned_data["seen"]
    entered = Game.objects.filter(pk=game_id, entered_by=str(by), entered_as=capacity_of(by))
    own = entered.filter(result__in=form.cleaned_data["earlier"]).first()
    return seen._replace(result=own.result) if own else seen
