"""FIDE's Dutch system (Handbook C.04.3, February 2026)."""

from pairing.swiss.dutch.whole_round import pair_dutch

__all__ = ["pair_dutch"]
