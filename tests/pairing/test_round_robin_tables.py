"""What is claimed of each table, board order and order of rounds."""

import json
from collections import Counter, defaultdict
from itertools import combinations, pairwise, permutations
from pathlib import Path

import pytest

from pairing.cli import main
from pairing.cli import schedule as command
from pairing.errors import InputError
from pairing.event import Bye, ByeKind, Game, Round
from pairing.round_robin import BoardOrder, Table, colour_reversals, schedule, splice, three_running
from tests.events import event

PUBLISHED = json.loads((Path(__file__).parents[1] / "data/round-robin-tables.json").read_text())
SIZES, EVEN = range(3, 61), range(4, 61, 2)
BERGER, PORTER, CRENSHAW = Table
every_table = pytest.mark.parametrize("table", Table)


def pairs(round_):
    return [[game.white, game.black] for game in round_.games]


def colours(rounds):
    had = defaultdict(str)
    for round_ in rounds:
        for game in round_.games:
            had[game.white] += "w"
            had[game.black] += "b"
    return had


def boards(round_):
    return {n: board for board, pair in enumerate(pairs(round_), 1) for n in pair}


def by_rule(table, sizes):
    return [size for size in sizes if table != CRENSHAW or size > 6]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("porter", {"table": PORTER}),
        ("crenshaw", {"table": CRENSHAW}),
        ("porter_double", {"table": PORTER, "cycles": 2, "plain_order": True}),
    ],
)
def test_published_tables(name, options):
    for size, published in PUBLISHED[name].items():
        assert list(map(pairs, schedule(int(size), **options))) == published["rounds"]


def test_published_first_rounds_by_board_number():
    for size, published in PUBLISHED["porter_round_one"].items():
        first = schedule(int(size), table=PORTER, boards=BoardOrder.BOARD_NUMBER)[0]
        assert pairs(first) == published["by_board_number"]


@every_table
def test_one_cycle(table):
    for size in SIZES:
        rounds = schedule(size, table=table)
        met = sorted(tuple(sorted(pair)) for round_ in rounds for pair in pairs(round_))
        assert met == list(combinations(range(1, size + 1), 2))
        assert three_running(rounds) == ()
        had = colours(rounds)
        assert {abs(run.count("w") - run.count("b")) for run in had.values()} == {1 - size % 2}
        if not by_rule(table, [size]):
            continue
        for number, run in had.items():
            assert sum(a == b for a, b in pairwise(run)) <= 1 - size % 2
            assert size % 2 or (run.count("w") > run.count("b")) == (number <= size // 2)
        doubled = {number: run[:2] for number, run in had.items() if run[0] == run[1]}
        opens_twice = table == BERGER and size % 2 == 0
        assert doubled == ({1: "ww", size // 2 + 1: "bb"} if opens_twice else {})


def test_in_porter_black_follows_the_highest_number():
    for size in EVEN:
        for before, after in pairwise(schedule(size, table=PORTER)):
            assert min(pairs(before)[0]) in [game.black for game in after.games]


@every_table
def test_opponents_and_colours_follow_from_the_numbers(table):
    for size in by_rule(table, EVEN):
        rounds = schedule(size, table=table)
        for number, round_ in enumerate(rounds[::-1] if table == CRENSHAW else rounds, 1):
            for white, black in pairs(round_):
                low, high = sorted((white, black))
                assert (low + (low if high == size else high) - number - 1) % (size - 1) == 0
                if high == size:
                    assert (white == low) == (low <= size // 2)
                else:
                    assert (white == low) == ((high - low) % 2 != (table == PORTER))


@every_table
def test_boards_and_reversed_colours_change_nothing_else(table):
    for size in (2, 3, 4, 5, 6, 9, 10, 16, 22):
        usual = schedule(size, table=table, cycles=3)
        for order in BoardOrder:
            other = schedule(size, table=table, cycles=3, boards=order, reversed_colours=True)
            assert [(sorted(pair[::-1] for pair in pairs(r)), r.byes) for r in other] == [
                (sorted(pairs(r)), r.byes) for r in usual
            ]


@every_table
def test_sequential_boards(table):
    for size in by_rule(table, EVEN):
        visits = Counter(seat for r in schedule(size, table=table) for seat in boards(r).items())
        assert visits.pop((size, 1)) == size - 1
        assert all(count == min(board, 2) for (_, board), count in visits.items())


@every_table
def test_by_board_number_nobody_moves_more_than_one_board(table):
    for size in by_rule(table, SIZES):
        rounds = schedule(size, table=table, boards=BoardOrder.BOARD_NUMBER)
        for before, after in pairwise(map(boards, rounds)):
            assert all(abs(before[n] - after[n]) <= 1 for n in before.keys() & after)
            assert size % 2 or after[size] == 1


@every_table
def test_min_moves(table):
    for size in by_rule(table, SIZES):
        half = (size + 1) // 2
        rounds = schedule(size, table=table, boards=BoardOrder.MIN_MOVES)
        expected = [0] * (half - 1) + [1] * (half - 2)
        if size % 2 == 0:
            expected = [0] * half + [1] * (half - 1) + [half - 1]
        for before, after in pairwise(map(boards, rounds)):
            assert sorted(abs(before[n] - after[n]) for n in before.keys() & after) == expected


@every_table
def test_court_balanced(table):
    for size in SIZES:
        rounds = schedule(size, table=table, boards=BoardOrder.COURT_BALANCED)
        most = max(Counter(seat for r in rounds for seat in boards(r).items()).values())
        assert most in ((3, 4) if size in (4, 22, 28, 34, 40, 46, 52, 58) else (2,)), size


@every_table
@pytest.mark.parametrize("cycles", [2, 3, 4])
def test_cycles_avoid_three_of_a_colour(table, cycles):
    for size in [2, *SIZES, 99, 100]:
        rounds = schedule(size, table=table, cycles=cycles)
        assert bool(three_running(rounds)) == ((table, size) == (CRENSHAW, 6)), size
        once = [round_.games for round_ in schedule(size, table=table)]
        assert rounds[0].games == once[0]
        for cycle in range(cycles):
            own = rounds[cycle * len(once) :][: len(once)]
            firsts = {(r.games[0].white, r.games[0].black)[:: (-1) ** cycle] for r in own}
            assert firsts == {(games[0].white, games[0].black) for games in once}


@every_table
def test_plain_order_makes_three_of_a_colour_in_even_fields(table):
    for size in SIZES:
        found = three_running(schedule(size, table=table, cycles=2, plain_order=True))
        assert bool(found) == (size % 2 == 0 or (table, size) == (CRENSHAW, 5))
        if found and by_rule(table, [size]):
            assert found == ((size // 2, size - 1) if table == PORTER else (1, size // 2 + 1))


@every_table
def test_which_rounds_a_double_exchanges(table):
    for size in SIZES:
        plain = list(schedule(size, table=table, cycles=2, plain_order=True))
        one, two = plain[: len(plain) // 2], plain[len(plain) // 2 :]
        fide = [*one[:-2], one[-1], one[-2], *two]
        expected = fide if table == BERGER else [*one, two[1], two[0], *two[2:]]
        if (table, size) == (CRENSHAW, 5):
            expected = one + [two[number - 1] for number in (2, 4, 1, 3, 5)]
        assert list(schedule(size, table=table, cycles=2)) == expected
        assert table == BERGER or size % 2 or three_running(fide)


def test_crenshaw_for_six_has_no_good_second_cycle():
    plain = schedule(6, table=CRENSHAW, cycles=2, plain_order=True)
    for second in permutations(plain[5:]):
        assert second[0] == plain[-1] or three_running(plain[:5] + second)


def test_three_running_passes_over_rests_and_forfeits():
    assert three_running(event("1>2 | 1 | 1=3 | 4+-1 | 1?5").rounds) == (1,)
    assert three_running(event("1>2 | 1+-3 | 1=4").rounds) == ()


@every_table
def test_vacant_numbers(table):
    for size in (3, 5, 9):
        for order in BoardOrder:
            options = {"table": table, "boards": order, "cycles": 2}
            assert schedule(size + 1, vacant=[size + 1], **options) == schedule(size, **options)
    rounds = schedule(22, table=table, vacant=[4, 17])
    for sparse, full in zip(rounds, schedule(22, table=table), strict=True):
        assert pairs(sparse) == [pair for pair in pairs(full) if not {4, 17} & set(pair)]
        resting = {Bye(n, ByeKind.REST) for n in boards(full).keys() - boards(sparse) - {4, 17}}
        assert set(sparse.byes) == resting


@every_table
@pytest.mark.parametrize("newcomers", [1, 2])
@pytest.mark.parametrize("reversed_colours", [False, True])
def test_a_splice_keeps_round_one(table, newcomers, reversed_colours):
    for size in [2, *EVEN]:
        old = schedule(size, table=table, reversed_colours=reversed_colours)[0]
        new = splice(size, newcomers, table=table, reversed_colours=reversed_colours)
        first = schedule(size + newcomers, table=table, reversed_colours=new.reversed_colours)[0]
        kept = {Game(new.numbers[game.white], new.numbers[game.black]) for game in old.games}
        assert new.size == size + 2
        if newcomers == 2:
            assert set(first.games) == kept | {Game(*new.newcomers)}
        else:
            assert (set(first.games), first.byes) == (kept, (Bye(*new.newcomers, ByeKind.REST),))


def test_porters_own_splices():
    two, one = splice(10, 2, table=PORTER), splice(10, 1, table=PORTER)
    assert (two.newcomers, [two.numbers[n] for n in (1, 10, 6, 5)]) == ((9, 4), [1, 12, 7, 6])
    assert (one.newcomers, [one.numbers[n] for n in (1, 10, 6, 5)]) == ((1,), [6, 7, 2, 11])


def test_published_reversals():
    for size, published in PUBLISHED["crenshaw_reversals"].items():
        for leaver, games in published["withdrawn"].items():
            assert sorted(map(list, colour_reversals(int(size), int(leaver)))) == sorted(games)


def test_reversals_level_the_colours_in_the_last_three_rounds():
    for size in EVEN:
        rounds = schedule(size, table=CRENSHAW)
        games = {game for round_ in rounds for game in round_.games}
        late = {game for round_ in rounds[-3 if size > 6 else -1 :] for game in round_.games}
        for leaver in range(1, size + 1):
            after = {Game(*pair) for pair in colour_reversals(size, leaver)}
            before = {Game(game.black, game.white) for game in after}
            assert before <= late
            left = [g for g in games - before | after if leaver not in (g.white, g.black)]
            assert all(r.count("w") == r.count("b") for r in colours([Round(left)]).values())


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: schedule(6, vacant=[7]), "number-not-in-table"),
        (lambda: schedule(3, vacant=[1, 2]), "too-few-players"),
        (lambda: splice(7, 1), "odd-table"),
        (lambda: splice(8, 3), "newcomers-out-of-range"),
        (lambda: splice(100, 1), "too-many-players"),
        (lambda: colour_reversals(7, 1), "odd-table"),
        (lambda: colour_reversals(8, 0), "number-not-in-table"),
    ],
)
def test_refusals(call, code):
    with pytest.raises(InputError) as raised:
        call()
    assert raised.value.code == code


def test_the_command_offers_every_option():
    assert (tuple(Table), tuple(BoardOrder)) == (command.TABLES, command.BOARD_ORDERS)


@pytest.mark.parametrize(
    ("options", "third_round"),
    [
        ("--boards board-number", "2-8 6-5 1-3 7-4"),
        ("--boards court-balanced", "7-4 1-3 2-8 6-5"),
        ("--reversed", "8-2 3-1 4-7 5-6"),
    ],
)
def test_command(options, third_round, capsys):
    assert main(["schedule", "8", "--table", "porter", *options.split()]) == 0
    out, err = capsys.readouterr()
    assert (out.splitlines()[2], err) == (third_round, "")


def test_the_command_warns_of_three_of_a_colour(capsys):
    assert main(["schedule", "6", "--table", "crenshaw", "--cycles", "2"]) == 0
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 10
    assert err.startswith("warning: one colour three games running for player 4.")
