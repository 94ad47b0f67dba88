"""Which changes of a result deserve a look at their consequences first."""

from datetime import timedelta

from django.utils import timezone

from pairing.event import Result
from tournaments.core.actions import Refusal
from tournaments.core.boards import Board
from tournaments.core.consequences import watchers_of
from tournaments.core.formats import format_of
from tournaments.core.loading import snapshot_of
from tournaments.core.previews import preview
from tournaments.models import Game, Tournament
from tournaments.results.actions import set_result
from tournaments.results.impact import Move, moves
from tournaments.results.losses import lost_with

SLIP_OF_THE_FINGER = timedelta(minutes=2)


def correction_preview(
    tournament: Tournament, board: Board, wanted: Result | None, *, undo: bool
) -> list[Move] | None:
    """The places that would change, if this replaces a result that later play has built on."""
    if board.result in (None, wanted) or not _play_has_moved_on(tournament, board):
        return None
    if undo and _just_entered(board):
        return None
    snapshot = snapshot_of(tournament)
    try:
        after = preview(tournament, lambda trial: set_result(trial, "", board.id, wanted))
    except Refusal:
        return None  # the action itself will say why
    return moves(snapshot, after)


def further_consequences(
    tournament: Tournament, board: Board, wanted: Result | None, *, undo: bool
) -> list[str]:
    """Such as prizes that would move, which they do in the last round too."""
    watchers = watchers_of(tournament)
    if not watchers or board.result in (None, wanted) or (undo and _just_entered(board)):
        return []
    before = snapshot_of(tournament)
    try:
        after = preview(tournament, lambda trial: set_result(trial, "", board.id, wanted))
    except Refusal:
        return []  # the action itself will say why
    return [sentence for watcher in watchers for sentence in watcher.sentences(before, after)]


def games_undone(
    tournament: Tournament, board: Board, wanted: Result | None, *, undo: bool
) -> list[Board]:
    """The games that followed from this result, and would go with it."""
    if board.result in (None, wanted) or not format_of(tournament).games_follow_results:
        return []
    try:
        after = preview(tournament, lambda trial: set_result(trial, "", board.id, wanted))
    except Refusal:
        return []  # the action itself will say why
    kept = {one.id for one in after.boards}
    gone = [one for one in snapshot_of(tournament).boards if one.id not in kept]
    return [] if undo and _just_entered(board) and not lost_with(tournament, gone) else gone


def _just_entered(board: Board) -> bool:
    just_now = timezone.now() - SLIP_OF_THE_FINGER
    return Game.objects.filter(pk=board.id, entered_at__gt=just_now).exists()


def _play_has_moved_on(tournament: Tournament, board: Board) -> bool:
    later = Game.objects.filter(round__tournament=tournament, round__number__gt=board.round)
    played = later.filter(by_withdrawal=False).exclude(result="")
    return (played if format_of(tournament).scheduled_ahead else later).exists()
