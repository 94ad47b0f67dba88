"""Which game of a round is played on which board."""

from enum import StrEnum

from pairing.round_robin.tables import Pair, Table


class BoardOrder(StrEnum):
    SEQUENTIAL = "sequential"
    BOARD_NUMBER = "board-number"
    MIN_MOVES = "min-moves"
    COURT_BALANCED = "court-balanced"


# Where one exchange a round does not balance the boards: each round's games, board by board.
_BALANCED_BERGER = {
    10: "01234 31420 13402 13240 10342 10324 23014 43102 01243",
    16: "01234567 73062541 37652104 15324067 54172306 36271450 63724150 30642175 "
    "01563472 65340127 47105236 74205631 46120573 34056271 40675123",
}
_BALANCED_CRENSHAW = {5: "012 012 012 021 012", 6: "012 012 201 120 201"}


def on_boards(
    pairs: list[Pair], order: BoardOrder, table: Table, players: int, rounds_before: int
) -> list[Pair]:
    """A printed round, rearranged. `rounds_before` counts through the cycles in plain order."""
    match order:
        case BoardOrder.SEQUENTIAL:
            return pairs
        case BoardOrder.BOARD_NUMBER:
            return by_board_number(pairs)
        case BoardOrder.MIN_MOVES:
            return pairs[::-1] if rounds_before % 2 else pairs
        case BoardOrder.COURT_BALANCED:
            return [pairs[game] for game in _balanced(table, players, rounds_before)]


def by_board_number(pairs: list[Pair]) -> list[Pair]:
    """Games from the two ends of the printed round take the boards in turn."""
    boards = range(1, len(pairs) + 1)
    return [pairs[board // 2 if board % 2 else -(board // 2)] for board in boards]


def _balanced(table: Table, players: int, rounds_before: int) -> list[int]:
    size = players + players % 2
    index = rounds_before % (size - 1)
    if table == Table.CRENSHAW and players in _BALANCED_CRENSHAW:
        return [int(game) for game in _BALANCED_CRENSHAW[players].split()[index]]
    games = list(range(size // 2))
    if players % 2:
        return games
    berger_round = size - 1 - index if table == Table.CRENSHAW and size > 4 else index + 1
    if size in _BALANCED_BERGER:
        return [int(game) for game in _BALANCED_BERGER[size].split()[berger_round - 1]]
    other = min(berger_round - 1, size - berger_round)
    games[0], games[other] = other, 0
    return games
