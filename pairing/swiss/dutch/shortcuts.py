"""Pairs a bracket without weighing the whole field, whenever that provably changes nothing.

The lower players are replaced by a few stand-ins who will meet anybody. That only adds
candidates, so if the winner turns out to be just as good with the real players, it is the true
winner too.
"""

from pairing.swiss.dutch.bracket import choose, pair_with_whole_field
from pairing.swiss.dutch.criteria import Bracket
from pairing.swiss.matching.bits import Graph, Mates, bit_set, lowest, members
from pairing.swiss.matching.candidates import Candidates
from pairing.swiss.matching.plain import largest_matching


def pair_quickly(bracket: Bracket, graph: Graph, unpaired: int) -> dict[int, int]:
    """The same answer as `pair_with_whole_field`."""
    if bracket.next_group:
        own = _with_its_bye(bracket.players, bracket, graph)
        next_ = _with_its_bye(bracket.next_group, bracket, graph)
        below = unpaired & ~(own | next_)

        pairs, floaters = _pair_alone(bracket._replace(next_group=0), graph, [own])
        if _suits_the_rest(graph, floaters, next_, below):
            return pairs
        if below:
            pairs, floaters = _pair_alone(bracket, graph, [own, next_])
            if _can_pair(graph, floaters | below):
                return pairs
    return pair_with_whole_field(bracket, graph, unpaired)


def _with_its_bye(players: int, bracket: Bracket, graph: Graph) -> int:
    """Those who may have the bye share a score, so they are all here or all elsewhere."""
    return (
        players | bracket.bye if bracket.bye and graph[lowest(bracket.bye)] & players else players
    )


def _pair_alone(bracket: Bracket, graph: Graph, groups: list[int]) -> tuple[dict[int, int], int]:
    """The bracket's pairs if nothing below `groups` mattered, and who is passed down to there."""
    window = sum(groups)
    local = {vertex: graph[vertex] & window for vertex in members(window)}
    for player in members(bracket.moved_down):
        local[player] &= ~bracket.moved_down
    mates: Mates = {}
    single = 0
    for group in groups:
        # The bye goes first, so that it is not the one left over.
        own_mates, left = largest_matching(local, group, first=group & bracket.bye)
        mates |= own_mates
        single |= left
    # No best candidate passes down more players than this one does.
    spare = dict(enumerate(members(single), len(bracket.field.players) + 1))
    stand_ins, players = bit_set(spare), window & ~bracket.bye
    for player in members(players if spare else 0):
        local[player] |= stand_ins
    for stand_in, player in spare.items():
        local[stand_in] = players | (stand_ins ^ 1 << stand_in if len(groups) > 1 else 0)
        mates[stand_in], mates[player] = player, stand_in
    pairs, rest = choose(bracket, Candidates(local, mates))
    return pairs, bit_set(rest[stand_in] for stand_in in spare) & players


def _suits_the_rest(graph: Graph, floaters: int, next_group: int, below: int) -> bool:
    """Whether the round can be completed (C4), and no other floaters could do better on C8."""
    if not floaters:
        return _can_pair(graph, next_group | below)
    mates, single = largest_matching(graph, floaters | next_group)
    return (
        single.bit_count() <= 1
        and all(next_group >> mates.get(player, player) & 1 for player in members(floaters))
        and _can_pair(graph, single | below)
    )


def _can_pair(graph: Graph, vertices: int) -> bool:
    return not largest_matching(graph, vertices)[1]
