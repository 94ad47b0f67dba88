"""An event as it stood at one revision, and what follows from that."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial

from pairing import event as values
from pairing.event import Colour, Event, Scoring
from pairing.scorecards import rounds_whose_byes_count
from pairing.standings import Standings, default_tiebreaks
from tournaments.core import limits
from tournaments.core.agenda import Agenda, Tally, begun
from tournaments.core.boards import Board, RoundBoards
from tournaments.core.days import today_at
from tournaments.core.earlier_places import earlier_places
from tournaments.core.formats import Format, format_of
from tournaments.core.matches import MatchRow
from tournaments.core.people import Person
from tournaments.core.plan import When
from tournaments.core.settlements import with_those_that_hold
from tournaments.core.two_games import FIRST, RETURN, has_two_games, legs_of
from tournaments.models import Tournament


@dataclass(frozen=True)
class Snapshot:
    tournament: Tournament
    people: dict[int, Person]  # by number
    rounds: list[RoundBoards]
    plan: dict[int, When] = field(default_factory=dict)  # by round, paired or not
    matches: list[MatchRow] = field(default_factory=list)
    own: object = None  # what `Format.load` gives
    public: bool = False
    # Of an earlier revision. Most of their working still holds.
    earlier_standings: Standings | None = field(default=None, compare=False, repr=False)

    @property
    def boards_stand_alone(self) -> bool:
        """Whether a result changes no row but its own game's, and nothing that was loaded."""
        return self.own is None and not self.matches and not self.format.games_follow_results

    @property
    def format(self) -> Format:
        return format_of(self.tournament)

    @cached_property
    def event(self) -> Event:
        tournament = self.tournament
        event = Event(
            name=tournament.name,
            system=self.format.system,
            players=tuple(person.player for person in self.people.values()),
            rounds=tuple(_round_value(round_) for round_ in self.rounds),
            scoring=scoring_of(tournament),
            cycles=tournament.cycles,
            tiebreaks=tuple(filter(None, tournament.tiebreaks.split(","))),
            stand_in_rating=tournament.stand_in_rating,
            details=_details(tournament),
            planned_rounds=self.format.planned_rounds(tournament),
            planned_dates=tuple((n, when.date) for n, when in self.unpaired_dates.items()),
            first_colour=Colour(tournament.first_colour) if tournament.first_colour else None,
            forbidden=tuple(
                values.Forbidden(self._numbers(ban["entries"]), ban["first"], ban["last"])
                for ban in tournament.forbidden
            ),
            two_games=has_two_games(tournament),
        )
        made = [
            (values.Settlement(self._numbers(tie["entries"]), values.Decider(tie["by"])), tie["at"])
            for tie in tournament.settlements
        ]
        return with_those_that_hold(event, made)

    @cached_property
    def standings(self) -> Standings:
        return self.format.standings(self, self.event)

    def standings_after(self, number: int | None) -> Standings:
        return self.format.standings(self, self.event, number) if number else self.standings

    def standings_if(self, changed: Event) -> Standings:
        return self.format.standings(self, changed)

    @cached_property
    def rounds_whose_byes_count(self) -> set[int]:
        return rounds_whose_byes_count(self.event)

    @property
    def chosen_tiebreaks(self) -> tuple[str, ...]:
        """The whole list, with any rating tie-break that an unrated player keeps out of use."""
        return self.event.tiebreaks or default_tiebreaks(self.event.system)

    @cached_property
    def boards(self) -> list[Board]:
        return [board for round_ in self.rounds for board in round_.boards]

    @cached_property
    def tallies(self) -> list[Tally]:
        return [round_.tally for round_ in self.rounds]

    @property
    def rounds_begun(self) -> int:
        return begun(self.tallies)

    @cached_property
    def places_by_round(self) -> dict[int, dict[int, int]]:
        """By round, every player's place by number. A long event has only some of its rounds."""
        if not self.rounds_begun:
            return {}
        latest = {row.number: row.rank for row in self.standings.rows}
        rank = partial(self.format.standings, self)
        earlier = earlier_places(self.tournament, self.event, self.rounds_begun, rank)
        return earlier | {self.rounds_begun: latest}

    @cached_property
    def boards_of(self) -> dict[int, dict[int, Board]]:
        """By entry id, then by `game_number`."""
        found: dict[int, dict[int, Board]] = {person.id: {} for person in self.people.values()}
        for board in self.boards:
            number = self.game_number(board.round, board.leg)
            found[board.white.id][number] = found[board.black.id][number] = board
        return found

    @cached_property
    def legs(self) -> tuple[int, ...]:
        """The games of one board in one round."""
        return legs_of(self.tournament)

    def game_number(self, round_: int, leg: int) -> int:
        """As scorecards and reports count: the round's, unless a round has two games."""
        return (round_ - 1) * len(self.legs) + leg

    @property
    def games_each(self) -> int:
        """For a player who misses none of the rounds so far."""
        return len(self.rounds) * len(self.legs)

    @property
    def agenda(self) -> Agenda:
        """Never cached: a snapshot is shared while its revision lasts, which may be weeks."""
        today = today_at(self.tournament.club)
        return Agenda(self.tallies, today, scheduled_ahead=self.format.scheduled_ahead)

    @property
    def current_round(self) -> RoundBoards | None:
        return self.rounds[self.agenda.current - 1] if self.rounds else None

    @cached_property
    def unpaired_dates(self) -> dict[int, When]:
        """The part of the plan that has no boards yet."""
        last = self.format.round_count(self.tournament, len(self.rounds))
        return {n: when for n, when in self.plan.items() if len(self.rounds) < n <= (last or n)}

    @property
    def rounds_to_come(self) -> range:
        """Those to be paired one by one. Without a plan: the next few, and any spoken of."""
        paired, last = len(self.rounds), self.format.most_rounds(self.tournament)
        if self.event.planned_rounds is None:
            away = (number for person in self.people.values() for number in person.rounds_away)
            last = min(last, max([paired + limits.USUAL_ROUNDS, *self.plan, *away]))
        return range(paired + 1, last + 1)

    @property
    def next_date(self) -> When | None:
        """Of the round that is paired next, unless that day has gone by."""
        when = self.unpaired_dates.get(len(self.rounds) + 1)
        coming = when and when.date >= today_at(self.tournament.club)
        return when if coming and not self.tournament.finished else None

    def board(self, game_id: int) -> Board | None:
        return next((board for board in self.boards if board.id == game_id), None)

    def person(self, entry_id: int) -> Person | None:
        return self._by_id.get(entry_id)

    @cached_property
    def _by_id(self) -> dict[int, Person]:
        return {person.id: person for person in self.people.values()}

    def _numbers(self, entry_ids: list[int]) -> tuple[int, ...]:
        return tuple(self._by_id[pk].number for pk in entry_ids if pk in self._by_id)


def scoring_of(tournament: Tournament) -> Scoring:
    win, draw = Fraction(tournament.win), Fraction(tournament.draw)
    worth = {"win": win, "draw": draw, "nothing": Fraction(0)}
    bye = None if tournament.bye is None else Fraction(tournament.bye)
    loss, absence = Fraction(tournament.loss), Fraction(tournament.absence)
    return Scoring(win, draw, loss, absence, bye, worth[tournament.rest])


def _details(tournament: Tournament) -> values.Details:
    return values.Details(
        city=tournament.city,
        federation=tournament.federation,
        starts=tournament.starts,
        ends=tournament.ends,
        arbiter=tournament.arbiter,
        deputies=tuple(filter(None, tournament.deputies.splitlines())),
        time_control=tournament.time_control,
    )


def _round_value(round_: RoundBoards) -> values.Round:
    def games(leg: int) -> tuple[values.Game, ...]:
        return tuple(
            values.Game(board.white.number, board.black.number, board.result, board.rated)
            for board in round_.boards
            if board.leg == leg
        )

    return values.Round(
        games=games(FIRST),
        return_games=games(RETURN),
        byes=tuple(values.Bye(line.person.number, line.kind) for line in round_.byes),
        date=round_.date,
    )
