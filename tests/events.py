"""Short ways to write events."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import chain, repeat

from pairing.event import Bye, ByeKind, Event, Game, Player, Result, Round, Scoring, System
from pairing.round_robin import schedule

THREE_ONE_NIL = Scoring(win=Fraction(3), draw=Fraction(1))
SIGNS = {
    ">": Result.WHITE_WINS,
    "=": Result.DRAW,
    "<": Result.BLACK_WINS,
    "+-": Result.WHITE_WINS_BY_FORFEIT,
    "-+": Result.BLACK_WINS_BY_FORFEIT,
    "--": Result.DOUBLE_FORFEIT,
    "?": None,
}


def event(text, **options):
    """A round robin such as "1>2 3 | 3=1 2 | 2?3 1". See SIGNS; a number alone rests."""
    rounds = [_round(part.split()) for part in text.split("|")]
    return _event(max(map(int, re.findall(r"\d+", text))), rounds, **options)


def round_robin(players, results=(), *, cycles=1, **options):
    """A Berger event whose games take `results` in order. Games beyond them are unplayed."""
    remaining = chain(results, repeat(None))
    rounds = [
        replace(round_, games=tuple(replace(game, result=next(remaining)) for game in round_.games))
        for round_ in schedule(players, cycles=cycles)
    ]
    return _event(players, rounds, cycles=cycles, **options)


def _event(size, rounds, **options):
    players = tuple(Player(number, f"Player {number}") for number in range(1, size + 1))
    return replace(
        Event("Club championship", System.ROUND_ROBIN, players, tuple(rounds)), **options
    )


def _round(words):
    games = [re.split(r"(\D+)", word) for word in words if not word.isdigit()]
    return Round(
        games=tuple(Game(int(white), int(black), SIGNS[sign]) for white, sign, black in games),
        byes=tuple(Bye(int(word), ByeKind.REST) for word in words if word.isdigit()),
    )
