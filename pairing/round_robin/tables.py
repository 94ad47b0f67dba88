"""Who meets whom, and in which colour, during one cycle of an even field."""

Pair = tuple[int, int]  # White, Black
Table = list[list[Pair]]  # rounds, each in board order


def berger(size: int) -> Table:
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


def with_colours_reversed(table: Table) -> Table:
    return [[(black, white) for white, black in pairs] for pairs in table]
