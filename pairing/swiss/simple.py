"""The simple Swiss on plain values. Players are known by their place in the list, from 0."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from pairing.event import Colour
from pairing.swiss.simple_search import Search
from pairing.swiss.values import ColourRule

NO_CLAIM, MILD_CLAIM, STRONG_CLAIM = range(3)


class Contestant(NamedTuple):
    points: Fraction | int = 0
    met: Collection[int] = ()  # a meeting counts even if only one of the two lists it
    byes: int = 0
    colours: str = ""  # such as "wbw", oldest first


class SimplePairing(NamedTuple):
    games: list[tuple[int, int]]  # White and Black, in board order
    bye: int | None


def pair_simple(contestants: Sequence[Contestant], rounds_after: int = 0) -> SimplePairing | None:
    """None if every pairing holds a rematch. `rounds_after` are those to come after this one."""
    order = sorted(range(len(contestants)), key=lambda place: -contestants[place].points)
    ranks = {place: rank for rank, place in enumerate(order)}
    everyone = (1 << len(order)) - 1
    allowed = [everyone ^ 1 << rank for rank in range(len(order))]
    for place, contestant in enumerate(contestants):
        for other in contestant.met:
            allowed[ranks[place]] &= ~(1 << ranks[other])
            allowed[ranks[other]] &= ~(1 << ranks[place])
    ranked = [contestants[place] for place in order]
    search = Search([c.points for c in ranked], allowed, [c.byes for c in ranked])
    if (found := search.best(rounds_after)) is None:
        return None
    pairs, bye = found
    games = []
    for higher, lower in sorted(pairs):
        colour, _ = colour_of_higher(ranked[higher].colours, ranked[lower].colours)
        game = order[higher], order[lower]
        games.append(game if colour is Colour.WHITE else game[::-1])
    return SimplePairing(games, None if bye is None else order[bye])


def claim(colours: str) -> tuple[int, Colour | None]:
    """How strong a claim these colours give, and to what."""
    if not colours:
        return NO_CLAIM, None
    if lead := colours.count("w") - colours.count("b"):
        return STRONG_CLAIM, Colour.BLACK if lead > 0 else Colour.WHITE
    return MILD_CLAIM, Colour(colours[-1]).opposite


def colour_of_higher(higher: str, lower: str) -> tuple[Colour, ColourRule]:
    """From the colours that the two have had. The rule that decided comes with it."""
    (strength, wish), (other_strength, other_wish) = claim(higher), claim(lower)
    if wish is None:
        return (other_wish.opposite, "both") if other_wish else (Colour.WHITE, "initial")
    if wish is not other_wish:
        return wish, "both"
    if strength == other_strength:
        return wish, "rank"
    return wish if strength > other_strength else wish.opposite, "stronger"
