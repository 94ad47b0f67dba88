"""Whether a private page is up to date, found with far less work than making it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language

from tournaments.core.database import polled_rows
from tournaments.core.days import day_ends
from tournaments.core.fixtures import Fixture, fixtures, next_fixture
from tournaments.core.frames import Play, frame_of, play_of
from tournaments.core.shared_snapshots import shared_snapshot_at
from tournaments.core.snapshot import Snapshot
from tournaments.models import Player
from tournaments.standings.lines import Line, in_table, line_of
from tournaments.web.kept_pages import digest

# Every poll asks these, and the ORM would take longer to word them than the database to answer.
_SUMMED = """(SELECT COUNT(*) || '-' || SUM(own.id) || '-' || SUM(event.revision)
    FROM tournaments_{table} own JOIN tournaments_tournament event ON event.id = own.tournament_id
    WHERE own.player_id = player.id AND event.deleted IS NULL {also})"""
_COLUMNS = ", ".join(f'player."{field.column}"' for field in Player._meta.concrete_fields)
_PLAYER = f"""SELECT player.id, club.time_zone,
    {_SUMMED.format(table="signup", also="")},
    {_SUMMED.format(table="entry", also="AND event.state = 'finished'")},
    club.name, club.revision, {_COLUMNS}
    FROM tournaments_player player JOIN tournaments_club club ON club.id = player.club_id
    WHERE player.token = %s AND NOT player.erased"""
_EVENTS = """SELECT entry.id, event.id, event.created, event.revision
    FROM tournaments_entry entry JOIN tournaments_tournament event ON event.id = entry.tournament_id
    WHERE entry.player_id = %s AND event.deleted IS NULL AND event.state <> 'finished'
    ORDER BY event.id DESC"""


class Version(NamedTuple):
    """What a page sends with each poll. Each part is dearer to check than the one before."""

    revisions: str = ""  # differs after any change to any of the player's events
    frame: str = ""  # differs if the page does, apart from the places
    places: str = ""
    until: str = ""  # a Unix time, if the page will change then though its events do not
    pairings: str = ""  # the next games, with an "x" between them

    def __str__(self) -> str:
        return "_".join(self)

    @classmethod
    def still_shown(cls, text: str) -> "Version":
        version = cls(*text.split("_")[: len(cls._fields)])
        over = version.until.isdecimal() and float(version.until) <= timezone.now().timestamp()
        return version._replace(revisions="", frame="") if over else version


class Seen(NamedTuple):
    """One entry in an unfinished event. A version and its page are made from the same one."""

    entry_id: int
    snapshot: Snapshot
    play: Play

    @property
    def standing(self) -> Line | None:
        return standing_of(self.snapshot, self.entry_id)

    @property
    def next(self) -> Fixture | None:
        person = self.snapshot.person(self.entry_id)
        own = fixtures(self.snapshot, person)[person.number] if person else []
        return next_fixture(self.snapshot, own)


@dataclass(frozen=True)
class Owner:
    """The player whose link it is, as the database has them at this moment."""

    player_id: int
    has_signups: bool
    has_past: bool
    besides_events: str
    entries: list[tuple[int, int, datetime, int]]

    @property
    def revisions(self) -> str:
        return digest(self.besides_events, self.entries)

    def events(self) -> list[Seen]:
        """Newest first."""
        found = [(row[0], shared_snapshot_at(*row[1:])) for row in self.entries]
        return [Seen(entry_id, snapshot, play_of(snapshot)) for entry_id, snapshot in found]

    def frame(self, events: list[Seen]) -> str:
        frames = [(one.entry_id, frame_of(one.snapshot, one.play, one.entry_id)) for one in events]
        return digest(self.besides_events, frames)


def places_of(events: list[Seen]) -> str:
    lines = [(line, in_table(line, one.snapshot)) for one in events if (line := one.standing)]
    return digest([(line.place, line.note, line.points, address) for line, address in lines])


def owner_of(token: str) -> Owner | None:
    if not (found := polled_rows(_PLAYER, token)):
        return None
    player_id, time_zone, signups, past, *_ = row = found[0]
    entries = polled_rows(_EVENTS, player_id)
    # With the day, the next game changes and a check-in lapses.
    state = repr((settings.RELEASE, get_language(), day_ends(time_zone), row))
    return Owner(player_id, bool(signups), bool(past), state, entries)


def standing_of(snapshot: Snapshot, entry_id: int) -> Line | None:
    person = snapshot.person(entry_id)
    return line_of(snapshot, person) if person and snapshot.rounds_begun else None
