"""Second thoughts about a report."""

from django.utils import timezone
from django.utils.translation import gettext as _

from pairing.event import Colour, Result
from tournaments.core.actions import Refusal, action
from tournaments.core.loading import board_of
from tournaments.core.rounds import record_board
from tournaments.models import A_PLAYER, Capacity, Game, Seat, Tournament
from tournaments.results.actions import set_result
from tournaments.results.corrections import SLIP_OF_THE_FINGER, correction_preview

# Every private page asks this, and the ORM would take ten times as long to word it.
_RECORDED_SINCE = """SELECT game.id, game.result, game.entered_as, game.entered_at
    FROM tournaments_seat seat JOIN tournaments_game game ON game.id = seat.game_id
    WHERE seat.entry_id = %s AND game.entered_at > %s AND game.result <> ''
    AND NOT game.by_withdrawal ORDER BY game.entered_at DESC"""


def just_recorded(entry_id: int) -> list[Game]:
    """The player's games whose result is so fresh that a finger may be on its way to correct it."""
    since = timezone.now() - SLIP_OF_THE_FINGER
    return list(Game.objects.raw(_RECORDED_SINCE, [entry_id, since]))


@action
def take_back(tournament: Tournament, entry_id: int, game_id: int) -> None:
    """The opponent's report stands, even where the two had just made the result."""
    seats = Seat.objects.filter(
        game__in=Game.objects.filter(pk=game_id), round__tournament=tournament
    )
    own = seats.filter(entry=entry_id).select_related("game__round", "entry").first()
    if own is None or own.game is None:
        raise Refusal(_("This is no longer your game: the pairing has changed."))
    game = own.game
    if game.result:
        if not _may_reopen(tournament, entry_id, game_id):
            raise Refusal(_("This result already counts. If it is wrong, tell the organiser."))
        other = seats.exclude(entry=entry_id).get()
        theirs = Result(game.result).outcome(Colour(other.colour))
        set_result(tournament, A_PLAYER, game_id, None)
        game.claims.create(entry_id=other.entry_id, outcome=theirs)
    elif not game.claims.filter(entry=entry_id).delete()[0]:
        return
    record_board(tournament, A_PLAYER, "claim-taken-back", game, player=own.entry.player_id)


def _may_reopen(tournament: Tournament, entry_id: int, game_id: int) -> bool:
    agreed = (game_id, Capacity.PLAYER) in ((g.pk, g.entered_as) for g in just_recorded(entry_id))
    board = board_of(tournament, game_id)
    if board is None or tournament.finished or not tournament.players_report or not agreed:
        return False
    return correction_preview(tournament, board, None, undo=False) is None
