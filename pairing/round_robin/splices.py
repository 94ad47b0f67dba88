"""Porter's way of taking late players into a full table after round 1."""

from dataclasses import dataclass

from pairing.errors import InputError
from pairing.round_robin.boards import by_board_number
from pairing.round_robin.limits import check_full_table, check_limits
from pairing.round_robin.tables import Pair, Table, printed, with_colours_reversed


@dataclass(frozen=True, slots=True)
class Splice:
    size: int  # of the new table; after one newcomer its highest number is vacant
    reversed_colours: bool
    numbers: dict[int, int]  # each player's new number, by the old
    newcomers: tuple[int, ...]  # two meet in round 1, White first; one has rested in it


def splice(
    size: int, newcomers: int, *, table: Table = Table.BERGER, reversed_colours: bool = False
) -> Splice:
    """Renumbers a full table so that round 1 of the next size up holds the games just played."""
    check_full_table(size)
    if newcomers not in (1, 2):
        raise InputError(
            "newcomers-out-of-range",
            "One or two late players can be spliced in, not {newcomers}.",
            newcomers=newcomers,
        )
    check_limits(size + newcomers)
    new_colours = reversed_colours if newcomers == 2 else not reversed_colours
    old = _first_round(table, size, reversed_colours)
    new = _first_round(table, size + 2, new_colours)
    added = new.pop() if newcomers == 2 else (min(new.pop(0)),)
    numbers = {
        before: after
        for old_pair, new_pair in zip(old, new, strict=True)
        for before, after in zip(old_pair, new_pair, strict=True)
    }
    return Splice(size + 2, new_colours, dict(sorted(numbers.items())), added)


def _first_round(table: Table, size: int, reversed_colours: bool) -> list[Pair]:
    pairs = by_board_number(printed(table, size)[0])
    return with_colours_reversed(pairs) if reversed_colours else pairs
