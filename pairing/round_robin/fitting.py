"""Finds the schedule that a round robin under way is following."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pairing.event import Bye, ByeKind, Game, Round
from pairing.round_robin.cycles import schedule

Schedule = tuple[Round, ...]
# For each round, a player's opponent and whether the player has White (None: it does not matter).
Seats = list[dict[int, tuple[int, bool | None]]]


def _berger(players: int, cycles: int, plain_order: bool) -> Schedule:
    return schedule(players, cycles=cycles, plain_order=plain_order)


# In order of preference. Each is also tried with its colours reversed.
TABLES: list[Callable[[int, int, bool], Schedule]] = [_berger]


@dataclass(frozen=True, slots=True)
class Fit:
    rounds: Schedule  # the whole schedule under the players' own numbers, without results
    cycles: int
    renumbered: bool  # the players' numbers are not their places in the table
    wrong_colours: int  # games played with the colours the other way round


def fit(
    numbers: Sequence[int],
    played: Sequence[Round],
    cycles: Sequence[int],
    *,
    plain_order: bool = False,
) -> Fit | None:
    """The best schedule that holds every game in its round. Rounds may lack games.

    `cycles` lists the counts to try, and `plain_order` says which order of rounds to try first.
    """
    seats = _seats(played)
    in_order = {number: place for place, number in enumerate(sorted(numbers), 1)}
    tried: list[tuple[Schedule, int, Seats]] = []
    near: list[tuple[int, int]] = []
    for rounds, count in _schedules(len(numbers), cycles, plain_order):
        if len(rounds) < len(played):
            continue
        table = _seats(rounds[: len(played)])
        wrong = _wrong_colours(seats, table, in_order)
        if wrong == 0:
            return Fit(_renumbered(rounds, in_order), count, False, 0)
        if wrong is not None:
            near.append((wrong, len(tried)))
        tried.append((rounds, count, table))
    if near:
        wrong, best = min(near)
        rounds, count, _ = tried[best]
        return Fit(_renumbered(rounds, in_order), count, False, wrong)
    for rounds, count, table in tried:
        if places := _find_places(sorted(numbers), seats, table):
            return Fit(_renumbered(rounds, places), count, True, 0)
    return None


def _schedules(
    players: int, cycles: Sequence[int], plain_order: bool
) -> Iterator[tuple[Schedule, int]]:
    for count in cycles:
        for table in TABLES:
            for plain in (plain_order, not plain_order) if count > 1 else (False,):
                rounds = table(players, count, plain)
                yield rounds, count
                yield tuple(map(_with_colours_reversed, rounds)), count


def _with_colours_reversed(round_: Round) -> Round:
    return Round(tuple(Game(game.black, game.white) for game in round_.games), round_.byes)


def _seats(rounds: Sequence[Round]) -> Seats:
    seats: Seats = []
    for round_ in rounds:
        seats.append({})
        for game in round_.games:
            forfeited = game.result is not None and not game.result.played
            seats[-1][game.white] = (game.black, None if forfeited else True)
            seats[-1][game.black] = (game.white, None if forfeited else False)
    return seats


def _wrong_colours(seats: Seats, table: Seats, places: dict[int, int]) -> int | None:
    """None if some game is not in the table at all."""
    wrong = 0
    for played, planned in zip(seats, table, strict=True):
        for number, (opponent, white) in played.items():
            due, due_white = planned.get(places[number], (0, None))
            if due != places[opponent]:
                return None
            wrong += bool(white and not due_white)
    return wrong


def _find_places(numbers: list[int], seats: Seats, table: Seats) -> dict[int, int] | None:
    """One player's place fixes those of the opponents, and of theirs, so few need trying."""
    places: dict[int, int] = {}
    for number in sorted(numbers, key=lambda own: -sum(own in round_ for round_ in seats)):
        if number in places:
            continue
        free = set(range(1, len(numbers) + 1)) - set(places.values())
        options = (_follow(number, place, free, seats, table) for place in sorted(free))
        found = next(filter(None, options), None)
        if found is None:
            return None
        places |= found
    return places


def _follow(
    start: int, place: int, free: set[int], seats: Seats, table: Seats
) -> dict[int, int] | None:
    places, left, waiting = {start: place}, free - {place}, [start]
    while waiting:
        number = waiting.pop()
        for played, planned in zip(seats, table, strict=True):
            if number not in played:
                continue
            opponent, white = played[number]
            due, due_white = planned.get(places[number], (0, None))
            if opponent not in places and due in left:
                places[opponent] = due
                left.remove(due)
                waiting.append(opponent)
            if places.get(opponent) != due or white not in (None, due_white):
                return None
    return places


def _renumbered(rounds: Schedule, places: dict[int, int]) -> Schedule:
    at = {place: number for number, place in places.items()}
    return tuple(
        Round(
            tuple(Game(at[game.white], at[game.black]) for game in round_.games),
            tuple(Bye(at[bye.player], ByeKind.REST) for bye in round_.byes),
        )
        for round_ in rounds
    )
