import json
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pytest

from pairing.errors import InputError
from pairing.event import Bye, ByeKind
from pairing.round_robin import schedule

TABLES = json.loads((Path(__file__).parents[1] / "data/round-robin-tables.json").read_text())


def pairs(round_):
    return [[game.white, game.black] for game in round_.games]


@pytest.mark.parametrize("size", TABLES["berger"])
def test_published_berger_table(size):
    assert [pairs(round_) for round_ in schedule(int(size))] == TABLES["berger"][size]["rounds"]


@pytest.mark.parametrize("size", TABLES["berger"])
def test_odd_field_uses_the_next_table_up(size):
    published = TABLES["berger"][size]["rounds"]
    for round_, (top_board, *others) in zip(schedule(int(size) - 1), published, strict=True):
        assert pairs(round_) == others
        assert round_.byes == (Bye(min(top_board), ByeKind.REST),)


@pytest.mark.parametrize(
    ("cycles", "sizes"),
    [(1, range(2, 101)), (2, range(2, 101)), (3, range(2, 31)), (4, [*range(2, 31), 99, 100])],
)
def test_everyone_meets_and_colours_are_fair(cycles, sizes):
    for size in sizes:
        field = list(range(1, size + 1))
        meetings, colours = Counter(), defaultdict(str)
        for round_ in schedule(size, cycles=cycles):
            seated = [bye.player for bye in round_.byes]
            for white, black in pairs(round_):
                seated += [white, black]
                meetings[min(white, black), max(white, black)] += 1
                colours[white] += "w"
                colours[black] += "b"
            assert sorted(seated) == field
        assert dict(meetings) == dict.fromkeys(combinations(field, 2), cycles)
        for run in colours.values():
            assert abs(run.count("w") - run.count("b")) == len(run) % 2, size
            assert "www" not in run, size
            assert "bbb" not in run, size


@pytest.mark.parametrize(
    ("players", "cycles", "code"),
    [
        (1, 1, "too-few-players"),
        (101, 1, "too-many-players"),
        (6, 0, "cycles-out-of-range"),
        (6, 5, "cycles-out-of-range"),
    ],
)
def test_limits(players, cycles, code):
    with pytest.raises(InputError) as raised:
        schedule(players, cycles=cycles)
    assert raised.value.code == code
