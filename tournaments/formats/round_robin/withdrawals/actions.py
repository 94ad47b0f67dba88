"""A player leaves a round robin."""

from django.db.models import Q
from django.utils.translation import gettext as _

from pairing.event import System
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted
from tournaments.core.rounds import exchange_colours
from tournaments.events.entries.actions import remove_entry
from tournaments.formats.round_robin.draw.actions import undo_draw
from tournaments.formats.round_robin.schedules import forfeit_for_the_withdrawn
from tournaments.formats.round_robin.withdrawals.reversals import reversals
from tournaments.models import Entry, Game, Tournament


@action
def withdraw(
    tournament: Tournament, by: str, entry_id: int, *, annul: bool, reverse_colours: bool = False
) -> None:
    entry = _entry(tournament, entry_id)
    if entry.withdrawn:
        return
    if annul and reverse_colours:
        snapshot = snapshot_of(tournament)
        entry.reversed_games = [
            board.id for board in reversals(snapshot, snapshot.people[entry.number])
        ]
        _exchange(tournament, entry.reversed_games)
    entry.withdrawn, entry.annulled = True, annul
    entry.save()
    forfeit_for_the_withdrawn(tournament, by)
    record(tournament, by, "left-annulled" if annul else "left-standing", player=entry.player_id)
    if entry.reversed_games:
        record(tournament, by, "colours-reversed", count=len(entry.reversed_games))


@action
def undo_withdrawal(tournament: Tournament, by: str, entry_id: int) -> None:
    entry = _entry(tournament, entry_id)
    if not entry.withdrawn and not entry.annulled:
        return
    _exchange(tournament, entry.reversed_games)
    entry.withdrawn, entry.annulled, entry.reversed_games = False, False, []
    entry.save()
    forfeit_for_the_withdrawn(tournament, by)
    record(tournament, by, "returned", player=entry.player_id)


@action
def remove_and_undo_draw(
    tournament: Tournament, by: str, entry_id: int, accepted: Accepted = None
) -> None:
    if tournament.entries.filter(pk=entry_id).exists():
        undo_draw(tournament, by, accepted)
        remove_entry(tournament, by, entry_id)


def _entry(tournament: Tournament, entry_id: int) -> Entry:
    require_open(tournament)
    entry = tournament.entries.filter(pk=entry_id).first()
    if entry is None or tournament.format != System.ROUND_ROBIN or not tournament.started:
        raise Refusal(_("This player is not in a round robin that has started."))
    return entry


def _exchange(tournament: Tournament, game_ids: list[int]) -> None:
    """A game that has been played keeps its colours."""
    unplayed = Q(result="") | Q(by_withdrawal=True)
    for game in Game.objects.filter(unplayed, round__tournament=tournament, pk__in=game_ids):
        exchange_colours(game)
