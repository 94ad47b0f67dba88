from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from pairing.event import Bye, ByeKind, Colour, Forbidden, System
from pairing.swiss import Departure, DepartureKind, pair, simple_search
from pairing.swiss.simple import Contestant, pair_simple
from tests.pairing.simulated import as_pairs, plain_event, stages, swiss, varied_event, with_results

SIMPLE = System.SIMPLE_SWISS


def paired(points, met="", byes="", rounds_after=0):
    """Players are digits from 1: `met` is such as "13 24", and the answer "14 23 5"."""
    contestants = [
        Contestant(
            own,
            [int(b) - 1 for a, b in met.split() if int(a) == number],
            byes.count(str(number)),
        )
        for number, own in enumerate(points, 1)
    ]
    if (found := pair_simple(contestants, rounds_after)) is None:
        return None
    bye = [] if found.bye is None else [str(found.bye + 1)]
    return " ".join([f"{white + 1}{black + 1}" for white, black in found.games] + bye)


@pytest.mark.parametrize(
    ("points", "met", "byes", "expected"),
    [
        ([3, 3, 2, 2, 1, 0], "", "", "12 34 56"),
        ([0, 0, 0, 0], "", "", "13 24"),
        ([0, Fraction(5, 2), 1, Fraction(5, 2)], "", "", "24 31"),
        ([0, 0, 0, 0], "31", "", "14 23"),
        ([0, 0, 0, 0], "24", "", "14 23"),
        ([0] * 6, "14 15 16", "", "13 24 56"),
        ([1, 1, 1, 0, 0, 0], "", "", "12 34 56"),
        ([1, 1, 1, 0, 0, 0], "34", "", "12 35 46"),
        ([1, 1, 1, 0, 0, 0], "12", "", "13 24 56"),
        ([1, 1, 1, 1, 1, 0], "24", "", "14 23 56"),
        ([1, 1, 0, 0], "12", "", "13 24"),
        ([1, 1, 0, 0], "34", "", "13 24"),
        ([0] * 5, "", "", "13 24 5"),
        ([0] * 5, "", "54", "14 25 3"),
        ([0] * 3, "", "123", "12 3"),
        ([0] * 3, "", "1233", "13 2"),
        ([0] * 3, "12", "", "13 2"),
        ([0] * 4, "12 13 14", "", None),
        ([], "", "", ""),
        ([0], "", "11", "1"),
    ],
)
def test_who_meets_whom(points, met, byes, expected):
    assert paired(points, met, byes) == expected


@pytest.mark.parametrize(
    ("higher", "lower", "white"),
    [
        ("", "", 0),
        ("w", "", 1),
        ("", "b", 1),
        ("", "w", 0),
        ("wb", "b", 1),
        ("b", "wb", 0),
        ("bw", "wbw", 0),
        ("b", "bb", 0),
        ("w", "ww", 1),
        ("bw", "bw", 1),
    ],
)
def test_colours(higher, lower, white):
    found = pair_simple([Contestant(colours=higher), Contestant(colours=lower)])
    assert found.games == [(white, 1 - white)]


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([p for p in players[1:] if p != other]):
            yield [(players[0], other), *rest]


def preference(pairs, points):
    """The rules as a sort key, for players who are in order already."""
    partner = {a: b for two in pairs for a, b in (two, two[::-1])}
    key = []
    for level in sorted(set(points), reverse=True):
        group = [p for p in sorted(partner) if points[p] == level]
        arrivals = [p for p in sorted(partner) if points[p] > level >= points[partner[p]]]
        moving = [p for p in arrivals + group if points[partner[p]] < level]
        staying = [p for p in group if points[partner[p]] == level]
        half = len(staying) // 2
        tried = staying[half:] + staying[:half][::-1]
        key += [
            len(moving),
            [len(points) if p in moving else partner[p] for p in arrivals],
            [-p for p in reversed(group) if p in moving],
            [tried.index(partner[p]) for p in staying if p < partner[p]],
        ]
    return key


def test_agrees_with_trying_every_pairing():
    random = Random(1)
    for _ in range(600):
        size, density = random.choice([4, 6, 8, 8, 10]), random.random() * 0.7
        points = sorted(random.choices(range(random.randint(1, 4)), k=size), reverse=True)
        met = {two for two in combinations(range(size), 2) if random.random() < density}
        legal = [pairs for pairs in every_pairing([*range(size)]) if met.isdisjoint(pairs)]
        found = pair_simple(
            [Contestant(points[p], [b for a, b in met if a == p]) for p in range(size)]
        )
        best = min(legal, key=lambda pairs: preference(pairs, points), default=None)
        assert (found and found.games) == best


def test_looks_ahead_when_the_rounds_are_known():
    # A third round of 14 25 36 would leave the triangles 135 and 246.
    ring = "12 23 34 45 56 61"
    assert paired([0] * 6, ring) == "14 25 36"
    assert paired([0] * 6, ring, rounds_after=2) == "14 26 35"
    assert paired([0] * 6, ring, rounds_after=3) == "14 25 36"  # too many, whatever is done


@pytest.mark.parametrize("budget", ["LOOK_AHEAD_STEPS", "SEARCH_STEPS"])
def test_a_spent_budget_still_gives_a_complete_pairing(budget, monkeypatch):
    monkeypatch.setattr(simple_search, budget, 0)
    ring = "12 23 34 45 56 61"
    games = paired([0] * 6, ring, rounds_after=2 if budget == "LOOK_AHEAD_STEPS" else 0)
    assert sorted(games.replace(" ", "")) == list("123456")
    assert not any(game in ring or game[::-1] in ring for game in games.split())


@pytest.mark.parametrize(("size", "rounds"), [(6, 5), (8, 7), (10, 9), (5, 5), (9, 9), (14, 13)])
def test_small_events_reach_their_end(size, rounds):
    for seed in range(8):
        event, random = plain_event(size, rounds, SIMPLE), Random(seed)
        for _ in range(rounds):
            event = with_results(event, pair(event).round, random)
        meetings = {frozenset(two) for round_ in event.rounds for two in as_pairs(round_)}
        assert len(meetings) == rounds * ((size + 1) // 2)


def test_everyone_present_has_one_seat():
    for seed in range(30):
        random = Random(seed)
        *_, event = stages(varied_event(random, random.randint(4, 30), 5, SIMPLE), random)
        for round_ in event.rounds:
            seats = [n for game in round_.games for n in (game.white, game.black)]
            seats += [bye.player for bye in round_.byes]
            assert sorted(seats) == [player.number for player in event.players]


def test_the_largest_field():
    event = plain_event(2000, 9, SIMPLE)
    first = pair(event).round
    assert [(game.white, game.black) for game in first.games[::999]] == [(1, 1001), (1000, 2000)]
    assert len(pair(with_results(event, first, Random(1))).round.games) == 1000


def test_a_forfeit_is_no_meeting_but_a_forbidden_pair_is():
    assert as_pairs(pair(swiss("1+-2", SIMPLE)).round) == {(1, 2)}
    event = plain_event(4, 1, SIMPLE, forbidden=(Forbidden((1, 3)),))
    assert as_pairs(pair(event).round) == {(1, 4), (2, 3)}


def test_a_second_bye_is_better_than_no_round_and_is_marked():
    pairing = pair(replace(swiss("1>2 3", SIMPLE), forbidden=(Forbidden((1, 3)),)))
    assert (pairing.round.byes, pairing.departures) == ((Bye(1, ByeKind.PAIRING),), ())
    forbidden = (Forbidden((1, 3)), Forbidden((2, 3)))
    pairing = pair(replace(swiss("1+-2 3", SIMPLE), forbidden=forbidden))
    assert pairing.departures == (Departure(DepartureKind.SECOND_BYE, (3,)),)


def test_facts_follow_the_simple_rules():
    pairing = pair(swiss("1>3 2>4 | 1>4 2>3", SIMPLE))
    assert as_pairs(pairing.round) == {(2, 1), (3, 4)}
    facts = pairing.facts[1]
    assert (facts.wants, facts.strength, facts.colour_rule) == (Colour.BLACK, "strong", "rank")
    assert (facts.score, facts.group_size, facts.met_in_group) == (2, 2, 0)
