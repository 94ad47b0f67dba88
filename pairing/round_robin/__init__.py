"""All-play-all schedules."""

from pairing.round_robin.cycles import MAX_CYCLES, MAX_PLAYERS, MIN_PLAYERS, schedule

__all__ = ["MAX_CYCLES", "MAX_PLAYERS", "MIN_PLAYERS", "schedule"]
