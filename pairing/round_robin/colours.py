"""Runs of one colour, and the reversals that level the colours after a withdrawal."""

from collections.abc import Iterable, Iterator

from pairing.event import Colour, Round
from pairing.round_robin.limits import check_full_table, check_numbers
from pairing.round_robin.tables import Pair, Table, printed

_FIXED_REVERSALS = {
    4: {2: [(4, 3)], 3: [(2, 1)]},
    6: {1: [(5, 2), (4, 3)], 2: [(4, 3)], 4: [(6, 1), (5, 2)], 5: [(6, 1)]},
}


def three_running(rounds: Iterable[Round]) -> tuple[int, ...]:
    """The players who get one colour three games running. Rests and forfeits are passed over."""
    colours: dict[int, str] = {}
    for round_ in rounds:
        for game in round_.games:
            if game.result is None or game.result.played:
                colours[game.white] = colours.get(game.white, "") + Colour.WHITE
                colours[game.black] = colours.get(game.black, "") + Colour.BLACK
    runs = [colour * 3 for colour in Colour]
    return tuple(sorted(n for n, had in colours.items() if any(run in had for run in runs)))


def colour_reversals(size: int, leaver: int) -> tuple[Pair, ...]:
    """The late games of one full Crenshaw cycle to reverse when the leaver's games are struck out.

    Each pair has White first, as it is after the reversal in the table's normal colours.
    """
    check_full_table(size)
    check_numbers([leaver], size)
    if size in _FIXED_REVERSALS:
        return tuple(_FIXED_REVERSALS[size].get(leaver, ()))
    due = {pair for pairs in printed(Table.CRENSHAW, size)[-3:] for pair in pairs}
    return tuple((b, a) if (a, b) in due else (a, b) for a, b in _to_reverse(size, leaver))


def _to_reverse(size: int, leaver: int) -> Iterator[Pair]:
    if leaver == size:
        return
    half = size // 2
    low = min(leaver, size + 1 - leaver)
    for x in range(low + 1, half + 1, 2):
        yield x, size + 1 - x
    for x in range(low - 2 if leaver <= half else low - 1, 0, -2):
        mirror = size + 1 - x
        if leaver <= half and x == 1:
            yield from ((1, 2), (2, size - 1))
        elif leaver > half and x <= 2:
            yield x, size
        else:
            onward = mirror - 1 if leaver <= half else mirror + 1
            yield from ((x, mirror), (mirror, x + 1), (x + 1, onward))
