"""A player's place after each round, as the coordinates of a small drawing."""

from typing import NamedTuple

from tournaments.snapshot import Snapshot

# Within the drawing's view box of 320 by 110.
_LEFT, _RIGHT, _TOP, _BOTTOM = 16, 304, 22, 84
_MOST_LABELS = 12


class Point(NamedTuple):
    round: int
    place: int
    x: int
    y: int
    labelled: bool


def place_chart(shot: Snapshot, number: int) -> list[Point]:
    """Nothing before there are two rounds to compare."""
    places = [table[number] for table in shot.places_by_round]
    if len(places) < 2:
        return []
    best, span = min(places), max(max(places) - min(places), 3)
    every = -(-len(places) // _MOST_LABELS)
    return [
        Point(
            round=index + 1,
            place=place,
            x=_LEFT + (_RIGHT - _LEFT) * index // (len(places) - 1),
            y=_TOP + (_BOTTOM - _TOP) * (place - best) // span,
            labelled=(len(places) - 1 - index) % every == 0,
        )
        for index, place in enumerate(places)
    ]
