"""The quality criteria, C6 to C21, as counts of pairs. Less is better, and earlier matters more.

A candidate is a pairing of everyone who is left, so it meets C1 to C5 by construction. Whoever
it pairs outside the bracket is a downfloater. A list "in descending order" is compared by
counting its highest value, then its next highest, and so on: one measure for each value.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from pairing.event import Colour
from pairing.swiss.colours import allocate, breaks_difference, breaks_run
from pairing.swiss.history import ABSOLUTE, STRONG, Entrant, Field
from pairing.swiss.matching.bits import bit_set, lowest, members
from pairing.swiss.matching.candidates import Between, Measure
from pairing.swiss.values import Float


class Bracket(NamedTuple):
    """Sets of players, by rank."""

    field: Field
    moved_down: int
    residents: int
    next_group: int
    bye: int  # a stand-in opponent for whoever gets the bye; empty in an even field

    @property
    def players(self) -> int:
        return self.moved_down | self.residents

    def those(self, among: int, test: Callable[[Entrant], bool]) -> int:
        players = self.field.players
        return bit_set(rank for rank in members(among) if test(players[rank]))

    def split(self, among: int, key: Callable[[Entrant], int | tuple[object, ...]]) -> list[int]:
        """Into sets that agree on `key`, from its highest value down."""
        parts: dict[int | tuple[object, ...], int] = defaultdict(int)
        for rank in members(among):
            parts[key(self.field.players[rank])] |= 1 << rank
        return [parts[value] for value in sorted(parts, reverse=True)]

    def by_score(self, among: int) -> list[int]:
        return self.split(among, lambda player: player.score)

    def floated(self, among: int, direction: Float, rounds_ago: int) -> int:
        then = self.field.round_number - rounds_ago
        return self.those(among, lambda player: player.floats.get(then) == direction)


def c6_c7_downfloaters(bracket: Bracket) -> Iterator[Measure]:
    """Their number, then their scores."""
    return _leaving(bracket, bracket.players, bracket.moved_down)


def c8_next_bracket(bracket: Bracket) -> Iterator[Measure]:
    """C6 and C7 of the next bracket."""
    return _leaving(bracket, bracket.players | bracket.next_group, bracket.players)


def _leaving(bracket: Bracket, players: int, above_the_residents: int) -> Iterator[Measure]:
    yield [Between(players, ~players)]
    for level in bracket.by_score(above_the_residents):
        yield [Between(level, ~players)]


def c9_unplayed_rounds(bracket: Bracket) -> Iterator[Measure]:
    """Of the bye's receiver. Only for a bracket with a single downfloater."""
    for level in bracket.split(bracket.players, lambda player: -len(player.colours))[:-1]:
        yield [Between(level, bracket.bye)]


def c10_c11_colour_limits(bracket: Bracket) -> Iterator[Measure]:
    """Topscorers and their opponents with a difference beyond 2, then with three in a row."""
    players = bracket.field.players
    if not players[lowest(bracket.players)].topscorer:
        return
    # Older games and rank can decide who yields, but only when the count is the same either way.
    kinds = bracket.split(bracket.players, lambda p: (p.topscorer, p.difference, p.colours[-2:]))
    for breaks in (breaks_difference, breaks_run):
        measure = []
        for one, other in combinations_with_replacement(kinds, 2):
            white, black, _ = allocate(players[lowest(one)], players[lowest(other)], Colour.WHITE)
            count = breaks(white, Colour.WHITE) + breaks(black, Colour.BLACK)
            if count and (white.topscorer or black.topscorer):
                measure.append(Between(one, other, count))
        yield measure


def c12_c13_colour_preferences(bracket: Bracket) -> Iterator[Measure]:
    """Players denied their preference, then players denied a strong one."""
    white = bracket.those(bracket.players, lambda player: player.wants is Colour.WHITE)
    black = bracket.those(bracket.players, lambda player: player.wants is Colour.BLACK)
    strong = bracket.those(bracket.players, lambda player: player.strength == STRONG)
    absolute = bracket.those(bracket.players, lambda player: player.strength == ABSOLUTE)
    yield [Between(alike, alike) for alike in (white, black)]
    yield [Between(alike & strong, alike & (strong | absolute)) for alike in (white, black)]


def c14_to_c17_repeated_floats(bracket: Bracket) -> Iterator[Measure]:
    """Residents who float down again, then up again: after one round, then after two."""
    for ago in (1, 2):
        yield [Between(bracket.floated(bracket.residents, "down", ago), ~bracket.players)]
        yield [Between(bracket.floated(bracket.residents, "up", ago), bracket.moved_down)]


def c18_to_c21_score_differences(bracket: Bracket) -> Iterator[Measure]:
    """Of moved-down players who float down again, then of opponents who float up again."""
    for ago in (1, 2) if bracket.moved_down else ():
        for level in bracket.by_score(bracket.floated(bracket.moved_down, "down", ago)):
            yield [Between(level, ~bracket.players)]
        floated_up = bracket.floated(bracket.residents, "up", ago)
        for level in bracket.by_score(bracket.moved_down):
            yield [Between(level, floated_up)]
