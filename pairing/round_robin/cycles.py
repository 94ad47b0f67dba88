"""A table, played once or several times, as the rounds of an event."""

from collections.abc import Collection

from pairing.event import Bye, ByeKind, Game, Round
from pairing.round_robin.boards import BoardOrder, on_boards
from pairing.round_robin.limits import check_limits, check_numbers
from pairing.round_robin.round_order import round_orders
from pairing.round_robin.tables import Cycle, Pair, Table, printed, with_colours_reversed


def schedule(
    players: int,
    *,
    table: Table = Table.BERGER,
    boards: BoardOrder = BoardOrder.SEQUENTIAL,
    reversed_colours: bool = False,
    cycles: int = 1,
    plain_order: bool = False,
    vacant: Collection[int] = (),
) -> tuple[Round, ...]:
    """Every round for players numbered from 1. Colours alternate from cycle to cycle.

    Rounds are exchanged so that nobody has one colour three times running where two cycles
    join, unless `plain_order` is set. Round 1 is always the table's. Whoever is due to meet
    a `vacant` number rests; an odd field is the next table up with its highest number vacant.
    """
    check_limits(players, cycles)
    size = players + players % 2
    check_numbers(vacant, size)
    empty = {*vacant, *range(players + 1, size + 1)}
    check_limits(size - len(empty))
    rounds = paired(
        size - 1 if size in empty else size,
        Table(table),
        BoardOrder(boards),
        cycles=cycles,
        plain_order=plain_order,
    )
    if reversed_colours:
        rounds = [with_colours_reversed(pairs) for pairs in rounds]
    return tuple(_round(pairs, empty) for pairs in rounds)


def paired(
    players: int, table: Table, boards: BoardOrder, *, cycles: int, plain_order: bool
) -> Cycle:
    """The schedule as bare pairs. In an odd field they include the number that nobody holds."""
    cycle = printed(table, players + players % 2)
    plain = [range(len(cycle))] * cycles
    rounds = []
    for done, order in enumerate(plain if plain_order else round_orders(table, players, cycles)):
        for index in order:
            pairs = on_boards(cycle[index], boards, table, players, done * len(cycle) + index)
            rounds.append(with_colours_reversed(pairs) if done % 2 else pairs)
    return rounds


def _round(pairs: list[Pair], empty: set[int]) -> Round:
    games, byes = [], []
    for white, black in pairs:
        if white not in empty and black not in empty:
            games.append(Game(white, black))
        else:
            byes += [Bye(number, ByeKind.REST) for number in (white, black) if number not in empty]
    return Round(tuple(games), tuple(byes))
