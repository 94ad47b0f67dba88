"""All-play-all schedules."""

from pairing.round_robin.boards import BoardOrder
from pairing.round_robin.colours import colour_reversals, three_running
from pairing.round_robin.cycles import schedule
from pairing.round_robin.limits import MAX_CYCLES, MAX_PLAYERS, MIN_PLAYERS
from pairing.round_robin.splices import Splice, splice
from pairing.round_robin.tables import Table

__all__ = [
    "MAX_CYCLES",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "BoardOrder",
    "Splice",
    "Table",
    "colour_reversals",
    "schedule",
    "splice",
    "three_running",
]
