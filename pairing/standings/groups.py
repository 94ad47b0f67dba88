"""A ranking is a list of groups, best first, whose members are still level."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby

Group = list[int]  # players' numbers
Value = Fraction | int | None


def split(group: Group, values: Mapping[int, Value], *, lowest_first: bool = False) -> list[Group]:
    """Highest value first and no value last. Players who stay level keep their order."""
    if len(group) == 1:
        return [group]
    known = {number: value for number in group if (value := values[number]) is not None}
    ordered = sorted(known, key=known.__getitem__, reverse=not lowest_first)
    ordered += [number for number in group if number not in known]
    return [list(level) for _, level in groupby(ordered, key=known.get)]


def with_places(groups: list[Group]) -> Iterator[tuple[int, Group]]:
    """Each group with the best place that it covers, counting from 1."""
    place = 1
    for group in groups:
        yield place, group
        place += len(group)


def places(groups: list[Group]) -> dict[int, int]:
    return {number: place for place, group in with_places(groups) for number in group}
