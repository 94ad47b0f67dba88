"""The sizes that a round robin may have."""

from collections.abc import Collection

from pairing.errors import InputError

MIN_PLAYERS = 2
MAX_PLAYERS = 100
MAX_CYCLES = 4


def check_limits(players: int, cycles: int = 1) -> None:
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


def check_numbers(numbers: Collection[int], size: int) -> None:
    for number in sorted(numbers):
        if not 1 <= number <= size:
            raise InputError(
                "number-not-in-table",
                "A table for {size} players has no number {number}.",
                number=number,
                size=size,
            )


def check_full_table(size: int) -> None:
    check_limits(size)
    if size % 2:
        raise InputError(
            "odd-table", "This needs an even number of players, not {players}.", players=size
        )
