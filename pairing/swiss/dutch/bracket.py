"""One bracket: the best candidate by the criteria, and the first among equals (article 3.8)."""

from pairing.swiss.dutch import criteria
from pairing.swiss.dutch.criteria import Bracket
from pairing.swiss.dutch.order import first_candidate
from pairing.swiss.matching.bits import Graph, Mates
from pairing.swiss.matching.candidates import Candidates
from pairing.swiss.matching.plain import largest_matching


def pair_with_whole_field(bracket: Bracket, graph: Graph, unpaired: int) -> dict[int, int]:
    """The rules with no shortcut: choose among all pairings of everyone left (C4)."""
    mates, _ = largest_matching(graph, unpaired)
    return choose(bracket, Candidates(graph, mates))[0]


def choose(bracket: Bracket, candidates: Candidates) -> tuple[dict[int, int], Mates]:
    """The bracket's pairs, and a best way to pair the other vertices."""
    candidates.keep_best(
        [
            *criteria.c6_c7_downfloaters(bracket),
            *(criteria.c8_next_bracket(bracket) if bracket.next_group else ()),
        ]
    )
    outside = candidates.partners(bracket.players) & ~bracket.players
    only_the_bye_floats = bracket.bye and outside == bracket.bye
    candidates.keep_best(
        [
            *(criteria.c9_unplayed_rounds(bracket) if only_the_bye_floats else ()),
            *criteria.c10_c11_colour_limits(bracket),
            *criteria.c12_c13_colour_preferences(bracket),
            *criteria.c14_to_c17_repeated_floats(bracket),
            *criteria.c18_to_c21_score_differences(bracket),
        ]
    )
    pairs, rest = first_candidate(bracket, candidates)
    return pairs, rest.mates
