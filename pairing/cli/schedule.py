"""`python -m pairing schedule`."""

import argparse
import sys

SUMMARY = "Print a round robin: one round a line, White first. A rest is 3-0."

# Spelt out here so that other commands need not import the tables.
TABLES = ("berger", "porter", "crenshaw")
BOARD_ORDERS = ("sequential", "board-number", "min-moves", "court-balanced")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("players", metavar="N", type=int, help="the number of players")
    parser.add_argument(
        "--table", choices=TABLES, default="berger", help="who meets whom (default: berger)"
    )
    parser.add_argument(
        "--boards",
        choices=BOARD_ORDERS,
        default="sequential",
        help="the order of each round's games (default: sequential)",
    )
    parser.add_argument(
        "--reversed", action="store_true", help="exchange White and Black in every game"
    )
    parser.add_argument(
        "--cycles", metavar="K", type=int, default=1, help="how often each pair meets (default: 1)"
    )
    parser.add_argument(
        "--plain-order", action="store_true", help="repeat cycles without swapping rounds"
    )


def run(arguments: argparse.Namespace) -> int:
    from pairing.round_robin import BoardOrder, Table, schedule, three_running

    rounds = schedule(
        arguments.players,
        table=Table(arguments.table),
        boards=BoardOrder(arguments.boards),
        reversed_colours=arguments.reversed,
        cycles=arguments.cycles,
        plain_order=arguments.plain_order,
    )
    for round_ in rounds:
        rests = [f"{bye.player}-0" for bye in round_.byes]
        games = [f"{game.white}-{game.black}" for game in round_.games]
        sys.stdout.write(" ".join(rests + games) + "\n")
    if unlucky := three_running(rounds):
        who = ("players " if len(unlucky) > 1 else "player ") + ", ".join(map(str, unlucky))
        sys.stderr.write(
            f"warning: one colour three games running for {who}. "
            "The Berger table without --plain-order avoids it.\n"
        )
    return 0
