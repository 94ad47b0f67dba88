"""The Dutch engine against recorded events, and its shortcuts against its plain path."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from pairing.event import Bye, ByeKind, Colour, Forbidden, Player, Scoring, System
from pairing.swiss import Facts, baku_points
from pairing.swiss.dutch import order, pair_dutch
from pairing.swiss.dutch.bracket import pair_with_whole_field
from pairing.swiss.matching.bits import members
from pairing.swiss.matching.candidates import Between
from pairing.trf import read_trf
from tests import events
from tests.dutch_events import played_out
from tests.recorded_rounds import before_round, pairs_of
from tests.reference import reference_data

DATA = Path(__file__).parents[1] / "data"
HALF = Fraction(1, 2)


def swiss(size, history="", **options):
    """`history` as in `events.event`, where a number alone had the pairing bye."""
    rounds = tuple(
        replace(round_, byes=tuple(Bye(bye.player, ByeKind.PAIRING) for bye in round_.byes))
        for round_ in (events.event(history).rounds if history else ())
    )
    players = tuple(Player(number, f"Player {number}") for number in range(1, size + 1))
    base = {"system": System.DUTCH, "players": players, "rounds": rounds}
    return replace(events.event("1?2"), **base | options)


def with_player(event, number, **changes):
    players = (replace(p, **changes) if p.number == number else p for p in event.players)
    return replace(event, players=tuple(players))


def boards(event):
    round_ = pair_dutch(event).round
    byes = [str(bye.player) for bye in round_.byes if bye.kind is ByeKind.PAIRING]
    return " ".join([f"{game.white}-{game.black}" for game in round_.games] + byes)


def reproduce(path):
    event = read_trf(path.read_bytes()).event
    for number, round_ in enumerate(event.rounds, 1):
        made = pair_dutch(before_round(event, number))
        assert pairs_of(made.round) == pairs_of(round_), f"{path.name}, round {number}"
    return len(event.rounds)


@pytest.mark.parametrize(
    "path", sorted([*DATA.glob("dutch/*.trf"), *DATA.glob("large/*.trf")]), ids=lambda p: p.stem
)
def test_recorded_events_are_reproduced(path):
    assert reproduce(path)


def test_every_reference_round_is_reproduced():
    assert sum(map(reproduce, reference_data("dutch").glob("*.trf"))) == 3641


@pytest.mark.parametrize(("size", "rounds", "count"), [(7, 6, 40), (16, 11, 20), (61, 9, 6)])
def test_stand_ins_change_nothing(size, rounds, count):
    for seed in range(count):
        for event, pairing in played_out(seed, size + seed % 2, rounds):
            assert pairing == pair_dutch(event, pair_with_whole_field), seed


@pytest.mark.parametrize("size", [11, 15])
def test_charging_far_exchanges_too_little_changes_nothing(size, monkeypatch):
    """Few permitted pairs make for many exchanges, and for ties between near and far ones."""
    exchanges = []

    def least_sum_of_s1(candidates, s1, s2):
        exchanges.append(s1)
        ranks = list(members(s1 | s2))
        costs = [Between(1 << p, (s1 | s2) & -2 << p, bsn) for bsn, p in enumerate(ranks, 1)]
        candidates.keep_best([costs])
        return candidates

    rng = random.Random(1)
    sparse = []
    for _ in range(400):
        pairs = combinations(range(1, size + 1), 2)
        forbidden = tuple(Forbidden(pair) for pair in pairs if rng.random() > 3.5 / size)
        sparse.append(swiss(size, forbidden=forbidden))
    answers = list(map(pair_dutch, sparse))
    monkeypatch.setattr(order, "_nearest_exchange", least_sum_of_s1)
    assert list(map(pair_dutch, sparse)) == answers
    assert len(exchanges) > 100


def test_round_one_alternates_from_the_drawn_colour():
    assert boards(swiss(7)) == "1-4 5-2 3-6 7"
    assert boards(swiss(7, first_colour=Colour.BLACK)) == "4-1 2-5 6-3 7"


def test_a_player_never_paired_does_not_shift_the_colours():
    event = with_player(swiss(5), 2, absences=((1, ByeKind.HALF),))
    assert boards(event) == "1-4 5-3"
    assert pair_dutch(event).round.byes == (Bye(2, ByeKind.HALF),)


def test_the_drawn_colour_is_inferred_from_round_one():
    assert boards(swiss(4, "1>2")) == "3-1 2-4"
    assert boards(swiss(4, "1--2")) == "1-3 4-2"
    assert boards(swiss(4, "2--1")) == "3-1 2-4"


def test_a_withdrawn_player_has_neither_game_nor_bye():
    event = with_player(swiss(3), 1, withdrawn=True, absences=((1, ByeKind.HALF),))
    assert boards(event) == "2-3"
    assert pair_dutch(event).round.byes == ()


def test_tiny_fields():
    assert [boards(swiss(size)) for size in (0, 1, 2)] == ["", "1", "1-2"]
    assert pair_dutch(swiss(1, "1")) is None
    assert pair_dutch(swiss(2, "1=2")) is None
    assert boards(swiss(2, "1+-2")) == "1-2"


def test_a_bye_worth_nothing_still_bars_another():
    assert boards(swiss(3, "1>2 3", scoring=Scoring(pairing_bye=Fraction(0)))) == "3-1 2"


def test_an_unfinished_game_counts_as_a_draw():
    assert pair_dutch(swiss(6, "1?4 5>2 3<6")) == pair_dutch(swiss(6, "1=4 5>2 3<6"))


def test_a_forbidden_pair_holds_only_in_its_rounds():
    assert boards(swiss(4, forbidden=(Forbidden((1, 3)),))) == "1-4 3-2"
    assert boards(swiss(4, forbidden=(Forbidden((1, 3), first_round=2),))) == "1-3 4-2"


def test_boards_go_by_the_higher_score_then_the_sum_then_the_number():
    assert boards(swiss(8, "1<5 6>2 3=7 8<4")) == "4-6 5-3 7-1 2-8"


def test_facts_tell_why():
    facts = pair_dutch(with_player(swiss(5, "1=3 4>2 5"), 2, virtual_points=(HALF, HALF))).facts
    assert facts[3] == Facts(HALF, 0, 3, 3, Colour.WHITE, "strong", "", "down", "", 1)
    assert (facts[2].score, facts[2].virtual, facts[2].floated_before) == (HALF, HALF, "down")
    assert (facts[5].wants, facts[5].colour_rule, facts[5].floated) == (None, "both", "")


@pytest.mark.parametrize(
    ("players", "rounds", "group_a", "full", "half"),
    [(10, 5, 6, 2, 1), (161, 9, 82, 3, 2), (8, 8, 4, 2, 2), (40, 11, 20, 3, 3)],
)
def test_baku_points(players, rounds, group_a, full, half):
    assert baku_points(players, rounds, Scoring()) == (group_a, (1,) * full + (HALF,) * half)
