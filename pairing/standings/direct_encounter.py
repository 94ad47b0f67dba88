"""Direct encounter (article 6): a tied group is ordered by the games among its members."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from pairing.scorecards import GameLine, Scorecard, Scorecards
from pairing.standings.groups import Group, split
from pairing.standings.sums import Term


def direct_encounter(group: Group, cards: Scorecards) -> list[Group]:
    """The group in parts, best first. It stays whole until all its members have met."""
    members = set(group)
    scores = {}
    for number in group:
        terms = list(_terms(cards[number], members))
        if len({term.opponent for term in terms}) < len(group) - 1:
            return [group]
        scores[number] = sum((term.value for term in terms), Fraction(0))
    parts = split(group, scores)
    if len(parts) == 1:
        return parts
    return [smaller for part in parts for smaller in direct_encounter(part, cards)]


def _terms(card: Scorecard, members: set[int]) -> Iterator[Term]:
    """A pair that met more than once contributes the mean of its games (article 6.1.2)."""
    meetings: dict[int, list[GameLine]] = defaultdict(list)
    for game in card.finished:
        if game.opponent in members:
            meetings[game.opponent].append(game)
    for games in meetings.values():
        for game in games:
            yield Term(game.round, game.opponent, game.points / len(games))
