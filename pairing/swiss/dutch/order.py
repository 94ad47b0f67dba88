"""Of equally good candidates, the one that article 4 generates first.

Rank order is the order of the bracket sequence numbers. A set of pairs first appears with the
higher-ranked player of each pair in S1.
"""

from pairing.swiss.dutch.criteria import Bracket
from pairing.swiss.matching.bits import bit_set, lowest, members
from pairing.swiss.matching.candidates import Between, Candidates


def first_candidate(bracket: Bracket, candidates: Candidates) -> tuple[dict[int, int], Candidates]:
    """The bracket's pairs, and what the candidates still hold beyond them."""
    paired = _first_moved_down(bracket, candidates)
    # 4.2: their opponents.
    pairs = {player: candidates.settle_lowest(player) for player in members(paired)}

    remainder = bracket.residents & candidates.vertices
    size = (remainder & candidates.partners(remainder)).bit_count() // 2
    s1 = bit_set([*members(remainder)][:size])
    candidates = _first_exchange(candidates, s1, remainder ^ s1)
    # 4.2: the first transposition.
    exchanged_s1 = [p for p in members(remainder) if remainder >> candidates.mates[p] & 1]
    for player in [p for p in exchanged_s1 if p < candidates.mates[p]]:
        pairs[player] = candidates.settle_lowest(player)
    return pairs, candidates


def _first_moved_down(bracket: Bracket, candidates: Candidates) -> int:
    """Article 4.4. C7 has already fixed how many of each score are paired."""
    paired = 0
    for level in bracket.by_score(bracket.moved_down):
        places = (candidates.partners(level) & bracket.residents).bit_count()
        for player in members(level):
            if places and candidates.avoid(player, ~bracket.players):
                paired |= 1 << player
                places -= 1
    return paired


def _first_exchange(candidates: Candidates, s1: int, s2: int) -> Candidates:
    """Article 4.3. A player leaves S1 by floating or by meeting someone higher in it."""
    if not s1:
        return candidates
    outside = ~(s1 | s2)
    # a. The fewest players exchanged.
    candidates.keep_best([[Between(s1, ~s2), Between(s2, s2)]])
    if not candidates.partners(s2) & s2:
        return candidates
    # b. The least difference between the sums of the numbers entering and leaving.
    candidates = _nearest_exchange(candidates, s1, s2)
    # c. The highest numbers leave. d. The lowest numbers enter.
    graph = candidates.graph
    may_leave = [p for p in members(s1) if graph[p] & (s1 & _above(p) | outside)]
    may_enter = [p for p in members(s2) if graph[p] & s2 & _below(p)]
    stays_in = [[Between(1 << p, (s1 | s2) & _below(p))] for p in reversed(may_leave)]
    stays_out = [[Between(1 << p, _above(p) | outside)] for p in may_enter]
    candidates.keep_best(stays_in + stays_out)
    return candidates


def _nearest_exchange(candidates: Candidates, s1: int, s2: int) -> Candidates:
    """Rule b: each exchanged player costs their distance from the border of S1 and S2.

    Many different costs are slow, so all but the nearest players are first charged too little.
    If a best candidate then needs none of those, any that does is strictly worse at true costs.
    """
    outwards_s1 = list(enumerate(reversed([*members(s1)]), 1))
    floating = [Between(1 << p, ~(s1 | s2), distance) for distance, p in outwards_s1]
    leaving = [Between(1 << p, s1 & _above(p), distance) for distance, p in outwards_s1]
    entering = [Between(1 << p, s2 & _below(p), d) for d, p in enumerate(members(s2), 1)]
    graph = candidates.graph
    sides = [[t for t in side if graph[lowest(t.one)] & t.other] for side in (leaving, entering)]
    reach = (candidates.partners(s2) & s2).bit_count()  # twice as many as must enter
    while True:
        near = [term for side in sides for term in side[:reach]]
        far = [_lumped(side[reach]) for side in sides if len(side) > reach]
        trial = candidates.copy()
        trial.keep_best([floating + near + far, far])
        if not any(trial.partners(term.one) & term.other for term in far):
            for term in far:
                trial.rule_out(term.one, term.other)
            return trial
        reach *= 2


def _lumped(nearest: Between) -> Between:
    """Every pair among this player and those farther out, at less than any of them costs."""
    players = nearest.one | nearest.other
    return Between(players, players, nearest.cost - 1)


def _above(player: int) -> int:
    return (1 << player) - 1


def _below(player: int) -> int:
    return -2 << player
