"""Tie-breaks against outside answers: stored ones, FIDE's exercise, and gacrux on new events."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from pairing.event import Scoring
from pairing.standings import standings
from pairing.trf import read_trf
from tests import tiebreak_events as events
from tests.events import THREE_ONE_NIL

FOLDERS = [Path(__file__).parents[1] / "data" / "tiebreaks"]
if more := os.environ.get("TABIA_REFERENCE_DATA"):
    FOLDERS.append(Path(more, "tiebreaks"))
STORED = [
    pytest.param(folder / name, expected, id=name)
    for folder in FOLDERS
    for name, expected in json.loads((folder / "expected.json").read_text()).items()
]


def rows(event, *codes):
    return sorted(standings(replace(event, tiebreaks=codes)).rows, key=lambda row: row.number)


@pytest.mark.parametrize(("path", "expected"), STORED)
def test_stored_values_and_ranks(path, expected):
    event = read_trf(path.read_bytes()).event
    found = rows(event, *expected["values"])
    assert [row.points for row in found] == expected["points"]
    for code, values in expected["values"].items():
        rounded = pytest.approx(values, abs=0.0051) if code == "AOB" else values
        assert [row.tiebreaks[code] for row in found] == rounded, code
    for codes, ranks in expected["ranks"].items():
        assert [row.rank for row in rows(event, *codes.split(","))] == ranks, codes


@pytest.mark.parametrize(
    ("number", "values"),
    [
        (4, (14, 11.5, 9.25, 7.75, 2081, 2168)),
        (11, (12.5, 11, 4.75, 3.25, 1776, 1763)),
        (12, (11.5, 9.5, 4, 4, 1250, 1250)),
        (14, (11, 9, 4.5, 3, 1925, 1942)),
    ],
)
def test_fides_exercise(number, values):
    found = rows(events.fide_exercise(), "BH", "BH-C1", "SB", "sb-c1", "TPR", "PTP")
    assert found[number - 1].values == values


@pytest.mark.parametrize(
    "codes",
    [("DE", *events.BUCHHOLZ, *events.ANY_SYSTEM), events.FORFEITS, events.FORE],
    ids=["plain", "forfeits", "fore"],
)
@pytest.mark.parametrize(
    ("size", "rounds", "scoring", "after"),
    [(12, 7, Scoring(), None), (21, 6, THREE_ONE_NIL, None), (17, 8, Scoring(), 4)],
)
def test_gacrux_agrees_on_a_swiss(size, rounds, scoring, after, codes):
    event = events.random_swiss(size, size, rounds, scoring=scoring)
    assert events.differences_from_gacrux(event, codes, after) == []


@pytest.mark.parametrize(("size", "cycles"), [(9, 1), (6, 2)])
def test_gacrux_agrees_on_a_round_robin(size, cycles):
    event = events.random_round_robin(size, size, cycles)
    assert events.differences_from_gacrux(event, ("DE", *events.ANY_SYSTEM)) == []
