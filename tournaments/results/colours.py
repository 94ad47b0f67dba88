"""Exchanging the colours on one board."""

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal, action, require_open
from tournaments.core.boards import BoardStamp
from tournaments.core.loading import snapshot_of
from tournaments.core.rounds import exchange_colours, record_board
from tournaments.models import Game, Tournament


@action
def swap_colours(
    tournament: Tournament, by: str, game_id: int, seen: BoardStamp, *, confirmed: bool = False
) -> None:
    """In any round and any format. Whoever won is still the winner.

    Two games on one board both change, so that each player still has each colour once.
    """
    require_open(tournament)
    snapshot = snapshot_of(tournament)
    board = next((b for round_ in snapshot.rounds for b in round_.boards if b.id == game_id), None)
    if board and (board.black.id, board.white.id) == (seen.white, seen.black):
        return
    if board is None or (board.white.id, board.black.id) != (seen.white, seen.black):
        raise boards_changed()
    boards = snapshot.rounds[board.round - 1].games_on(board)
    snapshot.format.vet_colour_swap(snapshot, boards[0], by, confirmed)
    for game in Game.objects.filter(pk__in=[one.id for one in boards]).order_by("leg"):
        game.by_hand = True
        exchange_colours(game)
        record_board(tournament, by, "colours-swapped", game)
        snapshot.format.colours_swapped(tournament, by, game)


def boards_changed() -> Refusal:
    return Refusal(_("The boards have just changed. Here they are as they stand."))
