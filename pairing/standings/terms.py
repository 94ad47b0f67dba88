"""What a tie-break is made of: one term for a round, some of which a modifier cuts."""

from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from pairing.scorecards import Line
from pairing.standings.codes import Tiebreak
from pairing.standings.field import voluntary


class Note(StrEnum):
    """Why a term is not what the crosstable suggests."""

    ADJUSTED = "adjusted"  # the opponent's last, missed rounds count as draws
    FORE = "fore"  # the opponent's final game counts as a draw
    DUMMY = "dummy"  # an unplayed round, against a dummy with the player's own score
    DUMMY_AS_OPPONENT = "dummy-as-opponent"  # capped at the scheduled opponent's score
    DUMMY_AS_DRAWS = "dummy-as-draws"  # capped at a draw for each round
    BELOW_THRESHOLD = "below-threshold"  # the opponent has too few points for Koya


class Cut(StrEnum):
    LOWEST = "lowest"
    HIGHEST = "highest"
    VOLUNTARY = "voluntary"  # a round that the player chose to miss goes first


DUMMIES = (Note.DUMMY, Note.DUMMY_AS_OPPONENT, Note.DUMMY_AS_DRAWS)


class Term(NamedTuple):
    line: Line
    value: int
    weight: int = 0  # what makes it significant: mostly the opponent's score
    note: Note | None = None


_SIGNIFICANCE = attrgetter("weight", "value")


def cut(terms: Sequence[Term], tiebreak: Tiebreak) -> tuple[Sequence[Term], dict[int, Cut]]:
    """The terms that remain, and by round the reason for each that goes (articles 14, 16.5)."""
    reasons: dict[int, Cut] = {}
    if not tiebreak.low:
        return terms, reasons
    kept = sorted(terms, key=_SIGNIFICANCE)
    for _ in range(min(tiebreak.low, len(kept))):
        term, reason = kept[0], Cut.LOWEST
        if missed := [t for t in kept if t.note in DUMMIES and voluntary(t.line)]:
            smallest = min(missed, key=attrgetter("value"))
            if smallest.value >= term.value:
                term, reason = smallest, Cut.VOLUNTARY
        kept.remove(term)
        reasons[term.line.round] = reason
    for _ in range(min(tiebreak.high, len(kept))):
        reasons[kept.pop().line.round] = Cut.HIGHEST
    return kept, reasons
