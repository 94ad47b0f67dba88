"""A table, played once or several times, as the rounds of an event."""

from pairing.errors import InputError
from pairing.event import Bye, ByeKind, Game, Round
from pairing.round_robin.tables import Pair, berger, with_colours_reversed

MIN_PLAYERS = 2
MAX_PLAYERS = 100
MAX_CYCLES = 4


def schedule(players: int, *, cycles: int = 1, plain_order: bool = False) -> tuple[Round, ...]:
    """Every round for players numbered from 1. Colours alternate from cycle to cycle.

    Rounds are exchanged so that nobody has one colour three times running where two cycles
    join, unless `plain_order` is set.
    """
    _check_limits(players, cycles)
    table = berger(players + players % 2)
    rounds: list[Round] = []
    for cycle in range(1, cycles + 1):
        ordered = list(table) if cycle % 2 else with_colours_reversed(table)
        if not plain_order and _exchanges_last_rounds(players, cycle, cycles):
            ordered[-2:] = reversed(ordered[-2:])
        rounds.extend(_round(pairs, players) for pairs in ordered)
    return tuple(rounds)


def _check_limits(players: int, cycles: int) -> None:
    if players < MIN_PLAYERS:
        raise InputError(
            "too-few-players",
            "A round robin needs at least {minimum} players, not {players}.",
            players=players,
            minimum=MIN_PLAYERS,
        )
    if players > MAX_PLAYERS:
        raise InputError(
            "too-many-players",
            "A round robin takes at most {maximum} players, not {players}.",
            players=players,
            maximum=MAX_PLAYERS,
        )
    if not 1 <= cycles <= MAX_CYCLES:
        raise InputError(
            "cycles-out-of-range",
            "A round robin has 1 to {maximum} cycles, not {cycles}.",
            cycles=cycles,
            maximum=MAX_CYCLES,
        )


def _exchanges_last_rounds(players: int, cycle: int, cycles: int) -> bool:
    if players == 4 and cycles > 1:
        # A cycle of four is so short that exchanging in two cycles running makes a run of three.
        return cycle % 2 == 1
    return cycle < cycles


def _round(pairs: list[Pair], players: int) -> Round:
    """In an odd field nobody holds the table's highest number, and its opponent rests."""
    return Round(
        games=tuple(Game(*pair) for pair in pairs if max(pair) <= players),
        byes=tuple(Bye(min(pair), ByeKind.REST) for pair in pairs if max(pair) > players),
    )
