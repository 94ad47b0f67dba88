from dataclasses import replace
from fractions import Fraction
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairing.errors import InputError
from pairing.event import Decider, Player, Settlement, System
from pairing.standings import canonical, check_tiebreaks, standings
from pairing.standings.terms import Cut, Note
from tests import tiebreak_events as events
from tests.events import event

EVERY = ("DE", *events.BUCHHOLZ, *events.ANY_SYSTEM, *events.FORFEITS, *events.FORE)


def swiss(text, *codes, **options):
    return event(text, system=System.DUTCH, tiebreaks=codes, **options)


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.integers(2, 12), st.integers(1, 6))
def test_the_terms_of_an_explanation_give_the_rows_value(seed, size, rounds):
    table = standings(events.random_swiss(seed, size, rounds, tiebreaks=EVERY))
    for row in table.rows:
        explanation = table.explain(row.number)
        assert sum(item.value for item in explanation.rounds) == row.points
        assert tuple(account.value for account in explanation.accounts) == row.values
        for account in explanation.accounts:
            base = account.code.split("/")[0]
            kept = [item.value for item in account.items if not item.cut]
            if base == "DE":
                members = [member for group in account.encounters for member in group]
                assert all(sum(i.value for i in m.items) == m.total for m in members)
            elif base == "AOB":
                assert account.value == (sum(kept) / len(kept) if kept else None)
            elif base in ("ARO", "APRO", "APPO"):
                mean = floor(sum(kept) / len(kept) + Fraction(1, 2)) if kept else None
                assert account.value == mean
            elif base not in ("TPR", "PTP", "TPN", "RTNG"):
                assert account.value == sum(kept)


@settings(max_examples=30)
@given(st.integers(0, 10_000), st.integers(2, 16), st.integers(1, 4))
def test_a_gap_names_the_first_figure_that_differs(seed, size, rounds):
    table = standings(events.random_swiss(seed, size, rounds))
    for row in table.rows:
        explanation = table.explain(row.number)
        assert len(explanation.level) == row.last_rank - row.rank
        assert (explanation.above is None) == (row.rank == 1)
        if gap := explanation.below:
            other = table.row(gap.neighbour)
            own, theirs = (row.points, *row.values), (other.points, *other.values)
            at = 0 if gap.index is None else gap.index + 1
            assert other.rank == row.last_rank + 1
            assert own[:at] == theirs[:at]
            assert (gap.own, gap.theirs) == (own[at], theirs[at])
            assert gap.own != gap.theirs


def test_dummies_adjusted_scores_and_cuts_carry_their_reasons():
    table = standings(events.fide_exercise(tiebreaks=("BH/C1",)))
    withdrawn, bye, *_ = table.explain(4).accounts[0].items
    assert (withdrawn.value, withdrawn.note, withdrawn.cut) == (3, Note.ADJUSTED, None)
    assert (bye.value, bye.note, bye.cut) == (2.5, Note.DUMMY_AS_DRAWS, Cut.VOLUNTARY)
    assert table.explain(11).accounts[0].items[3].note is Note.DUMMY_AS_OPPONENT


def test_a_game_without_a_result_adds_nothing_but_a_bye_counts_at_once():
    table = standings(swiss("1>2 3>4 | 1?3 2>4", "BH", "PS", "REP", "ARO", stand_in_rating=1500))
    assert table.row(1).values == (1, 1, 1, 1500)


def test_direct_encounter_places_only_those_out_of_reach():
    played = swiss("1>2 3>4 | 1>3 2>5 | 2>6 3>7", "DE")
    assert [standings(played).row(number).rank for number in (1, 2, 3)] == [1, 2, 2]
    (group, rest) = standings(played).explain(2).accounts[0].encounters
    assert [(m.number, m.total, m.missing) for m in group] == [(1, 2, 0), (2, 0, 1), (3, 0, 1)]
    assert [member.number for member in rest] == [2, 3]


def test_direct_encounter_may_be_listed_twice():
    played = event("1>2 | 2>3 | 3>1", tiebreaks=("DE", "RTNG", "DE"))
    players = (Player(1, "A", 1500), Player(2, "B", 1500), Player(3, "C", 1900))
    table = standings(replace(played, players=players))
    assert [(row.number, row.values) for row in table.rows] == [
        (3, (None, 1900, None)),
        (1, (None, 1500, 1)),
        (2, (None, 1500, 2)),
    ]


def test_a_settlement_holds_only_for_exactly_its_tie():
    lots = (Settlement((2, 1), Decider.LOTS),)
    table = standings(event("1=2 | 1>3 | 2>3", settlements=lots))
    assert [(row.number, row.last_rank, row.settled) for row in table.rows] == [
        (2, 1, Decider.LOTS),
        (1, 2, Decider.LOTS),
        (3, 3, None),
    ]
    assert table.explain(1).above.settled is Decider.LOTS
    assert standings(event("1=2 | 1=3 | 2=3", settlements=lots)).row(2).last_rank == 3
    earlier = standings(event("1=2 | 1>3 | 2>3", settlements=lots), after_round=1)
    assert (earlier.row(2).last_rank, earlier.row(2).settled) == (2, None)


def test_a_round_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match="no round 2"):
        standings(event("1>2"), after_round=2)


def test_the_unrated_remove_rating_tiebreaks_unless_there_is_a_stand_in():
    played = swiss("1>2", "aro", "SB")
    assert standings(played).codes == ("SB",)
    with pytest.raises(InputError) as raised:
        check_tiebreaks(played)
    assert (raised.value.code, raised.value.facts) == ("unrated-players", {"tiebreak": "aro"})
    assert standings(replace(played, stand_in_rating=1400)).row(1).tiebreaks["aro"] == 1400


def test_performance_leaves_out_forfeits_and_unrated_opponents():
    players = (Player(1, "A", 1600), Player(2, "B", 1500), Player(3, "C"), Player(4, "D", 2000))
    played = swiss("1=2 | 1>3 | 1+-4", players=players)
    found = standings(played).performance(1)
    assert (found.rating, found.expected, found.scored) == (1500, Fraction(64, 100), 0.5)
    assert (standings(played).performance(3).expected, standings(played).performance(4).rating) == (
        None,
        None,
    )
    assert standings(replace(played, stand_in_rating=1400)).performance(1).games == 2


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [("bh-c1", "BH/C1"), ("ks-l-2", "KS/L-2"), ("KS/L1", "KS/L+1"), ("SB/P/C1", "SB/C1/P")],
)
def test_spellings(typed, spelt):
    assert canonical(typed) == spelt


@pytest.mark.parametrize("typed", ["", "BH/", "BH/C3", "DE/C1", "BH/C1/C2", "BH/C1/M1", "{x}"])
def test_unknown_codes(typed):
    with pytest.raises(InputError) as raised:
        canonical(typed)
    assert raised.value.code == "unknown-tiebreak"
