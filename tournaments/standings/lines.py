"""The standings, joined to the people in them."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction

from pairing.standings import Row, Standings
from tournaments.core.categories import Category
from tournaments.core.festivals import Zone, zones
from tournaments.core.on_demand import OnDemand
from tournaments.core.people import Person
from tournaments.core.sentences import comma, isolated
from tournaments.core.sides import SideLine
from tournaments.core.snapshot import Snapshot
from tournaments.core.words import ANNULLED, DECIDERS, figure, place
from tournaments.web.paging import query_for_row


@dataclass(frozen=True, slots=True)
class Line:
    person: Person
    row: Row
    best: int  # of the places that it shares; within the category, if the standings are filtered
    worst: int
    zone: Zone | None = None

    @property
    def rank(self) -> int | None:
        return None if self.row.annulled else self.best

    @property
    def score(self) -> Fraction | None:
        return None if self.row.annulled else self.row.points

    @property
    def place(self) -> str:
        return _place(self.row, self.best, self.worst)

    @property
    def overall_place(self) -> str:
        return _place(self.row, self.row.rank, self.row.last_rank)

    @property
    def points(self) -> str:
        return figure(self.score)

    @property
    def tiebreaks(self) -> list[str]:
        return [figure(value) for value in self.row.values]

    @property
    def settled(self) -> str:
        return str(DECIDERS[self.row.settled]) if self.row.settled else ""

    @property
    def note(self) -> str:
        """Why the place is not what the figures give, and what it leads to. It goes with it."""
        why = str(ANNULLED) if self.row.annulled else self.settled
        return comma().join(filter(None, (why, self.zone.words))) if self.zone else why

    @property
    def as_text(self) -> str:
        text = f"{self.place}. {isolated(self.person.name)} {self.points}"
        return f"{text} ({self.note})" if self.note else text


def standings_lines(
    snapshot: Snapshot, table: Standings | None = None, category: Category | None = None
) -> list[Line]:
    return lines_on_demand(snapshot, table, category)[:]


def lines_on_demand(
    snapshot: Snapshot, table: Standings | None, category: Category | None
) -> OnDemand[Line]:
    rows = [
        row
        for row in (table or snapshot.standings).rows
        if category is None or category in snapshot.people[row.number].categories
    ]
    ranks, marked = [row.rank for row in rows], zones(snapshot, table)

    def line(row: Row) -> Line:
        person = snapshot.people[row.number]
        best = bisect_left(ranks, row.rank) + 1 if category else row.rank
        worst = bisect_right(ranks, row.rank) if category else row.last_rank
        return Line(person, row, best, worst, marked.get(person.id))

    return OnDemand(rows, line)


def leaders(snapshot: Snapshot, count: int) -> list[SideLine]:
    """The first few, whether players or teams. None before play has begun."""
    if sides := snapshot.format.ranked_sides(snapshot):  # a forfeited match scores without a game
        return list(sides.lines[:count]) if any(line.points for line in sides.lines) else []
    if not snapshot.rounds_begun:
        return []
    return [
        SideLine(line.person.name, line.person.url, line.best, line.worst, line.row.points, ())
        for line in lines_on_demand(snapshot, None, None)[:count]
        if line.rank
    ]


def line_of(snapshot: Snapshot, person: Person) -> Line:
    row = snapshot.standings.row(person.number)
    return Line(person, row, row.rank, row.last_rank)


def in_table(line: Line, snapshot: Snapshot) -> str:
    """The address of the standings, at the page that has this line of `line_of`."""
    rows = snapshot.standings.rows
    at = next((at for at in range(line.best - 1, len(rows)) if rows[at] is line.row), 0)
    return snapshot.tournament.get_absolute_url() + query_for_row(at + 1, len(rows))


def _place(row: Row, best: int, worst: int) -> str:
    return "–" if row.annulled else place(best, worst)
