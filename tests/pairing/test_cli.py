import json
import subprocess
import sys

import pytest

from pairing.cli import main
from pairing.event import System
from pairing.trf import write_trf
from tests.events import event
from tests.pairing.against_gacrux import fresh_event
from tests.pairing.simulated import plain_event, swiss


@pytest.mark.parametrize(
    ("arguments", "rounds"),
    [
        ("4", "1-4 2-3/4-3 1-2/2-4 3-1"),
        ("3", "1-0 2-3/3-0 1-2/2-0 3-1"),
        ("4 --cycles 2", "1-4 2-3/2-4 3-1/4-3 1-2/4-1 3-2/3-4 2-1/4-2 1-3"),
        ("4 --cycles 2 --plain-order", "1-4 2-3/4-3 1-2/2-4 3-1/4-1 3-2/3-4 2-1/4-2 1-3"),
    ],
)
def test_schedule(arguments, rounds, capsys):
    assert main(["schedule", *arguments.split()]) == 0
    warning = (
        "warning: one colour three games running for players 1, 3. "
        "The Berger table without --plain-order avoids it.\n"
    )
    err = warning if "--plain-order" in arguments else ""
    assert capsys.readouterr() == (rounds.replace("/", "\n") + "\n", err)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["shuffle"], "shuffle"),
        (["schedule", "six"], "six"),
        (["schedule", "-3"], "at least 2 players"),
        (["schedule", "101"], "at most 100 players"),
        (["schedule", "6", "--cycles", "5"], "1 to 4 cycles"),
        (["schedule", "6", "{two}\nlines"], "{two} lines"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


@pytest.mark.parametrize(("players", "status", "out"), [("2", 0, "1-2\n"), ("1", 2, "")])
def test_runs_as_a_module_without_loading_django(players, status, out):
    command = [sys.executable, "-X", "importtime", "-m", "pairing", "schedule", players]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (status, out)
    assert "django" not in run.stderr


@pytest.fixture
def report(tmp_path):
    path = tmp_path / "event.trf"
    path.write_bytes(write_trf(event("1 2>3 | 3 1=2 | 2 3<1")).encode())
    return str(path)


def test_standings_as_json_keep_the_codes_as_typed(report, capsys):
    assert main(["standings", report, "--tiebreaks", "sb,DE", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[1] == {
        "number": 2,
        "name": "Player 2",
        "rank": 1,
        "points": 1.5,
        "tiebreaks": {"sb": 0.75, "DE": None},
    }


def test_standings_as_a_table(report, capsys):
    assert main(["standings", report, "--tiebreaks", "ARO", "--stand-in-rating", "1400"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Rank  No  Name      Points   ARO",
        " 1-2   1  Player 1     1.5  1400",
    ]


@pytest.mark.parametrize(("codes", "cause"), [("BH", "round robin"), ("ARO", "rating"), ("X", "X")])
def test_standings_refuse_unusable_tiebreaks(report, codes, cause, capsys):
    assert main(["standings", report, "--tiebreaks", codes]) == 2
    assert cause in capsys.readouterr().err


def test_standings_of_a_missing_file(tmp_path, capsys):
    assert main(["standings", str(tmp_path / "none.trf")]) == 2
    assert "none.trf" in capsys.readouterr().err


@pytest.fixture
def save(tmp_path):
    def save(event, name="swiss.trf", change=str):
        path = tmp_path / name
        path.write_bytes(change(write_trf(event)).encode())
        return str(path)

    return save


ROUND_1 = "1>3 4<2 5"


def test_pair_prints_the_count_then_the_pairs_and_the_bye(save, capsys):
    assert main(["pair", save(plain_event(7, 5))]) == 0
    assert capsys.readouterr() == ("4\n1 4\n5 2\n3 6\n7 0\n", "")


def test_pair_follows_the_system_of_the_report(save, capsys):
    assert main(["pair", save(plain_event(4, 3, System.SIMPLE_SWISS))]) == 0
    assert capsys.readouterr().out == "2\n1 3\n2 4\n"


def test_pair_prints_the_numbers_of_the_file(save, capsys):
    def reverse_by_rank(text):
        lines = text.splitlines()
        players = [line for line in lines if line.startswith("001")]
        return "\n".join([*(x for x in lines if x not in players), *players[::-1], "XXC rank"])

    assert main(["pair", save(plain_event(3, 3), change=reverse_by_rank)]) == 0
    assert capsys.readouterr().out == "2\n3 2\n1 0\n"


def test_pair_warns_of_a_game_counted_as_a_draw(save, capsys):
    main(["pair", save(swiss("1=3 4<2 5", planned_rounds=3))])
    drawn = capsys.readouterr().out
    assert main(["pair", save(swiss("1?3 4<2 5", planned_rounds=3))]) == 0
    out, err = capsys.readouterr()
    assert out == drawn
    assert "warning: 1-3 in round 1 has no result" in err


@pytest.mark.parametrize(
    ("played", "status", "cause"),
    [
        (swiss("1>2", planned_rounds=3), 1, "meet again"),
        (swiss(ROUND_1, planned_rounds=1), 2, "no round left"),
        (event("1 2>3 | 3 1=2 | 2 3<1"), 2, "round robin"),
    ],
)
def test_pair_refuses_in_one_line(played, status, cause, save, capsys):
    assert main(["pair", save(played)]) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_check_accepts_events_with_absences_and_withdrawals(save, capsys):
    paths = [save(fresh_event(seed), f"{seed}.trf") for seed in range(6)]
    assert main(["check", *paths]) == 0
    assert capsys.readouterr().out.count("rounds agree") == 6


@pytest.mark.parametrize(
    ("rounds", "difference"),
    [
        ("1>3 2>4 5", "round 1: the file has 2-4; the rules give 4-2"),
        ("1>3 5<2 4", "round 1: the file has 5-2 4-0; the rules give 4-2 5-0"),
        ("1>2 | 2>1", "round 2: the file has 2-1; no pairing is legal"),
    ],
)
def test_check_names_what_differs(rounds, difference, save, capsys):
    path = save(swiss(rounds, planned_rounds=3))
    assert main(["check", path]) == 1
    assert capsys.readouterr().out.splitlines()[0] == f"{path}: {difference}"


def test_check_goes_on_after_files_that_it_cannot_use(save, report, tmp_path, capsys):
    missing, good = str(tmp_path / "none.trf"), save(swiss(ROUND_1, planned_rounds=3))
    empty = save(swiss(ROUND_1), "empty.trf", change=lambda text: "")
    assert main(["check", report, missing, empty, good]) == 2
    out, err = capsys.readouterr()
    assert out == f"{good}: 1 of 1 rounds agree\n"
    for path, line in zip([report, missing, empty], err.splitlines(), strict=True):
        assert line.count(path) == 1
