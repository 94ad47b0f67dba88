"""Who meets whom, and in which colour, during one cycle of an even field."""

from enum import StrEnum

Pair = tuple[int, int]  # White, Black
Cycle = list[list[Pair]]  # rounds, each in board order


class Table(StrEnum):
    BERGER = "berger"
    PORTER = "porter"
    CRENSHAW = "crenshaw"


# The two smallest US Chess tables follow no rule.
_FIXED_CRENSHAW = {
    4: [[(1, 4), (2, 3)], [(3, 1), (4, 2)], [(1, 2), (3, 4)]],
    6: [
        [(3, 6), (5, 4), (1, 2)],
        [(2, 6), (4, 1), (3, 5)],
        [(6, 5), (1, 3), (4, 2)],
        [(6, 4), (5, 1), (2, 3)],
        [(1, 6), (2, 5), (3, 4)],
    ],
}


def printed(table: Table, size: int) -> Cycle:
    """A table as it is published."""
    return {Table.BERGER: _berger, Table.PORTER: _porter, Table.CRENSHAW: _crenshaw}[table](size)


def _berger(size: int) -> Cycle:
    """FIDE's table (Handbook C.05, Annex 1)."""
    rounds, boards = size - 1, size // 2

    def wrapped(number: int) -> int:
        return (number - 1) % rounds + 1

    table = []
    for round_number in range(1, rounds + 1):
        if round_number % 2:
            pivot = (round_number + 1) // 2
            top_board = (pivot, size)
        else:
            pivot = boards + round_number // 2
            top_board = (size, pivot)
        others = [(wrapped(pivot + step), wrapped(pivot - step)) for step in range(1, boards)]
        table.append([top_board, *others])
    return table


def _porter(size: int) -> Cycle:
    return [[top_board, *with_colours_reversed(others)] for top_board, *others in _berger(size)]


def _crenshaw(size: int) -> Cycle:
    if size in _FIXED_CRENSHAW:
        return [list(pairs) for pairs in _FIXED_CRENSHAW[size]]
    return _berger(size)[::-1]


def with_colours_reversed(pairs: list[Pair]) -> list[Pair]:
    return [(black, white) for white, black in pairs]
