"""Sets of small whole numbers, held as the bits of one integer."""

from collections.abc import Iterable, Iterator

Graph = dict[int, int]  # each vertex's neighbours
Mates = dict[int, int]  # holds each pair both ways round


def bit_set(vertices: Iterable[int]) -> int:
    return sum(1 << vertex for vertex in vertices)


def lowest(vertices: int) -> int:
    return (vertices & -vertices).bit_length() - 1


def members(vertices: int) -> Iterator[int]:
    """In ascending order."""
    while vertices:
        bit = vertices & -vertices
        yield bit.bit_length() - 1
        vertices ^= bit
