"""Pairs the large events with both engines: python -m tests.benchmarks.pairing [--keep FILE]

Each round is a whole process, timed by the processor, which is steadier than a clock on a busy
machine. gacrux takes minutes, so `--keep` stores its measurements and uses them again.
"""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from pairing.trf import read_trf, write_trf
from tests.recorded_rounds import before_round, pairs_of

ROOT = Path(__file__).parents[2]
EVENTS = ROOT / "tests/data/large"
OURS = ["pairing", "pair"]
GACRUX = ["gacrux.pairingchecker", "-p", "-m", "dutch", "-d", "T", "-i"]
LARGE = 400  # the ratio must hold over all rounds of events of this many players or more
RATIO = 10
MEGABYTES = 300
REPEATS = 3


def run(engine, path, expected):
    """Seconds and megabytes, once the answer is known to be right."""
    command = [sys.executable, "-m", *engine, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        lines = process.stdout.read().strip().splitlines()
        _, _, usage = os.wait4(process.pid, 0)
    if {tuple(map(int, line.split())) for line in lines[1:]} != expected:
        sys.exit(f"{engine[0]} did not reproduce {path.name}")
    bytes_ = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, bytes_ / 2**20


def problems(source, folder):
    event = read_trf(source.read_bytes()).event
    for number, round_ in enumerate(event.rounds, 1):
        path = Path(folder, f"{source.stem}-{number}.trf")
        path.write_bytes(write_trf(before_round(event, number)).encode())
        yield path, pairs_of(round_)


def measure(source, kept):
    """Our seconds, gacrux's seconds and our megabytes, for each round."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for path, expected in problems(source, folder):
            if path.stem not in kept:
                kept[path.stem] = run(GACRUX, path, expected)[0]
            seconds, megabytes = min(run(OURS, path, expected) for _ in range(REPEATS))
            rows.append((seconds, kept[path.stem], megabytes))
    return rows


def table_row(name, rows):
    ours, theirs, memory = zip(*rows, strict=True)
    lowest = min(slow / fast for fast, slow, _ in rows)
    return (
        f"| {name} | {sum(ours):.2f} s | {sum(theirs):.1f} s | {sum(theirs) / sum(ours):.1f} "
        f"| {lowest:.1f} | {max(ours):.2f} s | {max(memory):.0f} MB |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    keep = parser.parse_args().keep
    compileall.compile_dir(ROOT / "pairing", quiet=1)  # as installing a package does
    kept = json.loads(keep.read_text()) if keep and keep.exists() else {}
    lines = [
        "| Event | Tabia | gacrux | Ratio | Lowest ratio of a round | Slowest round | Memory |",
        "|---|---:|---:|---:|---:|---:|---:|",
    ]
    rounds = {path.stem: measure(path, kept) for path in sorted(EVENTS.glob("*.trf"))}
    large = [row for name, rows in rounds.items() if int(name[1:5]) >= LARGE for row in rows]
    lines += [table_row(name, rows) for name, rows in rounds.items()]
    lines.append(table_row(f"All from {LARGE} players", large))
    met = sum(theirs for _, theirs, _ in large) >= RATIO * sum(
        ours for ours, _, _ in large
    ) and all(
        ours <= theirs and memory < MEGABYTES
        for rows in rounds.values()
        for ours, theirs, memory in rows
    )
    if keep:
        keep.write_text(json.dumps(kept))
    lines.append(
        f"\n{RATIO} times as fast from {LARGE} players, never slower, under {MEGABYTES} MB: {met}."
    )
    sys.stdout.write("\n".join(lines) + "\n")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
