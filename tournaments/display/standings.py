"""The standings, joined to the people in them."""

from dataclasses import dataclass

from pairing.standings import Row
from tournaments.display.words import figure, place
from tournaments.sheets import Person
from tournaments.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Line:
    person: Person
    row: Row

    @property
    def place(self) -> str:
        return place(self.row.rank, self.row.last_rank)

    @property
    def tiebreaks(self) -> list[str]:
        return [figure(value) for value in self.row.tiebreaks.values()]


def standings_lines(shot: Snapshot) -> list[Line]:
    return [Line(shot.people[row.number], row) for row in shot.standings.rows]
