"""Points, tie-breaks and ranks (FIDE Handbook C.07, from 1 March 2026)."""

from importlib import import_module
from typing import TYPE_CHECKING

from pairing.standings.codes import RATED_SWISS, canonical, check_tiebreaks, default_tiebreaks

if TYPE_CHECKING:
    from pairing.standings.explanation import Explanation
    from pairing.standings.ranking import Row, Standings, standings
    from pairing.standings.ratings import Performance

__all__ = [
    "RATED_SWISS",
    "Explanation",
    "Performance",
    "Row",
    "Standings",
    "canonical",
    "check_tiebreaks",
    "default_tiebreaks",
    "standings",
]

# Reading a report needs only the codes, so the calculation is imported on first use.
_MODULES = {
    "Explanation": "explanation",
    "Performance": "ratings",
    "Row": "ranking",
    "Standings": "ranking",
    "standings": "ranking",
}

if not TYPE_CHECKING:  # a type checker would otherwise accept any name

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
