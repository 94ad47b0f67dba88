"""Who meets whom in a simple Swiss. Players are ranks from 0, and sets of them are bits."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple, TypeVar

from pairing.swiss.look_ahead import Budget, OutOfSteps, can_last, without
from pairing.swiss.matching import plain
from pairing.swiss.matching.bits import lowest, members

LOOK_AHEAD_PLAYERS = 16
LOOK_AHEAD_STEPS = 100_000
SEARCH_STEPS = 1_000_000  # only a large field with most of its pairs ruled out needs more

Pairs = list[tuple[int, int]]  # the higher player first
State = TypeVar("State")


class _Progress(NamedTuple):
    """A round that is paired down to some point in a score group."""

    staying: int  # still to be paired within this group
    bottom_half: int
    moving: int  # to the next group
    lower: int  # the players of the groups below


class _Opening(NamedTuple):
    """A score group before it is split in halves."""

    arrivals: int  # from above, and still without an opponent
    staying: int
    moving: int
    more: int  # how many more are to move down


class Search:
    def __init__(
        self, points: Sequence[Fraction | int], allowed: list[int], byes: list[int]
    ) -> None:
        self.allowed = allowed
        self.graph = dict(enumerate(allowed))
        self.byes = byes
        self.everyone = (1 << len(allowed)) - 1
        self.group_of: list[int] = []
        for _, level in groupby(points):
            size = len(list(level))
            self.group_of += [(1 << size) - 1 << len(self.group_of)] * size
        self.most_barred = len(allowed) - 1 - min(map(int.bit_count, allowed), default=0)
        self.known: dict[int, int] = {}
        self.budget = Budget(SEARCH_STEPS)

    def best(self, rounds_after: int) -> tuple[Pairs, int | None] | None:
        """The pairs and the bye."""
        byes = self._byes()
        if not byes:
            return None
        if rounds_after > 0 and len(self.allowed) <= LOOK_AHEAD_PLAYERS:
            with suppress(OutOfSteps):
                if lasting := self._first_that_lasts(byes, rounds_after):
                    return lasting
        self.budget = Budget(SEARCH_STEPS)
        try:
            return next(self._pairings(byes[0])), byes[0]
        except OutOfSteps:
            mates, _ = plain.largest_matching(self.graph, self._all_but(byes[0]))
            return [(one, other) for one, other in mates.items() if one < other], byes[0]

    def _all_but(self, bye: int | None) -> int:
        return self.everyone if bye is None else self.everyone ^ 1 << bye

    def _byes(self) -> Sequence[int | None]:
        """Those with the fewest byes of all who can be spared, from the lowest up."""
        mates, single = plain.largest_matching(self.graph, self.everyone)
        if single.bit_count() != 1:
            return [] if single else [None]
        tree = plain.Search(self.graph, mates, self.everyone, _highest(single))
        tree.path_to(0)
        spare = list(_upwards(tree.outer))
        fewest = min(self.byes[player] for player in spare)
        return [player for player in spare if self.byes[player] == fewest]

    def _first_that_lasts(
        self, byes: Sequence[int | None], rounds_after: int
    ) -> tuple[Pairs, int | None] | None:
        self.budget = Budget(LOOK_AHEAD_STEPS)
        if not can_last(self.allowed, self.byes, rounds_after + 1, self.budget):
            return None
        for bye in byes:
            had = [count + (player == bye) for player, count in enumerate(self.byes)]
            for pairs in self._pairings(bye):
                self.budget.spend()
                if can_last(without(self.allowed, pairs), had, rounds_after, self.budget):
                    return pairs, bye
        return None

    def _pairings(self, bye: int | None) -> Iterator[Pairs]:
        """Every complete pairing, in the order in which the rules try them."""
        start = _Progress(0, 0, 0, self._all_but(bye))
        for pairs, _ in _paths(start, self._advance, _is_complete):
            yield pairs

    def _advance(self, state: _Progress) -> Iterator[tuple[Pairs, _Progress]]:
        if state.staying:
            yield from self._pair_highest(state)
        elif state.lower:
            yield from self._open_group(state.moving, state.lower)

    def _pair_highest(self, state: _Progress) -> Iterator[tuple[Pairs, _Progress]]:
        highest = _highest(state.staying)
        partners = self.allowed[highest] & state.staying
        for half in members(partners & state.bottom_half), _upwards(partners & ~state.bottom_half):
            for partner in half:
                rest = state.staying ^ 1 << highest ^ 1 << partner
                if not self._left_over(rest):
                    yield [(highest, partner)], state._replace(staying=rest)

    def _open_group(self, arrivals: int, lower: int) -> Iterator[tuple[Pairs, _Progress]]:
        """Pairs those who came down, and picks as few as possible to move down in turn."""
        group = lower & self.group_of[_highest(lower)]
        lower ^= group

        def hopeful(state: _Opening) -> bool:
            here, below = state.arrivals | state.staying, state.moving | lower
            return (
                self._left_over(here) <= state.more
                and self._left_over(below) <= state.more
                and not self._left_over(here | below)
            )

        def steps(state: _Opening) -> Iterator[tuple[Pairs, _Opening]]:
            return (step for step in self._choices(state, group) if hopeful(step[1]))

        size = (arrivals | group).bit_count()
        for count in range(size % 2, min(size, lower.bit_count()) + 1, 2):
            start = _Opening(arrivals, group, 0, count)
            if hopeful(start):
                for pairs, end in _paths(start, steps, _is_settled):
                    yield (
                        pairs,
                        _Progress(end.staying, _bottom_half(end.staying), end.moving, lower),
                    )

    def _choices(self, state: _Opening, group: int) -> Iterator[tuple[Pairs, _Opening]]:
        arrivals, staying, moving, more = state
        self.budget.spend()
        if arrivals:
            first = _highest(arrivals)
            arrivals ^= 1 << first
            for partner in members(self.allowed[first] & staying):
                yield [(first, partner)], _Opening(arrivals, staying ^ 1 << partner, moving, more)
            if more:
                yield [], _Opening(arrivals, staying, moving | 1 << first, more - 1)
        else:
            above = (1 << _highest(moving & group)) - 1 if moving & group else group
            for player in _upwards(staying & above):
                yield [], _Opening(0, staying ^ 1 << player, moving | 1 << player, more - 1)

    def _left_over(self, players: int) -> int:
        """How many of these stay unpaired at best."""
        size = players.bit_count()
        if size > 2 * self.most_barred + 1:  # each may meet half of them (Dirac's theorem)
            return size % 2
        if players not in self.known:
            self.budget.spend(size)
            self.known[players] = plain.largest_matching(self.graph, players)[1].bit_count()
        return self.known[players]


def _paths(
    start: State,
    steps: Callable[[State], Iterator[tuple[Pairs, State]]],
    is_end: Callable[[State], bool],
) -> Iterator[tuple[Pairs, State]]:
    """Depth first, on a stack of its own because a path can have a thousand steps."""
    stack: list[tuple[Pairs, Iterator[tuple[Pairs, State]]]] = [([], iter([([], start)]))]
    while stack:
        step = next(stack[-1][1], None)
        if step is None:
            stack.pop()
        elif is_end(step[1]):
            yield [pair for pairs, _ in stack for pair in pairs] + step[0], step[1]
        else:
            stack.append((step[0], steps(step[1])))


def _is_complete(state: _Progress) -> bool:
    return not (state.staying or state.moving or state.lower)


def _is_settled(state: _Opening) -> bool:
    return not (state.arrivals or state.more)


def _highest(players: int) -> int:
    return lowest(players)  # the first rank is the lowest bit


def _upwards(players: int) -> Iterator[int]:
    while players:
        last = players.bit_length() - 1
        yield last
        players ^= 1 << last


def _bottom_half(players: int) -> int:
    for _ in range(players.bit_count() // 2):
        players &= players - 1
    return players
