"""Orders each cycle's rounds so that nobody has one colour three games running."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from pairing.round_robin.tables import Table, printed

Order = tuple[int, ...]  # the table's rounds, counted from 0
Sides = tuple[int, int]  # who has White in a round and who has Black, one bit a player

_FEW_ROUNDS = 5  # up to here, every order of a cycle can be tried


class _Runs(NamedTuple):
    """Who had a colour in their last game, and who in their last two; one bit a player."""

    white: int = 0
    white_twice: int = 0
    black: int = 0
    black_twice: int = 0


@cache
def round_orders(table: Table, players: int, cycles: int) -> tuple[Order, ...]:
    """The customary orders if they work, else others that do, else the customary ones."""
    sides = _sides(table, players)
    rounds = len(sides)

    @cache
    def search(cycle: int, runs: _Runs, last_round: int | None) -> tuple[Order, ...] | None:
        if cycle > cycles:
            return ()
        coloured = sides if cycle % 2 else [(black, white) for white, black in sides]
        for order in _candidates(table, players, cycle, cycles):
            if order[0] == last_round and rounds > 1:
                continue  # an immediate rematch
            after = _after(runs, [coloured[index] for index in order])
            if after is not None and (rest := search(cycle + 1, after, order[-1])) is not None:
                return (order, *rest)
        return None

    return search(1, _Runs(), None) or tuple(
        _customary(table, players, cycle, cycles) for cycle in range(1, cycles + 1)
    )


def _sides(table: Table, players: int) -> list[Sides]:
    sides = []
    for pairs in printed(table, players + players % 2):
        games = [pair for pair in pairs if max(pair) <= players]
        sides.append((sum(1 << white for white, _ in games), sum(1 << black for _, black in games)))
    return sides


def _after(runs: _Runs, rounds: list[Sides]) -> _Runs | None:
    """None if these rounds make a run of three."""
    for white, black in rounds:
        if white & runs.white_twice or black & runs.black_twice:
            return None
        resting = ~(white | black)
        runs = _Runs(
            white | (runs.white & resting),
            (white & runs.white) | (runs.white_twice & resting),
            black | (runs.black & resting),
            (black & runs.black) | (runs.black_twice & resting),
        )
    return runs


def _customary(table: Table, players: int, cycle: int, cycles: int) -> Order:
    rounds = players + players % 2 - 1
    if table != Table.BERGER:
        if (table, players, cycle) == (Table.CRENSHAW, 5, 2):
            return (1, 3, 0, 2, 4)
        return _exchanged(rounds, first_two=cycle > 1, last_two=False)
    if players == 4 and cycles > 1:
        # A cycle of four is so short that exchanging in two cycles running makes a run of three.
        return _exchanged(rounds, first_two=False, last_two=cycle % 2 == 1)
    return _exchanged(rounds, first_two=False, last_two=cycle < cycles)


def _candidates(table: Table, players: int, cycle: int, cycles: int) -> Iterator[Order]:
    customary = _customary(table, players, cycle, cycles)
    yield customary
    if cycle == 1:
        return  # the first cycle stays as players know it from the printed table
    for last_two in (False, True):
        for first_two in (False, True):
            yield _exchanged(len(customary), first_two=first_two, last_two=last_two)
    if len(customary) <= _FEW_ROUNDS:
        yield from permutations(range(len(customary)))


def _exchanged(rounds: int, *, first_two: bool, last_two: bool) -> Order:
    order = list(range(rounds))
    if first_two:
        order[:2] = reversed(order[:2])
    if last_two:
        order[-2:] = reversed(order[-2:])
    return tuple(order)
