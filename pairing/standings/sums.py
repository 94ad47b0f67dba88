"""Tie-breaks that add up terms. Each yields its terms, so that a value can be explained."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from pairing.event import Scoring
from pairing.scorecards import Scorecard, Scorecards


@dataclass(frozen=True, slots=True)
class Term:
    round: int
    opponent: int
    value: Fraction


def sonneborn_berger(card: Scorecard, cards: Scorecards, _scoring: Scoring) -> Iterator[Term]:
    """Each opponent's score, times the points taken from them (article 9.1)."""
    for game in card.finished:
        yield Term(game.round, game.opponent, game.points * cards[game.opponent].points)


def koya(card: Scorecard, cards: Scorecards, scoring: Scoring) -> Iterator[Term]:
    """Points taken from those who have at least half of what their games offered (article 9.2)."""
    for game in card.finished:
        opponent = cards[game.opponent]
        if 2 * opponent.game_points >= scoring.win * len(opponent.finished):
            yield Term(game.round, game.opponent, game.points)


TERMS: dict[str, Callable[[Scorecard, Scorecards, Scoring], Iterator[Term]]] = {
    "SB": sonneborn_berger,
    "KS": koya,
}
