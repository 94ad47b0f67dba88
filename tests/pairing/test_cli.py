import subprocess
import sys

import pytest

from pairing.cli import main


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
