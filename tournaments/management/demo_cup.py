"""The sample club's cup: one half is a round ahead, and a match has gone to Armageddon."""

from collections.abc import Sequence
from datetime import timedelta

from pairing.event import Result
from tournaments.core.days import today_at
from tournaments.core.loading import snapshot_of
from tournaments.events.actions import create_event
from tournaments.events.dates.actions import plan_dates
from tournaments.events.entries.actions import enter_players
from tournaments.formats.knockout.draw.actions import start_knockout
from tournaments.formats.knockout.options import KEY, DrawMethod
from tournaments.models import Club, Player
from tournaments.results.actions import set_result

# The two seeds of each match, the winner first.
WINS = ((8, 9), (12, 5), (7, 10), (6, 11), (1, 8), (4, 12), (2, 7))
DRAWN_OUT = (7, 10)


def create_cup(club: Club, by: str, players: Sequence[Player]) -> None:
    cup = create_event(club, by, name="Riverside Cup", format=KEY, third_place=True, play_offs="")
    enter_players(cup, by, players[:12])
    start_knockout(cup, by, DrawMethod.RATING)
    plan_dates(cup, by, today_at(club) - timedelta(14), 28)
    for seeds in WINS:
        for draw in (True, False) if seeds == DRAWN_OUT else (False,):
            waiting = (board for board in snapshot_of(cup).boards if not board.result)
            board = next(b for b in waiting if {p.number for p in b.people} == set(seeds))
            won = Result.WHITE_WINS if board.white.number == seeds[0] else Result.BLACK_WINS
            set_result(cup, by, board.id, Result.DRAW if draw else won)
