"""A ranking is a list of groups, best first, whose members are still level."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby

Group = list[int]  # players' numbers


def split(group: Group, values: Mapping[int, Fraction]) -> list[Group]:
    """Highest value first. Players who stay level keep their order."""
    ordered = sorted(group, key=values.__getitem__, reverse=True)
    return [list(level) for _, level in groupby(ordered, key=values.__getitem__)]


def with_places(groups: list[Group]) -> Iterator[tuple[int, Group]]:
    """Each group with the best place that it covers, counting from 1."""
    place = 1
    for group in groups:
        yield place, group
        place += len(group)
