"""Odd cycles that the weighted search treats as single vertices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pairing.swiss.matching.bits import Mates, members

Edge = tuple[int, int]


class Blossom:
    """A vertex, or an odd ring of blossoms in which all but the base are matched to each other.

    `links[i]` joins `ring[i]` to the next. The ring starts at the base, so odd links are matched.
    """

    __slots__ = ("base", "dual", "links", "ring", "vertices")

    def __init__(
        self, base: int, vertices: int, ring: Sequence[Blossom] = (), links: Sequence[Edge] = ()
    ) -> None:
        self.base, self.vertices, self.ring, self.links = base, vertices, ring, links
        self.dual = 0

    def move_base(self, vertex: int, mates: Mates) -> None:
        """Rematches the inside so that `vertex` is the one free to be matched outside."""
        pending = [(self, vertex)]
        while pending:
            blossom, base = pending.pop()
            if blossom.base == base:
                continue
            ring, links = blossom.ring, blossom.links
            start = next(at for at, part in enumerate(ring) if part.vertices >> base & 1)
            blossom.base = base
            blossom.ring = ring = [*ring[start:], *ring[:start]]
            blossom.links = links = [*links[start:], *links[:start]]
            pending.append((ring[0], base))
            for at in range(1, len(ring), 2):
                one, other = links[at]
                mates[one], mates[other] = other, one
                pending += (ring[at], one), (ring[at + 1], other)

    def firm_parts(self) -> Iterator[Blossom]:
        """The largest blossoms inside that are single vertices or have a dual."""
        pending = list(self.ring)
        while pending:
            part = pending.pop()
            if part.ring and not part.dual:
                pending += part.ring
            else:
                yield part


class Outermost:
    """Finds the outermost blossom around a vertex. Vertices share a cell, so merging is cheap."""

    def __init__(self, vertices: Iterator[int]) -> None:
        self.cells = {vertex: [Blossom(vertex, 1 << vertex)] for vertex in vertices}

    def __getitem__(self, vertex: int) -> Blossom:
        return self.cells[vertex][0]

    def merge(self, blossom: Blossom) -> None:
        largest = max(blossom.ring, key=lambda part: part.vertices.bit_count())
        cell = self.cells[largest.base]
        cell[0] = blossom
        self.cells.update(dict.fromkeys(members(blossom.vertices ^ largest.vertices), cell))

    def split(self, blossom: Blossom) -> None:
        for part in blossom.firm_parts():
            self.cells.update(dict.fromkeys(members(part.vertices), [part]))  # noqa: RUF024
