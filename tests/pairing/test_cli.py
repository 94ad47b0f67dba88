import json
import subprocess
import sys

import pytest

from pairing.cli import main
from pairing.trf import write_trf
from tests.events import event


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
    assert capsys.readouterr() == (rounds.replace("/", "\n") + "\n", "")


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
