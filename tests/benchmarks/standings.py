"""Times the default Swiss standings: python -m tests.benchmarks.standings"""

import resource
import sys
import time
from statistics import median

from pairing.standings import default_tiebreaks, standings
from pairing.trf import read_trf, write_trf
from tests import gacrux
from tests.tiebreak_events import random_swiss

SIZES = (100, 1000)
ROUNDS = 9
GROWTH = 12


def processor_time():
    """Ours and that of finished child processes: steadier than a clock on a busy machine."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best(repeats, task):
    times = []
    for _ in range(repeats):
        start = processor_time()
        task()
        times.append(1000 * (processor_time() - start))
    return min(times)


def growth_of(small, large):
    """The sizes take turns, so that a slow spell of the machine hits both alike."""
    return median(
        best(1, lambda: standings(large)) / best(1, lambda: standings(small)) for _ in range(51)
    )


def measure(event):
    trf, codes = write_trf(event), default_tiebreaks(event.system)
    return (
        best(15, lambda: standings(event)),
        best(3, lambda: standings(read_trf(trf).event)),
        best(3, lambda: gacrux.tiebreaks(trf, *codes, swiss=True)),
    )


def main():
    events = [random_swiss(size, size, ROUNDS) for size in SIZES]
    results = [measure(event) for event in events]
    lines = ["| Players | Standings | With reading the TRF | gacrux |", "|---:|---:|---:|---:|"]
    for size, times in zip(SIZES, results, strict=True):
        lines.append(f"| {size:,} | " + " | ".join(f"{ms:,.1f} ms" for ms in times) + " |")
    growth = growth_of(*events)
    faster = all(ours < theirs for _, ours, theirs in results)
    lines.append(f"\nGrowth: {growth:.1f} times (at most {GROWTH}). Faster than gacrux: {faster}.")
    sys.stdout.write("\n".join(lines) + "\n")
    return 0 if growth <= GROWTH and faster else 1


if __name__ == "__main__":
    sys.exit(main())
