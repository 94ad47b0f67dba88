"""Every cheapest perfect matching, by Edmonds' primal-dual method.

Each vertex has a price, which includes the duals of the blossoms around it. An edge between two
outermost blossoms is tight when it costs exactly the prices of its ends, and never costs less.
The search augments along tight edges, and moves the prices when it is stuck.

Edges are handled a set at a time, so the work grows with the number of different costs and
prices, not with the number of edges.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pairing.swiss.matching.bits import Graph, Mates, bit_set, lowest, members
from pairing.swiss.matching.blossoms import Blossom, Edge, Outermost

Row = dict[int, int]  # from a cost to the vertices that can be had for it


class Optimum(NamedTuple):
    """A perfect matching is cheapest just if it lies in `graph` and leaves each odd set once."""

    graph: Graph
    odd_sets: list[int]
    mates: Mates  # one of them


def cheapest(graph: Graph, rows: dict[int, Row], hint: Mates) -> Optimum:
    """Costs are symmetric, even and not negative. `hint` is any perfect matching."""
    solver = _Solver(graph, rows, hint)
    while solver.augment_all():
        solver.move_prices()
    return solver.optimum()


class _Solver:
    def __init__(self, graph: Graph, rows: dict[int, Row], hint: Mates) -> None:
        self.graph, self.rows = graph, rows
        self.everyone = bit_set(graph)
        self.mates = {one: other for one, other in hint.items() if rows[one].get(0, 0) >> other & 1}
        self.single = self.everyone ^ bit_set(self.mates)
        self.prices = dict.fromkeys(graph, 0)
        self.priced = {0: self.everyone}  # the vertices at each price
        self.known_tight: dict[tuple[int, int], int] = {}  # for a shared row, at a price
        self.top = Outermost(iter(graph))
        self.ring_bases = 0  # a single vertex outside this set is in no blossom
        self.outer = self.inner = 0
        self.entered_by: dict[Blossom, Edge] = {}  # for inner blossoms: (outer end, own end)

    def augment_all(self) -> bool:
        """Whether some vertex stays single. The trees of those that do keep their labels."""
        self.outer = self.inner = 0
        for root in members(self.single):
            labels = self.outer, self.inner
            if self.single >> root & 1 and self._grow(root):
                self.outer, self.inner = labels
        return bool(self.single)

    def _tight(self, vertex: int, rebate: int = 0) -> int:
        row, price = self.rows[vertex], self.prices[vertex] - rebate
        tight = self.known_tight.get((id(row), price))
        if tight is None:
            tight, priced = 0, self.priced
            for cost, others in row.items():
                if cost - price in priced:
                    tight |= others & priced[cost - price]
            self.known_tight[id(row), price] = tight
        return tight & self.graph[vertex]

    def _grow(self, root: int) -> bool:
        top = self.top
        ends = self._single_blossoms(root)
        queue: list[tuple[int, int]] = []

        def reach(vertices: int) -> bool:
            self.outer |= vertices
            for vertex in members(vertices):
                tight = self._tight(vertex)
                if tight & ends:
                    self._augment(vertex, lowest(tight & ends))
                    return True
                queue.append((vertex, tight))
            return False

        if reach(top[root].vertices):
            return True
        for vertex, tight in queue:
            while fresh := tight & ~(self.outer | self.inner):
                entry = lowest(fresh)
                blossom = top[entry]
                self.entered_by[blossom] = vertex, entry
                self.inner |= blossom.vertices
                if reach(top[self.mates[blossom.base]].vertices):
                    return True
            while others := tight & self.outer & ~top[vertex].vertices:
                turned = self._shrink(vertex, lowest(others)) & self.inner
                self.inner ^= turned
                if reach(turned):
                    return True
        return False

    def _single_blossoms(self, root: int) -> int:
        """Where a path from `root` may end: anywhere in another blossom with a single base."""
        ends = self.single
        for base in members(self.single & self.ring_bases):
            ends |= self.top[base].vertices
        return ends & ~self.top[root].vertices

    def _climb(self, vertex: int) -> tuple[list[Blossom], list[Edge]]:
        """The blossoms from an outer vertex up to its root, and the edges between them."""
        blossoms = [self.top[vertex]]
        edges: list[Edge] = []
        while (base := blossoms[-1].base) in self.mates:
            inner = self.top[self.mates[base]]
            above, entry = self.entered_by[inner]
            blossoms += inner, self.top[above]
            edges += (base, inner.base), (entry, above)
        return blossoms, edges

    def _shrink(self, one: int, other: int) -> int:
        (down, down_edges), (up, up_edges) = self._climb(one), self._climb(other)
        while min(len(down), len(up)) > 1 and down[-2] is up[-2]:
            del down[-1], down_edges[-1], up[-1], up_edges[-1]
        ring = down[::-1] + up[:-1]
        links = [*((b, a) for a, b in reversed(down_edges)), (one, other), *up_edges]
        blossom = Blossom(ring[0].base, sum(part.vertices for part in ring), ring, links)
        self.top.merge(blossom)
        self.ring_bases |= 1 << blossom.base
        return blossom.vertices

    def _augment(self, outer: int, end: int) -> None:
        blossoms, edges = self._climb(outer)
        self.single ^= 1 << blossoms[-1].base | 1 << self.top[end].base
        for one, other in ((outer, end), *edges[1::2]):
            self.top[one].move_base(one, self.mates)
            self.top[other].move_base(other, self.mates)
            self.mates[one], self.mates[other] = other, one

    def _blossoms_in(self, vertices: int) -> Iterator[Blossom]:
        while vertices:
            blossom = self.top[lowest(vertices)]
            vertices ^= blossom.vertices
            if blossom.ring:
                yield blossom

    def move_prices(self) -> None:
        """Raises outer prices and lowers inner ones until an edge tightens or a dual runs out."""
        shrinking = list(self._blossoms_in(self.inner))
        limits = [blossom.dual for blossom in shrinking]
        if all(limits):
            limits += self._slacks(self.everyone & ~(self.outer | self.inner))
            limits += (slack // 2 for slack in self._slacks(self.outer))
        step = min(limits)
        moved: dict[int, int] = defaultdict(int)
        for vertices, change in (
            (self.outer, step),
            (self.inner, -step),
            (~(self.outer | self.inner), 0),
        ):
            for price, level in self.priced.items():
                if level & vertices:
                    moved[price + change] |= level & vertices
            if change:
                for vertex in members(vertices):
                    self.prices[vertex] += change
        self.priced, self.known_tight = moved, {}
        for blossom in self._blossoms_in(self.outer):
            blossom.dual += step
        for blossom in shrinking:
            blossom.dual -= step
            if not blossom.dual:
                self.top.split(blossom)

    def _slacks(self, targets: int) -> Iterator[int]:
        """Among them, the least slack of an edge from an outer vertex to one of `targets`."""
        levels = [(price, level & targets) for price, level in self.priced.items()]
        levels = sorted((level for level in levels if level[1]), reverse=True)
        reach: dict[tuple[int, int], int] = defaultdict(int)
        rows = {}
        for vertex in members(self.outer if levels else 0):
            row = rows[id(self.rows[vertex])] = self.rows[vertex]
            reach[id(row), self.prices[vertex]] |= self.graph[vertex] & ~self.top[vertex].vertices
        for (row_id, own_price), neighbours in reach.items():
            if not (wanted := neighbours & targets):
                continue
            for cost, others in rows[row_id].items():
                if reachable := others & wanted:
                    if reachable.bit_count() == 1:
                        price = self.prices[reachable.bit_length() - 1]
                    else:
                        price = next(price for price, level in levels if level & reachable)
                    yield cost - price - own_price

    def optimum(self) -> Optimum:
        """By complementary slackness. An edge inside blossoms does not pay their duals."""
        graph = {vertex: self._tight(vertex) for vertex in self.graph}
        odd_sets = []
        pending = [(blossom, 0) for blossom in self._blossoms_in(self.everyone)]
        while pending:
            blossom, rebate = pending.pop()
            if blossom.dual:
                inside, rebate = blossom.vertices, rebate + 2 * blossom.dual
                odd_sets.append(inside)
                for vertex in members(inside):
                    graph[vertex] = graph[vertex] & ~inside | self._tight(vertex, rebate) & inside
            pending += ((part, rebate) for part in blossom.firm_parts() if part.ring)
        return Optimum(graph, odd_sets, self.mates)
