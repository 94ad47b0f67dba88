from dataclasses import replace
from random import Random

import pytest

from pairing.errors import InputError
from pairing.event import Bye, ByeKind, Forbidden, Game, Round, System
from pairing.swiss import Departure, DepartureKind, NoPairing, departures, pair, pair_least_harmful
from tests.events import round_robin
from tests.pairing.literal_dutch import Judge
from tests.pairing.simulated import (
    as_pairs,
    pair_with_unfair_colours,
    plain_event,
    stages,
    swiss,
    varied_event,
)
from tests.pairing.test_simple_swiss import every_pairing

COLOUR, SECOND_BYE, REMATCH, FORBIDDEN = DepartureKind
both_systems = pytest.mark.parametrize("system", [System.DUTCH, System.SIMPLE_SWISS])


def only(event, *present):
    away = ((len(event.rounds) + 1, ByeKind.ZERO),)
    players = (p if p.number in present else replace(p, absences=away) for p in event.players)
    return replace(event, players=tuple(players))


@both_systems
@pytest.mark.parametrize("pairer", [pair, pair_least_harmful])
@pytest.mark.parametrize(("size", "pairs"), [(0, set()), (1, {(1, 0)}), (2, {(1, 2)})])
def test_the_smallest_fields(system, pairer, size, pairs):
    pairing = pairer(plain_event(size, 3, system))
    assert (as_pairs(pairing.round), pairing.departures) == (pairs, ())


@pytest.mark.parametrize(
    ("event", "pairs", "departure"),
    [
        (only(swiss("1>3 2>4 | 1>4 2>3"), 1, 2), {(2, 1)}, Departure(COLOUR, (2,))),
        (swiss("1"), {(1, 0)}, Departure(SECOND_BYE, (1,))),
        (swiss("1>2"), {(2, 1)}, Departure(REMATCH, (2, 1))),
        (swiss("1>2", System.SIMPLE_SWISS), {(2, 1)}, Departure(REMATCH, (2, 1))),
        (
            plain_event(2, 1, forbidden=(Forbidden((1, 2)),)),
            {(1, 2)},
            Departure(FORBIDDEN, (1, 2)),
        ),
    ],
)
def test_names_the_obstacle_and_offers_a_way_out(event, pairs, departure):
    with pytest.raises(NoPairing) as refusal:
        pair(event)
    assert refusal.value.obstacle is departure.kind
    pairing = pair_least_harmful(event)
    assert (as_pairs(pairing.round), pairing.departures) == (pairs, (departure,))
    assert set(pairing.facts) == {number for two in pairs for number in two} - {0}


@both_systems
def test_rematches_go_by_score_and_a_third_meeting_comes_last(system):
    played = "1>4 2>3 | 3<1 4<2 | 1>2 3>4"
    for text, opponent in (played, 2), (played + " | 2<1 4<3", 3):
        pairs = as_pairs(pair_least_harmful(swiss(text, system)).round)
        assert pairs & {(1, opponent), (opponent, 1)}


def harm(judge, pairs):
    """Counted from the literal judge's records, the most serious first."""
    people = {person.number: person for person in judge.field}
    games = [(people[a], people[b]) for a, b in pairs if a and b]
    bye = next((people[a + b] for a, b in pairs if not (a and b)), None)
    groups = [
        set(group.players)
        for group in judge.event.forbidden
        if group.first_round <= judge.round <= (group.last_round or judge.round)
    ]
    clashes = [
        a.preference == b.preference and a.preference[0] == 3
        for a, b in games
        if not judge.topscorer(a) and not judge.topscorer(b)
    ]
    return [
        sum(any({a.number, b.number} <= group for group in groups) for a, b in games),
        sum(b.number in a.met for a, b in games),
        bool(bye and bye.barred_from_bye),
        sum(clashes),
    ]


def test_no_pairing_does_less_harm():
    obstacles = set()
    for seed in range(50):
        random = Random(seed)
        start = varied_event(random, random.randint(3, 8), 8)
        pairer = pair_with_unfair_colours if seed % 2 else pair_least_harmful
        for event in [*stages(start, random, pairer)][:-1]:
            pairing, judge = pair_least_harmful(event), Judge(event)
            numbers = sorted({number for two in as_pairs(pairing.round) for number in two})
            least = min(harm(judge, pairs) for pairs in every_pairing(numbers))
            assert harm(judge, as_pairs(pairing.round)) == least
            assert bool(pairing.departures) == any(least)
            if any(least):
                with pytest.raises(NoPairing) as refusal:
                    pair(event)
                worst = next(k for k, n in zip(reversed(DepartureKind), least, strict=True) if n)
                assert refusal.value.obstacle is worst
                obstacles.add(worst)
    assert obstacles == set(DepartureKind)


@both_systems
def test_a_large_field_that_is_mostly_one_club(system):
    event = plain_event(301, 5, system, forbidden=(Forbidden(tuple(range(1, 156))),))
    assert [d.kind for d in pair_least_harmful(event).departures] == [FORBIDDEN] * 4


@both_systems
def test_latecomers_are_seated_among_themselves(system):
    pairing = pair_least_harmful(only(swiss("1>4 2>5 3>6", system), 1, 4, 5))
    assert (as_pairs(pairing.round), pairing.departures) == ({(5, 1), (4, 0)}, ())


@both_systems
def test_departures_of_a_round_made_by_hand(system):
    event = swiss("1>3 2>4 5 | 1>4 2>5 3", system, forbidden=(Forbidden((3, 4), 3),))
    by_hand = Round((Game(1, 4), Game(3, 2)), (Bye(5, ByeKind.PAIRING),))
    expected = (
        Departure(REMATCH, (1, 4)),
        Departure(COLOUR, (1,)),
        Departure(COLOUR, (4,)),
        Departure(SECOND_BYE, (5,)),
    )
    assert departures(event, by_hand) == expected
    assert departures(only(event), by_hand) == expected  # although all had asked to be absent
    by_hand = Round((Game(4, 3),), (Bye(5, ByeKind.HALF),))
    assert departures(event, by_hand) == (Departure(FORBIDDEN, (4, 3)),)


def test_topscorers_may_break_colour_limits_in_the_last_dutch_round():
    text, by_hand = "1>3 2>4 | 1>4 2>3", Round((Game(1, 2), Game(3, 4)))
    for event, named in (
        (swiss(text, planned_rounds=3), [4]),
        (swiss(text, planned_rounds=4), [1, 4]),
        (swiss(text, System.SIMPLE_SWISS, planned_rounds=3), [1, 4]),
    ):
        assert departures(event, by_hand) == tuple(Departure(COLOUR, (n,)) for n in named)


def test_a_round_robin_is_not_paired():
    with pytest.raises(InputError, match="round robin"):
        pair(round_robin(4))
