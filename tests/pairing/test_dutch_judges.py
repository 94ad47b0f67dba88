"""The Dutch engine before two judges: the rules taken literally, and gacrux."""

import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from pairing.cli.check import before_round
from pairing.event import Game
from pairing.swiss import NoPairing, pair, pair_least_harmful
from pairing.trf import read_trf
from tests.pairing import literal_dutch
from tests.pairing.against_gacrux import differing_rounds, fresh_event
from tests.pairing.simulated import (
    as_pairs,
    pair_with_unfair_colours,
    plain_event,
    stages,
    varied_event,
)


def small_positions(seed):
    """They go on past rounds with no legal pairing, which makes for awkward histories."""
    random = Random(seed)
    start = varied_event(random, random.randint(3, 10), random.randint(3, 8))
    pairer = pair_least_harmful if seed % 4 else pair_with_unfair_colours
    return [*stages(start, random, pairer)][:-1]


def engine_pairs(event):
    try:
        return as_pairs(pair(event).round)
    except NoPairing:
        return None


@pytest.mark.parametrize("seed", range(40))
def test_the_engine_agrees_with_the_literal_rules(seed):
    for event in small_positions(seed):
        assert engine_pairs(event) == literal_dutch.pair(event), f"after {len(event.rounds)} rounds"


def test_the_literal_rules_reproduce_the_reference_events():
    if not (folder := os.environ.get("TABIA_REFERENCE_DATA")):
        pytest.skip("TABIA_REFERENCE_DATA is not set")
    paths = sorted(Path(folder, "dutch").glob("p00*.trf"))
    assert paths
    for path in paths:
        event = read_trf(path.read_bytes()).event
        for number, round_ in enumerate(event.rounds, 1):
            assert literal_dutch.pair(before_round(event, number)) == as_pairs(round_), path.name


@pytest.mark.parametrize("seed", range(12))
def test_gacrux_accepts_fresh_events(seed):
    event = fresh_event(seed)
    assert event.rounds
    assert differing_rounds(event) == {}


@pytest.mark.parametrize("change", ["colours", "opponents"])
def test_gacrux_notices_a_changed_pairing(change):
    *_, event = stages(plain_event(12, 3), Random(1))
    *earlier, last = event.rounds
    a, b, *others = last.games
    changed = {
        "colours": (Game(a.black, a.white, a.result), b),
        "opponents": (replace(a, black=b.black), replace(b, black=a.black)),
    }[change]
    event = replace(event, rounds=(*earlier, replace(last, games=(*changed, *others))))
    assert differing_rounds(event) == {3: as_pairs(last)}
