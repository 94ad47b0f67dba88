"""Has gacrux check fresh events that Tabia paired.

python -m tests.pairing.against_gacrux COUNT SEED [FOLDER]

The reports of events that differ are kept in FOLDER.
"""

import argparse
import io
import json
import runpy
import sys
import tempfile
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from random import Random
from unittest.mock import patch

from pairing.trf import write_trf
from tests.pairing.simulated import as_pairs, stages, varied_event

SIZES = {(4, 10): 30, (11, 24): 42, (25, 50): 21, (51, 80): 6, (81, 160): 1}  # in percent


def fresh_event(seed):
    random = Random(seed)
    size = random.randint(*random.choices(list(SIZES), list(SIZES.values()))[0])
    *_, event = stages(varied_event(random, size, random.randint(3, min(size - 1, 11))), random)
    # A report cannot show a round without a game, and gacrux skips last rounds of only forfeits.
    rounds = list(takewhile(lambda round_: round_.games, event.rounds))
    while rounds and not any(game.result.played for game in rounds[-1].games):
        rounds.pop()
    players = tuple(replace(player, absences=()) for player in event.players)
    return replace(event, players=players, rounds=tuple(rounds))


def differing_rounds(event):
    """The rounds that gacrux would have paired in another way, each with its own pairs."""
    if not event.rounds:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        report, verdict = Path(folder, "event.trf"), Path(folder, "verdict.json")
        report.write_bytes(write_trf(event).encode())
        command = ["pairingchecker", "-c", "-i", str(report), "-o", str(verdict)]
        # Inside this process, because starting gacrux takes longer than most checks.
        with (
            patch.object(sys, "argv", command),
            redirect_stdout(io.StringIO()),
            suppress(SystemExit),
        ):
            runpy.run_module("gacrux.pairingchecker", run_name="__main__")
        answer = json.loads(verdict.read_bytes())
    assert "pairingResult" in answer, f"gacrux refused the report: {answer['status']}"
    rounds = answer["pairingResult"]["roundpairing"]
    assert len(rounds) >= len(event.rounds), "gacrux left rounds unchecked"
    return {
        own["round"]: pairs
        for own, round_ in zip(rounds, event.rounds, strict=False)
        if (pairs := set(map(tuple, own["pairs"]))) != as_pairs(round_)
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("seed", type=int, help="of the first event; the others count up from it")
    parser.add_argument("folder", type=Path, nargs="?")
    arguments = parser.parse_args()
    rounds = differing = 0
    for seed in range(arguments.seed, arguments.seed + arguments.count):
        event = fresh_event(seed)
        rounds += len(event.rounds)
        if found := differing_rounds(event):
            differing += 1
            print(f"seed {seed}, {len(event.players)} players: rounds {[*found]}", flush=True)
            if arguments.folder:
                arguments.folder.mkdir(parents=True, exist_ok=True)
                (arguments.folder / f"{seed}.trf").write_bytes(write_trf(event).encode())
    print(f"{arguments.count} events, {rounds} rounds: {differing} events differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
