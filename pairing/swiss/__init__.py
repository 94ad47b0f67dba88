"""Swiss pairing: FIDE's Dutch system and a simple one for casual events."""

from pairing.swiss.baku import baku_points
from pairing.swiss.departures import departures
from pairing.swiss.rounds import pair, pair_least_harmful
from pairing.swiss.values import Departure, DepartureKind, Facts, NoPairing, Pairing

__all__ = [
    "Departure",
    "DepartureKind",
    "Facts",
    "NoPairing",
    "Pairing",
    "baku_points",
    "departures",
    "pair",
    "pair_least_harmful",
]
