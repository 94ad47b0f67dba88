"""Seeded events with every kind of unplayed round, and how ours and gacrux's figures compare."""

import random
from dataclasses import replace

from pairing.event import Bye, ByeKind, Event, Game, Player, Result, Round, System
from pairing.standings import standings
from pairing.trf import write_trf
from tests import gacrux
from tests.events import round_robin

ANY_SYSTEM = (
    *("SB", "SB/C1", "SB/C2", "KS", "KS/L+1", "KS/L-2", "WIN", "WON", "BPG", "BWG", "PS"),
    *("PS/C1", "PS/C2", "REP", "STD", "ARO", "ARO/C1", "ARO/C2", "ARO/M1", "ARO/M2", "TPR"),
    *("PTP", "APRO", "APPO", "RTNG", "RTNG/R", "TPN", "TPN/R"),
)
BUCHHOLZ = ("BH", "BH/C1", "BH/C2", "BH/M1", "BH/M2", "AOB")
FORFEITS = ("DE/P", "BH/P", "BH/C1/P", "SB/P", "SB/C1/P")
FORE = ("FB", "FB/C1", "FB/M1", "FB/P", "AOB/F")
_ODDS = (8, 6, 8, 0, 1, 1, 0.5)  # of each Result


def random_swiss(seed, size, rounds, **options):
    """Paired by chance without repeats, with forfeits, byes, latecomers and withdrawals."""
    chance = random.Random(seed)
    present = {
        number: range(
            chance.choices([0, 1], [12, 1])[0], min(rounds, chance.randint(2, rounds * 8))
        )
        for number in range(1, size + 1)
    }
    met, played = set(), []
    for index in range(rounds):
        waiting, byes, games = [], [], []
        for number in chance.sample(list(present), size):
            if index not in present[number]:
                byes.append(Bye(number, ByeKind.ZERO))
            elif chance.random() < 0.07:
                byes.append(Bye(number, chance.choice([ByeKind.HALF, ByeKind.ZERO, ByeKind.FULL])))
            else:
                waiting.append(number)
        while waiting:
            white = waiting.pop()
            black = next((other for other in waiting if (white, other) not in met), None)
            if black is None:
                byes.append(Bye(white, ByeKind.HALF if waiting else ByeKind.PAIRING))
                continue
            waiting.remove(black)
            met |= {(white, black), (black, white)}
            games.append(Game(white, black, chance.choices(list(Result), _ODDS)[0]))
        played.append(Round(tuple(games), tuple(byes)))
    players = _rated(chance, size)
    return Event("Open", System.DUTCH, players, tuple(played), planned_rounds=rounds, **options)


def random_round_robin(seed, size, cycles=1, **options):
    chance = random.Random(seed)
    results = chance.choices(list(Result), _ODDS, k=size * size * cycles)
    return replace(
        round_robin(size, results, cycles=cycles, **options), players=_rated(chance, size)
    )


def differences_from_gacrux(event, codes, after_round=None):
    """(number, column, ours, theirs) wherever the two disagree."""
    swiss = event.system is not System.ROUND_ROBIN
    judged = gacrux.tiebreaks(write_trf(event), *codes, swiss=swiss, after_round=after_round)
    found = []
    for row in standings(replace(event, tiebreaks=codes), after_round=after_round).rows:
        for column, ours in ({"Rank": row.rank, "PTS": row.points} | row.tiebreaks).items():
            theirs = judged[row.number][column]
            rounding = 0.0051 if column.startswith("AOB") else 0
            if abs((ours or 0) - (theirs or 0)) > rounding:
                found.append((row.number, column, ours, theirs))
    return found


def _rated(chance, size):
    ratings = sorted((chance.randint(1400, 2600) for _ in range(size)), reverse=True)
    return tuple(Player(n, f"Player {n}", rating) for n, rating in enumerate(ratings, 1))
