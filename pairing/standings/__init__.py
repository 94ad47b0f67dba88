"""Points, tie-breaks and ranks (FIDE Handbook C.07, from 1 March 2026)."""

from pairing.standings.ranking import Row, Standings, standings

__all__ = ["Row", "Standings", "standings"]
