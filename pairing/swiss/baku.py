"""Baku acceleration (FIDE Handbook C.04.7)."""

from fractions import Fraction

from pairing.event import Scoring


def baku_points(players: int, rounds: int, scoring: Scoring) -> tuple[int, tuple[Fraction, ...]]:
    """The size of group A, and its virtual points by round."""
    accelerated = (rounds + 1) // 2
    full = (accelerated + 1) // 2
    points = (scoring.win,) * full + (scoring.win / 2,) * (accelerated - full)
    return min(players, 2 * ((players + 3) // 4)), points
