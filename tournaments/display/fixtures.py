"""Each player's own view of the rounds."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from pairing.event import ByeKind, Colour, Outcome
from tournaments import pace
from tournaments.display.words import BYES, OUTCOMES, figure
from tournaments.sheets import Board, Person, RoundSheet
from tournaments.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Fixture:
    """One round of one player: a game, or a bye."""

    round: RoundSheet
    board: Board | None = None
    colour: Colour | None = None
    opponent: Person | None = None
    outcome: Outcome | None = None
    bye: ByeKind | None = None
    points: Fraction | None = None

    @property
    def waiting(self) -> bool:
        return self.board is not None and self.outcome is None

    @property
    def day(self) -> date | None:
        return self.board.day if self.board else self.round.date

    @property
    def annulled(self) -> bool:
        return self.board is not None and any(p.player.annulled for p in self.board.people)

    @property
    def mark(self) -> str:
        """As in a crosstable: the points, or + and − for a forfeit; in brackets if annulled."""
        if self.points is None:
            return ""
        signs: dict[Outcome | None, str] = {Outcome.FORFEIT_WIN: "+", Outcome.FORFEIT_LOSS: "−"}
        mark = signs.get(self.outcome) or figure(self.points)
        return f"({mark})" if self.annulled else mark

    @property
    def summary(self) -> str:
        return str(BYES[self.bye] if self.bye else OUTCOMES[self.outcome] if self.outcome else "")


def fixtures(shot: Snapshot, only: Person | None = None) -> dict[int, list[Fixture]]:
    """By player's number, one fixture for each round."""
    scoring = shot.event.scoring
    found: dict[int, list[Fixture]] = {n: [] for n in ([only.number] if only else shot.people)}
    for index, sheet in enumerate(shot.rounds):
        for board in sheet.boards:
            for colour, person, opponent in (
                (Colour.WHITE, board.white, board.black),
                (Colour.BLACK, board.black, board.white),
            ):
                if person.number in found:
                    outcome = board.result.outcome(colour) if board.result else None
                    points = scoring.for_outcome(outcome) if outcome else None
                    found[person.number].append(
                        Fixture(sheet, board, colour, opponent, outcome, points=points)
                    )
        byes = {line.person.number: line.kind for line in sheet.byes}
        for number, own in found.items():
            if len(own) == index:
                kind = byes.get(number, ByeKind.ZERO)
                own.append(Fixture(sheet, bye=kind, points=scoring.for_bye(kind)))
    return found


def next_fixture(shot: Snapshot, own: list[Fixture]) -> Fixture | None:
    """The game to go to. In a Swiss that is the latest round's, or its bye while it lasts."""
    if shot.tournament.finished or not own:
        return None
    if shot.tournament.is_swiss:
        latest = own[-1]
        return latest if latest.waiting or (latest.bye and latest.round.missing) else None
    waiting = [fixture for fixture in own if fixture.waiting]
    # A game that was left behind without a new date is not the next, unless it is the only one.
    last = pace.reached(shot.tallies)
    ahead = [f for f in waiting if f.round.number >= last or (f.board and f.board.moved_to)]
    return min(ahead or waiting, key=lambda f: (f.day or date.max, f.round.number), default=None)
