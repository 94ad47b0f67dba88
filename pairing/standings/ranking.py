"""Order by points, then apply each tie-break inside the groups that are still level."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from pairing.errors import InputError
from pairing.event import Event, Scoring, System
from pairing.scorecards import Scorecards, scorecards
from pairing.standings.direct_encounter import direct_encounter
from pairing.standings.groups import Group, split, with_places
from pairing.standings.sums import TERMS

DIRECT_ENCOUNTER = "DE"
ROUND_ROBIN_DEFAULT = ("SB", "KS", DIRECT_ENCOUNTER)

Value = Fraction | int | None


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    rank: int  # the best place of a tie
    last_rank: int  # the worst place of that tie
    points: Fraction
    played: int  # games with a result
    tiebreaks: dict[str, Value]  # DE is the place in the tied group, or None if it did not split


@dataclass(frozen=True, slots=True)
class Standings:
    codes: tuple[str, ...]
    rows: tuple[Row, ...]  # by rank, then by number


def standings(event: Event) -> Standings:
    codes = _codes(event)
    cards = scorecards(event)
    groups = split(sorted(cards), {number: card.points for number, card in cards.items()})
    values: dict[int, dict[str, Value]] = {number: dict.fromkeys(codes) for number in cards}
    for code in codes:
        found: Mapping[int, Value]
        if code == DIRECT_ENCOUNTER:
            groups, found = _apply_direct_encounter(groups, cards)
        else:
            groups, found = _apply_sum(code, groups, cards, event.scoring)
        for number, value in found.items():
            values[number][code] = value
    rows = tuple(
        Row(
            number=number,
            rank=place,
            last_rank=place + len(group) - 1,
            points=cards[number].points,
            played=len(cards[number].finished),
            tiebreaks=values[number],
        )
        for place, group in with_places(groups)
        for number in group
    )
    return Standings(codes, rows)


def _codes(event: Event) -> tuple[str, ...]:
    if event.system is not System.ROUND_ROBIN:
        raise InputError("unsupported-system", "Standings are available for round robins only.")
    known = (*TERMS, DIRECT_ENCOUNTER)
    for code in event.tiebreaks:
        if code not in known:
            raise InputError(
                "unknown-tiebreak",
                "Unknown tie-break {tiebreak!r}. Choose from {known}.",
                tiebreak=code,
                known=", ".join(known),
            )
    return event.tiebreaks or ROUND_ROBIN_DEFAULT


def _apply_sum(
    code: str, groups: list[Group], cards: Scorecards, scoring: Scoring
) -> tuple[list[Group], dict[int, Fraction]]:
    totals = {
        number: sum((term.value for term in TERMS[code](card, cards, scoring)), Fraction(0))
        for number, card in cards.items()
    }
    return [part for group in groups for part in split(group, totals)], totals


def _apply_direct_encounter(
    groups: list[Group], cards: Scorecards
) -> tuple[list[Group], dict[int, int]]:
    refined: list[Group] = []
    places: dict[int, int] = {}
    for group in groups:
        parts = direct_encounter(group, cards)
        refined.extend(parts)
        if len(parts) > 1:
            places |= {number: place for place, part in with_places(parts) for number in part}
    return refined, places
