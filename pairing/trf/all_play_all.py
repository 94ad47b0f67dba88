"""The rounds of a report as a round robin, with those still to come."""

from collections import Counter
from dataclasses import replace

from pairing.errors import InputError
from pairing.event import Bye, ByeKind, Event, Round, System
from pairing.round_robin import MAX_CYCLES, MAX_PLAYERS, MIN_PLAYERS, schedule
from pairing.round_robin.fitting import Fit, fit, fit_with_vacancies
from pairing.trf.games import BYE_KINDS
from pairing.trf.header import Kind
from pairing.trf.player_lines import Lines, PlayerLine
from pairing.trf.records import Warnings

# So many games do not fit a table by chance, even with the players in any order.
CONVINCING_GAMES = 12
CONVINCING_ROUNDS = 3


def as_round_robin(event: Event, kind: Kind, lines: Lines, warnings: Warnings) -> Event | None:
    """None if the report does not call itself a round robin and does not look like one."""
    size, declared = len(lines), kind.system is System.ROUND_ROBIN
    length = size - 1 + size % 2
    sparse = fit_with_vacancies(lines, event.rounds, event.planned_rounds) if declared else None
    if sparse and (_games(sparse.rounds) == _games(event.rounds) or len(sparse.rounds) % length):
        return _completed(event, sparse, lines)
    if declared and (twice := _with_two_games_and_vacancies(event, lines, warnings)):
        return twice
    least = max(1, -(-len(event.rounds) // length))
    cycles = kind.cycles
    if event.planned_rounds and event.planned_rounds % length == 0:
        cycles = event.planned_rounds // length
    elif event.planned_rounds and not declared:
        return None
    least = max(least, cycles or 1)
    if not (MIN_PLAYERS <= size <= MAX_PLAYERS and least <= MAX_CYCLES):
        if declared:
            schedule(size, cycles=least)  # raises, naming the limit
        return None
    if not declared and {len(round_.games) for round_ in event.rounds} != {size // 2}:
        return None
    # The order of a cycle's last rounds can show that another cycle follows.
    counts = [least] if cycles or least == MAX_CYCLES else [least, least + 1]
    if len(event.rounds) == least * length:
        counts = [least]
    found = fit(list(lines), event.rounds, counts, plain_order=kind.plain_order)
    if sparse and (not found or found.renumbered):
        found = sparse
    games = _games(event.rounds)
    if not declared and not (found and _convincing(found, games, len(event.rounds))):
        return None
    if not found:
        rounds = [_with_rest(round_, lines) for round_ in event.rounds]
        if len(rounds) < least * length and games < least * size * (size - 1) // 2:
            _warn_of_missing_rounds(warnings)
        return _with_rounds(event, rounds, least, lines)
    if found.renumbered and len(found.rounds) > len(event.rounds):
        message = (
            "The starting ranks are not the numbers of a table, so the remaining rounds were "
            "worked out from the games so far. Compare them with the event's own schedule."
        )
        warnings.append(InputError("table-numbers-inferred", message))
    return _completed(event, found, lines)


def _with_two_games_and_vacancies(event: Event, lines: Lines, warnings: Warnings) -> Event | None:
    """Each round twice running, and more rounds than these players need. That fits no table."""
    size, total = len(lines), event.planned_rounds or len(event.rounds)
    pairs = [{frozenset((g.white, g.black)) for g in round_.games} for round_ in event.rounds]
    met = Counter(pair for round_ in pairs for pair in round_)
    cycles = max(met.values(), default=0)
    doubled = pairs[::2] == pairs[1::2] and cycles <= MAX_CYCLES
    complete = size <= MAX_PLAYERS and met and met.total() == cycles * size * (size - 1) // 2
    needed = max(cycles * (size - 1 + size % 2), MAX_CYCLES)  # two players may just play on
    if not (doubled and complete and needed < total <= MAX_CYCLES * MAX_PLAYERS):
        return None
    if total > len(event.rounds):
        _warn_of_missing_rounds(warnings)
    rounds = [*event.rounds, *[Round((), ())] * (total - len(event.rounds))]
    return _with_rounds(event, [_with_rest(round_, lines) for round_ in rounds], cycles, lines)


def _warn_of_missing_rounds(warnings: Warnings) -> None:
    message = "No known table fits the rounds played, so the remaining rounds are missing."
    warnings.append(InputError("no-table-fits", message))


def _games(rounds: tuple[Round, ...]) -> int:
    return sum(len(round_.games) for round_ in rounds)


def _completed(event: Event, found: Fit, lines: Lines) -> Event:
    rounds = [_merged(event, index, due, lines) for index, due in enumerate(found.rounds)]
    return _with_rounds(event, rounds, found.cycles, lines)


def _with_rounds(event: Event, rounds: list[Round], cycles: int, lines: Lines) -> Event:
    event = replace(
        event, system=System.ROUND_ROBIN, rounds=tuple(rounds), cycles=cycles, planned_rounds=None
    )
    return _with_rests_valued(event, lines)


def _convincing(found: Fit, games: int, rounds: int) -> bool:
    if found.wrong_colours:
        return False
    return not found.renumbered or (games >= CONVINCING_GAMES and rounds >= CONVINCING_ROUNDS)


def _merged(event: Event, index: int, due: Round, lines: Lines) -> Round:
    """A game that the report lacks is still to be played, unless its players were given byes."""
    if index >= len(event.rounds):
        return due
    played = event.rounds[index]
    by_player = {number: game for game in played.games for number in (game.white, game.black)}
    games = tuple(
        by_player.get(game.white, game)
        for game in due.games
        if game.white in by_player
        or not played.games + played.byes
        or lines[game.white].cells[index][2] == lines[game.black].cells[index][2] == " "
    )
    resting = {bye.player for bye in due.byes}
    return Round(games, due.byes + tuple(b for b in played.byes if b.player not in resting))


def _with_rest(round_: Round, lines: Lines) -> Round:
    free = lines.keys() - {number for game in round_.games for number in (game.white, game.black)}
    return Round(round_.games, (Bye(free.pop(), ByeKind.REST),)) if len(free) == 1 else round_


def _rest_is_written(round_: Round, index: int, line: PlayerLine) -> bool:
    """A blank cell says nothing while the round holds only forfeits, as after a withdrawal."""
    results = [game.result for game in round_.games if game.result]
    return bool(results) and (line.cells[index][2] != " " or any(r.played for r in results))


def _with_rests_valued(event: Event, lines: Lines) -> Event:
    """A rest is worth what most rests are written as. One written otherwise stays that bye."""
    written = {
        (index, bye.player): BYE_KINDS.get(lines[bye.player].cells[index][2], ByeKind.ZERO)
        for index, round_ in enumerate(event.rounds)
        for bye in round_.byes
        if bye.kind is ByeKind.REST and _rest_is_written(round_, index, lines[bye.player])
    }
    if not written:
        return event
    scoring = event.scoring
    rest = Counter(map(scoring.for_bye, written.values())).most_common(1)[0][0]
    odd = {seat: kind for seat, kind in written.items() if scoring.for_bye(kind) != rest}
    rounds = tuple(
        Round(
            round_.games,
            tuple(Bye(b.player, odd.get((index, b.player), b.kind)) for b in round_.byes),
        )
        for index, round_ in enumerate(event.rounds)
    )
    if not any(bye.kind is ByeKind.PAIRING for round_ in rounds for bye in round_.byes):
        scoring = replace(scoring, pairing_bye=None)
    return replace(event, rounds=rounds, scoring=replace(scoring, rest=rest))
