"""From who meets whom to a finished round: colours, board order and the facts behind them."""

from collections.abc import Iterable
from itertools import groupby

from pairing.event import Bye, ByeKind, Game, Round
from pairing.swiss.colours import allocate
from pairing.swiss.history import Field
from pairing.swiss.values import ColourRule, Facts, Float, Pairing, Strength

STRENGTHS: tuple[Strength, ...] = ("", "mild", "strong", "absolute")


def make_pairing(field: Field, pairs: Iterable[tuple[int, int]], bye: int | None) -> Pairing:
    """`pairs` and `bye` name players by rank, in any order."""
    players = field.players

    def board_order(pair: tuple[int, int]) -> tuple[int, int, int]:
        higher, lower = players[min(pair)], players[max(pair)]
        return -higher.score, -lower.score, higher.number

    games = []
    seats: dict[int, tuple[ColourRule, Float]] = {}
    for one, other in sorted(pairs, key=board_order):
        white, black, rule = allocate(players[one], players[other], field.first_colour)
        games.append(Game(white.number, black.number))
        seats[white.rank] = rule, _float(white.score - black.score)
        seats[black.rank] = rule, _float(black.score - white.score)
    byes = field.requested_byes
    if bye is not None:
        seats[bye] = "", "down"
        byes = (Bye(players[bye].number, ByeKind.PAIRING), *byes)
    return Pairing(Round(tuple(games), byes), _facts(field, seats))


def _float(lead: int) -> Float:
    return "down" if lead > 0 else "up" if lead < 0 else ""


def _facts(field: Field, seats: dict[int, tuple[ColourRule, Float]]) -> dict[int, Facts]:
    facts = {}
    allowed = field.allowed()
    virtual = {points: points * field.unit for points in {p.virtual for p in field.players}}
    for whole_score, level in groupby(field.players, key=lambda player: player.score):
        group = list(level)
        score = whole_score * field.unit
        together = (1 << len(group)) - 1 << group[0].rank
        for place, player in enumerate(group, 1):
            rule, floated = seats[player.rank]
            facts[player.number] = Facts(
                score=score,
                virtual=virtual[player.virtual],
                group_size=len(group),
                place_in_group=place,
                wants=player.wants,
                strength=STRENGTHS[player.strength],
                colour_rule=rule,
                floated=floated,
                floated_before=player.floats.get(field.round_number - 1, ""),
                met_in_group=(together & ~allowed[player.rank]).bit_count() - 1,
            )
    return facts
