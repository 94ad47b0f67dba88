"""Who gets White (FIDE Handbook C.04.3, article 5)."""

from pairing.event import Colour
from pairing.swiss.history import ABSOLUTE, Entrant
from pairing.swiss.values import ColourRule


def allocate(
    one: Entrant, other: Entrant, first_colour: Colour
) -> tuple[Entrant, Entrant, ColourRule]:
    """White, Black, and the rule that decided."""
    higher, lower = (one, other) if one.rank < other.rank else (other, one)
    colour, rule = _colour_of_higher(higher, lower, first_colour)
    return (higher, lower, rule) if colour is Colour.WHITE else (lower, higher, rule)


def claim(player: Entrant) -> tuple[int, int]:
    """Of two players who want the same colour, the one with the greater claim gets it (5.2.2)."""
    return player.strength, abs(player.difference) if player.strength == ABSOLUTE else 0


def breaks_difference(player: Entrant, colour: Colour) -> bool:
    return abs(player.difference + (1 if colour is Colour.WHITE else -1)) > 2


def breaks_run(player: Entrant, colour: Colour) -> bool:
    return player.colours.endswith(colour * 2)


def _colour_of_higher(
    higher: Entrant, lower: Entrant, first_colour: Colour
) -> tuple[Colour, ColourRule]:
    if higher.wants is None:
        if lower.wants is None:
            return first_colour if higher.seat % 2 else first_colour.opposite, "initial"
        return lower.wants.opposite, "both"
    if higher.wants is not lower.wants:
        return higher.wants, "both"
    if claim(higher) != claim(lower):
        return higher.wants if claim(higher) > claim(lower) else higher.wants.opposite, "stronger"
    for own, theirs in zip(reversed(higher.colours), reversed(lower.colours), strict=False):
        if own != theirs:
            return Colour(theirs), "history"
    return higher.wants, "rank"
