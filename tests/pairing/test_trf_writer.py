from dataclasses import replace
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pairing.errors import InputError
from pairing.event import Details, Game, Player, Result, Round, Scoring
from pairing.standings import standings
from pairing.trf import write_trf
from tests import gacrux
from tests.events import THREE_ONE_NIL, event, round_robin

FINISHED = "1 2>3 | 3 1=2 | 2 3-+1"
UNFINISHED = "1 2>3 | 3 1?2 | 2 3?1"
HOSTILE = "Åse\r\n001    9 \u2028\x85\x00 Ødegård " + "x" * 200


def records(played, code):
    return [line for line in write_trf(played).splitlines() if line.startswith(code)]


def with_name(name):
    players = (Player(1, name), Player(2, "Berg"))
    return event("1>2", name=name, players=players, details=Details(city=name, deputies=(name,)))


def test_player_columns():
    player = Player(1, "Berg, Anna", 2105, "WFM", "w", "NOR", "1503014", "1988-04")
    line = records(event("1>2 | 2?1", players=(player, Player(2, "Dahl"))), "001")[0]
    assert line[:47] == "001    1 wWFM Berg, Anna".ljust(47)
    assert line[47:] == " 2105 NOR     1503014 1988/04/00  1.0    1     2 w 1     2 b  "


def test_dates_and_an_unrated_game():
    day = date(2026, 3, 5)
    rounds = (Round((Game(1, 2, Result.WHITE_WINS, rated=False),), date=day),)
    played = replace(event("1>2"), rounds=rounds, details=Details(starts=day))
    assert records(played, "042") == ["042 2026/03/05"]
    assert records(played, "132")[0][91:] == "26/03/05"
    assert [line[91:] for line in records(played, "001")] == ["   2 w W", "   1 b L"]


@pytest.mark.parametrize(
    ("played", "kind"),
    [
        (round_robin(5), "FIDE_ROUNDROBIN"),
        (round_robin(6, cycles=2), "FIDE_DOUBLEROUNDROBIN"),
        (event("2>1"), "CUSTOM_ROUNDROBIN"),
    ],
)
def test_type_of_event(played, kind):
    assert records(played, "192") == [f"192 {kind}"]


READABLE = {
    "finished": event(FINISHED),
    "unfinished": event(UNFINISHED),
    "not begun": round_robin(4),
    "out of order": event("1?4 2>3 | 4?3 1?2 | 2=4 3?1"),
    "3-1-0": event(FINISHED, scoring=THREE_ONE_NIL),
    "3-2-1": event(UNFINISHED, scoring=Scoring(Fraction(3), Fraction(2), Fraction(1))),
    "rest as a draw": event(FINISHED, scoring=Scoring(rest=Fraction(1, 2))),
    "rest as a win": event(UNFINISHED, scoring=replace(THREE_ONE_NIL, rest=Fraction(3))),
    "rest of its own value": event(FINISHED, scoring=replace(THREE_ONE_NIL, rest=Fraction(2))),
    "three-digit score": event("1>2 | 2<1", scoring=Scoring(win=Fraction(60))),
    "hostile names": with_name(HOSTILE),
}


@pytest.mark.parametrize("case", READABLE)
def test_gacrux_reads_the_same_points(case):
    judged = gacrux.tiebreaks(write_trf(READABLE[case]))
    assert {number: row["PTS"] for number, row in judged.items()} == {
        row.number: row.points for row in standings(READABLE[case]).rows
    }


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text())
@example(HOSTILE)
def test_text_never_adds_a_record_or_moves_a_column(name):
    report = write_trf(with_name(name))
    assert len(report.splitlines()) == report.count("\r\n")
    assert [line[80:] for line in records(with_name(name), "001")] == [
        " 1.0    1     2 w 1",
        " 0.0    2     1 b 0",
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"scoring": Scoring(win=Fraction(1, 3))},
        {"players": (Player(1, "Berg", 12345), Player(2, "Dahl"))},
    ],
)
def test_a_number_is_never_cut_to_fit(options):
    with pytest.raises(InputError, match="does not fit"):
        write_trf(event("1>2", **options))
