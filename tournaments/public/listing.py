"""A club's public events, by day and by season, with who leads or won them."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Min
from django.utils.dates import MONTHS, MONTHS_3
from django.utils.translation import get_language

from tournaments.core.days import day_of, today_at
from tournaments.core.festivals import sections_with
from tournaments.core.memo import Memo
from tournaments.core.names import folded
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.words import figure
from tournaments.models import Club, Tournament
from tournaments.standings.lines import leaders

_SHARED_BY_AT_MOST = 3
_TITLES_IN_A_SEASON = 2
_NUMBER = re.compile(r"\W*\d[\d\W]*(st|nd|rd|th)?")  # 2026/27, #4, 12th; but not U12


class Lead(NamedTuple):
    names: list[str]  # none before play, or while many share first place
    points: str
    players: int
    round_name: str


# Far smaller than snapshots, so that years of them stay in memory.
_leads: Memo[Lead] = Memo(20_000, lambda lead: 1)


@dataclass(frozen=True, slots=True)
class Listed:
    event: Tournament
    day: date  # its first, or else the one on which it was made
    dated: bool

    @property
    def season(self) -> int:
        """The year in which its season began."""
        return self.day.year - (self.day.month < self.event.club.season_starts)

    @property
    def season_name(self) -> str:
        whole_year = self.event.club.season_starts == 1
        return str(self.season) if whole_year else f"{self.season}/{(self.season + 1) % 100:02}"

    @property
    def sections(self) -> list[str]:
        return [section.section_name for section in sections_with(self.event) if section.listed]

    @property
    def lead(self) -> Lead:
        event = self.event
        version = event.created, event.revision, event.finished or today_at(event.club)
        return _leads.get((event.pk, get_language()), version, lambda: _lead(event))


def listed_events(club: Club) -> list[Listed]:
    """The latest first."""
    events = club.tournaments.filter(listed=True).annotate(planned=Min("plan__date"))
    found = []
    for event in events.prefetch_related("festival").order_by("section_order", "-created"):
        day = event.starts or event.planned
        found.append(Listed(event, day or day_of(event.created, club), bool(day)))
    return sorted(found, key=lambda one: one.day, reverse=True)


def by_festival(events: list[Listed]) -> list[list[Listed]]:
    """A festival's sections together, and every other event alone."""
    together: dict[object, list[Listed]] = {}
    for one in events:
        together.setdefault(one.event.festival or one.event, []).append(one)
    return list(together.values())


def each_festival_once(events: list[Listed]) -> list[Listed]:
    return [sections[0] for sections in by_festival(events)]


def by_season(events: list[Listed]) -> dict[int, list[Listed]]:
    return {season: list(own) for season, own in groupby(events, lambda one: one.season)}


def honours(events: list[Listed]) -> list[tuple[str, list[Listed]]]:
    """By title, the finished events that come round once or twice a season.

    Events contest one title if their names differ only in a date or a number.
    """
    titles = defaultdict(list)
    months = {folded(str(name)) for name in (*MONTHS.values(), *MONTHS_3.values())}
    for one in events:
        words = [w for w in one.event.name.split() if folded(w).strip(",.()") not in months]
        title = " ".join(w for w in words if not _NUMBER.fullmatch(w)) or one.event.name
        titles[folded(title)].append((title, one))
    boards = [
        (own[0][0], [one for _title, one in own if one.event.finished])
        for own in titles.values()
        if max(Counter(one.season for _title, one in own).values()) <= _TITLES_IN_A_SEASON
    ]
    return sorted((board for board in boards if board[1]), key=lambda board: -len(board[1]))


def _lead(event: Tournament) -> Lead:
    snapshot = shared_snapshot(event)
    lines = leaders(snapshot, _SHARED_BY_AT_MOST)
    first = [line for line in lines if line.best == 1 and line.worst <= _SHARED_BY_AT_MOST]
    return Lead(
        [line.name for line in first],
        figure(first[0].points) if first else "",
        len(snapshot.people),
        str(snapshot.current_round.name) if snapshot.current_round else "",
    )
