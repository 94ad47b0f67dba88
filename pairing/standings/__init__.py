"""Points, tie-breaks and ranks (FIDE Handbook C.07, from 1 March 2026)."""

from pairing.standings.codes import RATED_SWISS, canonical, check_tiebreaks, default_tiebreaks
from pairing.standings.explanation import Explanation
from pairing.standings.ranking import Row, Standings, standings
from pairing.standings.ratings import Performance, performance

__all__ = [
    "RATED_SWISS",
    "Explanation",
    "Performance",
    "Row",
    "Standings",
    "canonical",
    "check_tiebreaks",
    "default_tiebreaks",
    "performance",
    "standings",
]
