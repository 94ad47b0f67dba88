"""Runs gacrux, the FIDE Technical Commission's program, as an outside judge."""

import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path


def tiebreaks(trf, *codes, swiss=False, after_round=None):
    """gacrux's reading of a report: {starting number: {"Rank": ..., "PTS": ..., code: ...}}."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        path.write_bytes(trf.encode())
        options = ["-s" if swiss else "-p", "-b", "utf-8", "-d", "T", "-t", "PTS", *codes]
        if after_round:
            options += ["-n", str(after_round)]
        run = subprocess.run(
            [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, *options],
            capture_output=True,
            text=True,
            check=False,
            timeout=60,
        )
    assert run.stdout.startswith("StartNo"), f"gacrux refused the report: {run.stdout}{run.stderr}"
    (_, *columns), *rows = (line.split("\t") for line in run.stdout.strip().splitlines())
    return {
        int(number): dict(zip(columns, map(_value, values), strict=True))
        for number, *values in rows
    }


def _value(text):
    return None if text == "-0" else Fraction(text)
