"""What a page about one player shows beside their place, as a value to compare.

While a player's frame is the same, other people's results have changed nothing on their page but
the place, and a poll is sent no more than that. `tests/phones.py` holds the pages to this.
"""

from dataclasses import dataclass
from datetime import date
from zlib import crc32

from tournaments.core.availability import Desk
from tournaments.core.board_changes import layout_of
from tournaments.core.days import today_at
from tournaments.core.fixtures import Fixture
from tournaments.core.formats import Ability, can
from tournaments.core.memo import Memo
from tournaments.core.snapshot import Snapshot


@dataclass(frozen=True)
class Play:
    """How far an event has got, at one revision and on one day. All its players share it."""

    basis: tuple[object, ...]  # what must be the same for the desk's rows to hold
    desk: Desk
    stage: str
    players: int


_plays: Memo[Play] = Memo(20_000, lambda play: 20 + play.players)


def play_of(snapshot: Snapshot) -> Play:
    tournament, today = snapshot.tournament, today_at(snapshot.tournament.club)

    def make() -> Play:
        basis, earlier = _basis(snapshot, today), _plays.latest(tournament.pk)
        desk = earlier.desk.again() if earlier and earlier.basis == basis else Desk(tournament)
        return Play(basis, desk, repr((basis, _stage(snapshot, desk))), len(snapshot.people))

    return _plays.get(tournament.pk, (tournament.created, tournament.revision, today), make)


def frame_of(snapshot: Snapshot, play: Play, entry_id: int) -> tuple[object, ...]:
    boards = snapshot.boards_of.get(entry_id, {}).values()
    own = max((board.revision for board in boards), default=0)
    return play.stage, own, snapshot.format.outlook(snapshot, entry_id)


def pairing_in(coming: Fixture | None) -> str:
    """Digits, if the player has a next game. They differ when its seat or opponent does."""
    if not (coming and coming.board and coming.opponent):
        return ""
    seat = f"{coming.board.id} {coming.board.number} {coming.colour} {coming.opponent.id}"
    return str(crc32(seat.encode()))


def _basis(snapshot: Snapshot, today: date) -> tuple[object, ...]:
    tournament = snapshot.tournament
    moment = layout_of(tournament) if snapshot.boards_stand_alone else tournament.revision
    return tournament.pk, tournament.created, moment, today


def _stage(snapshot: Snapshot, desk: Desk) -> tuple[object, ...]:
    """All that somebody else's result can change of what is on now and what is next."""
    tournament, agenda = snapshot.tournament, snapshot.agenda
    rounds = [
        (agenda.reached(tally.number), not tally.due, sorted(tally.moved_to), not tally.missing)
        for tally in snapshot.tallies
    ]
    checks_in = tournament.players_attend and can(tournament, Ability.BYES)
    counting = sorted(snapshot.rounds_whose_byes_count)
    return rounds, snapshot.rounds_begun, counting, checks_in and bool(desk.running)
