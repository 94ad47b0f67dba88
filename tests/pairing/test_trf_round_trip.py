"""Export, then import."""

import json
from dataclasses import replace
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairing.errors import InputError
from pairing.event import (
    Bye,
    ByeKind,
    Colour,
    Decider,
    Details,
    Event,
    Forbidden,
    Game,
    Player,
    Result,
    Round,
    Scoring,
    Settlement,
    System,
)
from pairing.scorecards import scorecards
from pairing.trf import read_trf, write_trf
from tests import gacrux
from tests.events import THREE_ONE_NIL, round_robin
from tests.reference import reference_data

HALF = Fraction(1, 2)
SCORINGS = [
    Scoring(),
    THREE_ONE_NIL,
    Scoring(pairing_bye=HALF),
    Scoring(Fraction(3), Fraction(2), Fraction(1), HALF),
    Scoring(Fraction(50), HALF),
]
ASKED = [ByeKind.ZERO, ByeKind.HALF, ByeKind.FULL]
RESULTS = st.sampled_from([*Result, None])
quick = settings(derandomize=True, deadline=None, max_examples=60)


@st.composite
def swisses(draw):
    numbers = sorted(draw(st.sets(st.integers(1, 30), min_size=2, max_size=8)))
    rounds = []
    for day in range(1, draw(st.integers(1, 5))):
        order = draw(st.permutations(numbers))
        seated = 2 * draw(st.integers(1, len(order) // 2))
        games = [Game(*order[i : i + 2], draw(RESULTS)) for i in range(0, seated, 2)]
        kinds = st.sampled_from([ByeKind.PAIRING, ByeKind.HALF, ByeKind.FULL, None])
        byes = [Bye(n, kind) for n in sorted(order[seated:]) if (kind := draw(kinds))]
        rounds.append(Round(tuple(games), tuple(byes), date(2026, 3, day)))
    coming = range(len(rounds) + 1, 7)
    players = []
    for number in numbers:
        withdrawn = draw(st.booleans())
        asked = draw(st.dictionaries(st.sampled_from(coming), st.sampled_from(ASKED)))
        player = Player(
            number,
            draw(st.sampled_from(["Ødegård, Åse", "李明", "Berg"])),
            draw(st.none() | st.integers(1, 2900)),
            draw(st.sampled_from(["", "GM", "WFM"])),
            born=draw(st.sampled_from(["", "1988", "1988-04", "1988-04-12"])),
            absences=() if withdrawn else tuple(sorted(asked.items())),
            withdrawn=withdrawn,
            virtual_points=draw(st.sampled_from([(), (1, 1, HALF), (0, HALF)])),
        )
        players.append(player)
    pair = tuple(numbers[:2])
    return Event(
        "Spring open",
        draw(st.sampled_from([System.DUTCH, System.SIMPLE_SWISS])),
        tuple(players),
        tuple(rounds),
        draw(st.sampled_from(SCORINGS)),
        ("DE", "BH/C1", "DE"),
        details=Details("Oslo", "NOR", date(2026, 3, 1), None, "Dahl", ("A", "B"), "90+30"),
        stand_in_rating=draw(st.sampled_from([None, 1400])),
        settlements=draw(st.sampled_from([(), (Settlement(pair[::-1], Decider.LOTS),)])),
        planned_rounds=6,
        first_colour=draw(st.sampled_from([None, *Colour])),
        forbidden=draw(st.sampled_from([(), (Forbidden(pair),), (Forbidden(pair, 2, 3),)])),
    )


def without_boards(event):
    rounds = tuple(replace(round_, games=frozenset(round_.games)) for round_ in event.rounds)
    return replace(event, rounds=rounds)


def points(event):
    return {number: card.points for number, card in scorecards(event).items()}


@quick
@given(swisses())
def test_a_swiss_survives(event):
    report = read_trf(write_trf(event).encode())
    assert without_boards(report.event) == without_boards(event)
    assert report.warnings == ()


@quick
@given(swisses())
def test_trf_16_keeps_games_scoring_and_acceleration(event):
    text = write_trf(event, version=16, ascii_names=True)
    report = read_trf(text.encode("ascii"))
    assert not {line[:3] for line in text.splitlines()} & {"142", "162", "192", "240", "250", "###"}
    assert without_boards(report.event).rounds == without_boards(event).rounds
    for name in ("system", "scoring", "first_colour", "planned_rounds", "details"):
        assert getattr(report.event, name) == getattr(event, name)
    assert [p.virtual_points for p in report.event.players] == [
        p.virtual_points for p in event.players
    ]
    assert report.warnings == ()


@quick
@given(
    st.integers(2, 9),
    st.integers(1, 4),
    st.lists(RESULTS, max_size=40),
    st.sampled_from([0, HALF, 1, 2]),
)
def test_a_round_robin_survives(size, cycles, results, rest):
    scoring = Scoring(rest=Fraction(rest) * (size % 2))
    event = round_robin(size, results, cycles=cycles, scoring=scoring, tiebreaks=("SB",))
    report = read_trf(write_trf(event))
    assert (report.event, report.warnings) == (event, ())
    assert points(read_trf(write_trf(event, version=16)).event) == points(event)


UNDER_WAY = Event(
    "Open",
    System.DUTCH,
    (
        Player(1, "Берг, Анна", 2100, virtual_points=(Fraction(1), HALF)),
        Player(2, "Straße", 2000, absences=((3, ByeKind.HALF), (4, ByeKind.ZERO))),
        Player(3, "Łęcki", 1900, withdrawn=True),
        *(Player(number, "Dahl", 1800) for number in (4, 5)),
    ),
    (
        Round((Game(1, 3, Result.WHITE_WINS), Game(4, 2, Result.DRAW)), (Bye(5, ByeKind.PAIRING),)),
        Round((Game(5, 1, Result.BLACK_WINS), Game(2, 3, Result.WHITE_WINS_BY_FORFEIT))),
    ),
    details=Details(time_control="15 min + 10 s"),
    planned_rounds=4,
    first_colour=Colour.WHITE,
    forbidden=(Forbidden((4, 5)),),
)


# In TRF-16, gacrux skips XXS and BB* and knows only the usual scoring systems.
@pytest.mark.parametrize(
    ("version", "scoring"),
    [(2026, THREE_ONE_NIL), (2026, SCORINGS[-1]), (16, THREE_ONE_NIL), (16, SCORINGS[2])],
)
def test_gacrux_reads_a_swiss_under_way(version, scoring):
    event = replace(UNDER_WAY, scoring=scoring)
    judged = gacrux.tiebreaks(write_trf(event, version=version), swiss=True)
    assert {n: judged[n]["PTS"] for n in (1, 4, 5)} == {n: points(event)[n] for n in (1, 4, 5)}


def test_a_score_too_wide_for_its_column():
    event = round_robin(4, [Result.WHITE_WINS] * 4 + [Result.DRAW] * 2, scoring=SCORINGS[-1])
    assert points(event)[1] == Fraction(201, 2)
    assert points(read_trf(write_trf(event)).event) == points(event)
    assert {n: row["PTS"] for n, row in gacrux.tiebreaks(write_trf(event)).items()} == points(event)


def test_ascii_names():
    players = read_trf(write_trf(UNDER_WAY, ascii_names=True)).event.players
    assert [player.name for player in players[:3]] == ["Berg, Anna", "Strasse", "Lecki"]


@pytest.mark.parametrize(
    ("words", "codes"),
    [
        ("90+30", ["222 5400+30"]),
        ("15 min + 10 s", ["222 900+10"]),
        ("40/6000+30:900+30", ["222 40/6000+30:900+30"]),
        ("180+2", []),
        ("40/90+30", []),
        ("rapid", []),
    ],
)
def test_time_control(words, codes):
    text = write_trf(replace(UNDER_WAY, details=Details(time_control=words)))
    assert [line for line in text.splitlines() if line.startswith("222")] == codes


def test_real_reports_have_the_points_that_they_state():
    folder = reference_data("real-trf")
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        if "refuse" in expected:
            with pytest.raises(InputError, match=expected["refuse"]):
                read_trf((folder / name).read_bytes())
            continue
        found = list(points(read_trf((folder / name).read_bytes()).event).values())
        assert len(found) == expected["players"], name
        assert found == expected.get("points", found), name


@pytest.mark.parametrize("folder", ["real-trf", "dutch", "large", "tiebreaks"])
def test_reference_reports_survive(folder):
    paths = [path for path in reference_data(folder).rglob("*.trf") if "team" not in path.name]
    assert paths
    for path in paths:
        first = read_trf(path.read_bytes())
        assert folder == "real-trf" or not first.warnings, path
        again = read_trf(write_trf(first.event))
        assert again.event == replace(
            first.event, tiebreaks=first.event.tiebreaks or again.event.tiebreaks
        ), path
        assert not again.warnings, path
