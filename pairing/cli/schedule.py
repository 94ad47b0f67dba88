"""`python -m pairing schedule`."""

import argparse
import sys

SUMMARY = "Print a round robin: one round a line, White first. A rest is 3-0."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("players", metavar="N", type=int, help="the number of players")
    parser.add_argument(
        "--cycles", metavar="K", type=int, default=1, help="how often each pair meets (default: 1)"
    )
    parser.add_argument(
        "--plain-order", action="store_true", help="repeat cycles without swapping rounds"
    )


def run(arguments: argparse.Namespace) -> int:
    from pairing.round_robin import schedule

    rounds = schedule(arguments.players, cycles=arguments.cycles, plain_order=arguments.plain_order)
    for round_ in rounds:
        rests = [f"{bye.player}-0" for bye in round_.byes]
        games = [f"{game.white}-{game.black}" for game in round_.games]
        sys.stdout.write(" ".join(rests + games) + "\n")
    return 0
