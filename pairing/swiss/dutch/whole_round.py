"""A round, bracket by bracket from the top (article 1.9)."""

from collections.abc import Callable
from itertools import groupby, pairwise

from pairing.event import Event
from pairing.swiss.boards import make_pairing
from pairing.swiss.dutch.criteria import Bracket
from pairing.swiss.dutch.shortcuts import pair_quickly
from pairing.swiss.history import Field, read_field
from pairing.swiss.matching.bits import Graph, bit_set, lowest, members
from pairing.swiss.matching.plain import largest_matching
from pairing.swiss.values import Pairing

PairBracket = Callable[[Bracket, Graph, int], dict[int, int]]


def pair_dutch(event: Event, pair_bracket: PairBracket = pair_quickly) -> Pairing | None:
    """The next round, or None if no pairing meets the absolute criteria."""
    field = read_field(event)
    levels = groupby(field.players, key=lambda player: player.score)
    groups = [bit_set(player.rank for player in level) for _, level in levels]
    graph = _legal_pairs(field, groups)
    if graph is None:
        return None
    unpaired = bit_set(graph)
    bye = unpaired & 1 << len(field.players)
    pairs: dict[int, int] = {}
    moved_down = 0
    for residents, next_group in pairwise([*groups, 0]):
        bracket = Bracket(field, moved_down, residents, next_group, bye)
        made = pair_bracket(bracket, graph, unpaired)
        pairs |= made
        unpaired ^= bit_set(made) | bit_set(made.values())
        moved_down = bracket.players & unpaired
    return make_pairing(field, pairs.items(), lowest(moved_down) if bye else None)


def _legal_pairs(field: Field, groups: list[int]) -> Graph | None:
    """Who may meet (C1, C3). In an odd field, one more vertex stands for the bye (C2, C5)."""
    graph = dict(enumerate(field.allowed()))
    bye = len(graph)
    if bye % 2 == 0:
        return graph if _is_complete(graph) else None
    unbarred = bit_set(player.rank for player in field.players if not player.bye_barred)
    for group in reversed(groups):
        if takers := group & unbarred:
            offered = graph | {rank: graph[rank] | 1 << bye for rank in members(takers)}
            offered[bye] = takers
            if _is_complete(offered):
                return offered
    return None


def _is_complete(graph: Graph) -> bool:
    return not largest_matching(graph, (1 << len(graph)) - 1)[1]
