"""The simple Swiss for an event: from its history to a round with the facts behind it."""

from collections.abc import Iterable
from dataclasses import replace

from pairing.event import Colour, Event, Game
from pairing.swiss.boards import STRENGTHS, make_pairing
from pairing.swiss.departures import barred_from_bye, byes_had
from pairing.swiss.history import Field, read_field
from pairing.swiss.matching.bits import members
from pairing.swiss.simple import Contestant, claim, colour_of_higher, pair_simple
from pairing.swiss.values import Departure, DepartureKind, Pairing


def pair_simple_round(event: Event) -> Pairing | None:
    field = read_simple_field(event)
    byes = byes_had(event, field)
    contestants = [
        Contestant(player.score, [*members(met | forbidden)], byes[player.number], player.colours)
        for player, met, forbidden in zip(field.players, field.met, field.forbidden, strict=True)
    ]
    found = pair_simple(contestants, (event.planned_rounds or 0) - field.round_number)
    if found is None:
        return None
    pairing = make_simple_pairing(field, found.games, found.bye)
    number = None if found.bye is None else field.players[found.bye].number
    if number is not None and number in barred_from_bye(event, field):
        # Nobody whose turn it is could be spared, and a round without a rematch comes first.
        return pairing._replace(departures=(Departure(DepartureKind.SECOND_BYE, (number,)),))
    return pairing


def read_simple_field(event: Event) -> Field:
    field = read_field(event)
    return field._replace(clashing=[0] * len(field.players))


def make_simple_pairing(field: Field, pairs: Iterable[tuple[int, int]], bye: int | None) -> Pairing:
    """`pairs` and `bye` name players by rank. Boards go by their higher player."""
    ordered = sorted((min(pair), max(pair)) for pair in pairs)
    round_, facts, _ = make_pairing(field, ordered, bye)
    games = []
    rules = {}
    for one, other in ordered:
        higher, lower = field.players[one], field.players[other]
        colour, rule = colour_of_higher(higher.colours, lower.colours)
        white, black = (higher, lower) if colour is Colour.WHITE else (lower, higher)
        games.append(Game(white.number, black.number))
        rules[one] = rules[other] = rule
    for player in field.players:
        strength, wants = claim(player.colours)
        facts[player.number] = facts[player.number]._replace(
            wants=wants, strength=STRENGTHS[strength], colour_rule=rules.get(player.rank, "")
        )
    return Pairing(replace(round_, games=tuple(games)), facts)
