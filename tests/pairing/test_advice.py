import pytest
from hypothesis import given
from hypothesis import strategies as st

from pairing.advice import BLITZ, Clock, Kind, Span, advise, may_get_stuck, round_robin_plan
from pairing.errors import InputError
from pairing.round_robin import schedule

RAPID = Clock(15, 10)


@pytest.mark.parametrize(
    ("players", "clock", "span"),
    [
        (4, BLITZ, Span.HOUR),
        (6, BLITZ, Span.EVENING),
        (6, RAPID, Span.TWO_EVENINGS),
        (8, BLITZ, Span.LATE_EVENING),
        (10, BLITZ, Span.TWO_EVENINGS),
        (12, BLITZ, Span.WEEKEND),
        (16, BLITZ, Span.SEASON),
    ],
)
def test_round_robins_take_as_long_as_clubs_find(players, clock, span):
    assert round_robin_plan(players, clock).span is span


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("players", [3, 4, 9, 12])
def test_rounds_and_games_are_those_of_the_schedule(players, cycles):
    rounds, plan = schedule(players, cycles=cycles), round_robin_plan(players, BLITZ, cycles)
    assert (plan.rounds, plan.games) == (len(rounds), sum(len(r.games) for r in rounds))


@pytest.mark.parametrize(
    ("players", "hours", "kind", "rounds"),
    [
        (4, 1, Kind.ROUND_ROBIN, 3),
        (4, 3, Kind.DOUBLE_ROUND_ROBIN, 6),
        (6, 2, Kind.ROUND_ROBIN, 5),
        (10, 2, Kind.SWISS, 5),
        (12, 5, Kind.ROUND_ROBIN, 11),
        (16, 8, Kind.SWISS, 6),
        (16, 30, Kind.ROUND_ROBIN, 15),
        (200, 8, Kind.SWISS, 9),
    ],
)
def test_recommendations_at_blitz(players, hours, kind, rounds):
    best = advise(players, BLITZ, hours * 60).best
    assert (best.kind, best.rounds) == (kind, rounds)


@given(st.integers(2, 40), st.integers(1, 90), st.integers(0, 30), st.integers(10, 600))
def test_advice_for_one_sitting(players, base, increment, minutes):
    found = advise(players, Clock(base, increment), minutes)
    best = found.best
    if players > 12:
        assert best.kind is Kind.SWISS
        assert 5 <= best.rounds <= 9
    if best.kind is Kind.SWISS:
        assert not may_get_stuck(players, best.rounds)
    if best.minutes > minutes:
        assert all(plan.minutes > minutes for plan in found.plans)
    if found.faster:
        assert advise(players, found.faster, minutes).best.minutes <= minutes


@pytest.mark.parametrize("case", [(1, BLITZ, 60), (6, Clock(0), 60), (6, BLITZ, 0)])
def test_nonsense_is_refused(case):
    with pytest.raises(InputError):
        advise(*case)
