"""A player's events, as their private page shows them."""

from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property

from pairing.event import ByeKind, Colour, Outcome, Result
from tournaments.core.agenda import BEHIND
from tournaments.core.availability import Desk, Reason
from tournaments.core.fixtures import Fixture, fixtures, next_fixture, turn_of
from tournaments.core.formats import Ability, can
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.snapshot import Snapshot
from tournaments.formats.paired.attendance.actions import away_byes
from tournaments.formats.paired.attendance.check_in import own_round
from tournaments.models import Capacity, Entry, Player
from tournaments.player_links.agreed_days import players_agree_days
from tournaments.player_links.taking_back import just_recorded
from tournaments.player_links.versions import Seen, standing_of
from tournaments.results.claims import Claims, claims_by_game
from tournaments.results.corrections import SLIP_OF_THE_FINGER
from tournaments.standings.lines import Line


@dataclass(frozen=True, slots=True)
class OpenGame:
    """A game that the player may report. Both claims are as outcomes for this player."""

    fixture: Fixture
    mine: Outcome | None
    theirs: Outcome | None


@dataclass(frozen=True, slots=True)
class RecordedGame:
    """A game whose result has just come. It keeps its place on the page for a while."""

    fixture: Fixture
    mine: Outcome
    agreed: bool  # by the two players, either of whom may take it back
    until: datetime


@dataclass(frozen=True, slots=True)
class RoundAhead:
    number: int
    bye: ByeKind | None
    asked: bool  # by the player, who may therefore take it back


@dataclass(frozen=True, slots=True)
class CheckIn:
    round: int
    done: bool
    late: bool  # the round is being played


class OwnEvent:
    """Nothing is read until a page asks for it, so a finished event's cached part costs nothing."""

    def __init__(self, entry: Entry, seen: Seen | None = None) -> None:
        if seen:
            entry.tournament = seen.snapshot.tournament
        self.entry, self.tournament, self._seen = entry, entry.tournament, seen

    @cached_property
    def snapshot(self) -> Snapshot:
        return self._seen.snapshot if self._seen else shared_snapshot(self.tournament)

    @cached_property
    def _desk(self) -> Desk:
        return self._seen.play.desk if self._seen else Desk(self.tournament)

    @cached_property
    def fixtures(self) -> list[Fixture]:
        person = self.snapshot.person(self.entry.pk)
        return fixtures(self.snapshot, person)[person.number] if person else []

    @cached_property
    def next(self) -> Fixture | None:
        if self.tournament.finished:
            return None
        found = next_fixture(self.snapshot, self.fixtures)
        return None if found and found.bye and self.entry.withdrawn else found

    @cached_property
    def outlook(self) -> str:
        return self.snapshot.format.outlook(self.snapshot, self.entry.pk)

    @cached_property
    def of_format(self) -> dict[str, object]:
        return self.snapshot.format.own_context(self.snapshot, self.entry.pk)

    @property
    def may_agree_a_day(self) -> bool:
        return players_agree_days(self.tournament) and self.next is not None

    @cached_property
    def standing(self) -> Line | None:
        return standing_of(self.snapshot, self.entry.pk)

    @cached_property
    def open_games(self) -> list[OpenGame]:
        if not self.tournament.players_report or self.tournament.finished:
            return []
        waiting = [(own, own.board) for own in self.fixtures if own.board and own.waiting]
        claims = claims_by_game(board for _own, board in waiting)
        return [_open_game(own, claims.get(board.id, Claims())) for own, board in waiting]

    @cached_property
    def recorded(self) -> RecordedGame | None:
        if not self.tournament.players_report or self.tournament.finished:
            return None
        game = next(iter(just_recorded(self.entry.pk)), None)
        for own in self.fixtures:
            if game and game.entered_at and own.board and own.board.id == game.pk:
                mine = Result(game.result).outcome(own.colour or Colour.WHITE)
                agreed = game.entered_as == Capacity.PLAYER
                return RecordedGame(own, mine, agreed, game.entered_at + SLIP_OF_THE_FINGER)
        return None

    @property
    def next_to_report(self) -> OpenGame | None:
        """None just after a result, as a tap meant to correct that would report this game."""
        if self.recorded:
            return None
        return next((game for game in self.open_games if game.fixture is self.next), None)

    @property
    def return_to_report(self) -> OpenGame | None:
        """Offered under its first game, as two players may report both when they are done."""
        first = self.recorded or self.next_to_report
        same = (g for g in self.open_games if first and g.fixture.round is first.fixture.round)
        return next((game for game in same if game is not first), None)

    @property
    def others_to_report(self) -> list[OpenGame]:
        first, second = self.next_to_report, self.return_to_report
        return [game for game in self.open_games if game is not first and game is not second]

    @property
    def unreported(self) -> list[OpenGame]:
        return [game for game in self.others_to_report if not game.mine and not game.theirs]

    @cached_property
    def rounds_ahead(self) -> list[RoundAhead]:
        """The rounds that are not yet paired."""
        if (
            not can(self.tournament, Ability.BYES)
            or self.tournament.finished
            or self.entry.withdrawn
        ):
            return []
        numbers = self.snapshot.rounds_to_come
        rows = self._desk.announced_ahead(self.entry.pk, numbers)
        asked = {row.round for row in rows if row.said_as == Capacity.PLAYER}
        byes = {row.round: ByeKind(row.bye) for row in rows}
        return [RoundAhead(number, byes.get(number), number in asked) for number in numbers]

    @cached_property
    def check_in(self) -> CheckIn | None:
        desk = self._desk
        number = own_round(desk, self.entry.pk)
        if number is None:
            return None
        return CheckIn(number, desk.is_here(self.entry.pk, number), number < desk.coming)

    @property
    def away_bye(self) -> ByeKind:
        return away_byes(self.tournament)[Reason.NOTICE]


def own_events(player: Player) -> list[OwnEvent]:
    """Newest first."""
    entries = player.entries.select_related("tournament__club").order_by("-tournament_id")
    return [OwnEvent(entry) for entry in entries]


def soonest(events: list[OwnEvent], today: date) -> OwnEvent | None:
    """Whose game comes next. One without a date may be played today; an overdue one waits."""

    def order(event: OwnEvent, fixture: Fixture) -> tuple[bool, date, bool, time]:
        behind = turn_of(event.snapshot.agenda, fixture).urgency == BEHIND
        day, start = fixture.when or (today, None)
        return behind, max(day, today), not fixture.board, start or time.min

    playing = {event: order(event, event.next) for event in events if event.next}
    return min(playing, key=playing.__getitem__, default=None)


def _open_game(fixture: Fixture, claims: Claims) -> OpenGame:
    colour = fixture.colour or Colour.WHITE
    white, black = (said.outcome(colour) if said else None for said in (claims.white, claims.black))
    return OpenGame(fixture, *((white, black) if colour is Colour.WHITE else (black, white)))
