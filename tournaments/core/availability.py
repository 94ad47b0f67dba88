"""Who is here and who is away. A check-in holds for the rest of its day, and no longer."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils import timezone

from pairing.event import ByeKind
from tournaments.core.days import start_of_day
from tournaments.models import Availability, Round, Tournament

Reason = Availability.Reason
ANNOUNCED = (Reason.NOTICE, Reason.DUTY)
_SEEN_AT_THE_HALL = Q(here=True) | ~Q(reason__in=ANNOUNCED)


def availabilities(tournament: Tournament) -> QuerySet[Availability]:
    return Availability.objects.filter(entry__tournament=tournament)


def absences(tournament: Tournament) -> QuerySet[Availability]:
    return availabilities(tournament).filter(here=False)


def announced(row: Availability) -> bool:
    """Whether this is an absence that somebody asked for, as against one that was noticed."""
    return not row.here and row.reason in ANNOUNCED


def mark_away(entry_id: int, number: int, bye: ByeKind, reason: str, said_as: str) -> None:
    away = {"here": False, "bye": bye, "reason": reason, "said_as": said_as, "at": timezone.now()}
    Availability.objects.update_or_create(entry_id=entry_id, round=number, defaults=away)


def mark_here(entry_id: int, number: int) -> None:
    here = {"here": True, "at": timezone.now()}
    Availability.objects.update_or_create(entry_id=entry_id, round=number, defaults=here)
    later = Availability.objects.filter(entry=entry_id, round__gt=number)
    later.filter(here=False, reason=Reason.MISSED).delete()


def give_up_tick(tournament: Tournament, entry_id: int, number: int) -> None:
    """Before a bye replaces a check-in. They did come, so an earlier miss is no longer today's."""
    since = start_of_day(tournament.club)
    today = Availability.objects.filter(entry=entry_id, at__gte=since)
    if today.filter(round=number, here=True).exists():
        missed = today.filter(round__lt=number, here=False, reason=Reason.MISSED)
        missed.update(at=since - timedelta(seconds=1))


@dataclass(frozen=True)
class Desk:
    """The check-in as it stands at this moment. Make a new one after a change."""

    tournament: Tournament

    def again(self) -> "Desk":
        """After nothing but results, which can end a round and leave all else as it is."""
        desk = copy(self)
        vars(desk).pop("running", None)
        return desk

    @cached_property
    def _last(self) -> Round | None:
        return self.tournament.rounds.order_by("number").last()

    @property
    def coming(self) -> int:
        return self._last.number + 1 if self._last else 1

    @cached_property
    def running(self) -> Round | None:
        """The round being played. A game left over from another day does not make it so."""
        if self._last is None:
            return None
        games = self._last.games.all()
        begun_earlier = games.filter(entered_at__lt=self._since).exclude(result="")
        playing = games.filter(result="", date=None).exists() and not begun_earlier.exists()
        return self._last if playing else None

    @cached_property
    def placed(self) -> set[int]:
        """The entries with a game, or the pairing's bye, in the last round."""
        seats = self._last.seats.filter(bye__in=("", ByeKind.PAIRING)) if self._last else None
        return set() if seats is None else set(seats.values_list("entry_id", flat=True))

    def round_for(self, entry_id: int) -> int:
        """For which round a check-in is: a latecomer's is for the one being played."""
        return self.running.number if self.running and entry_id not in self.placed else self.coming

    def row(self, entry_id: int, number: int) -> Availability | None:
        return self._rows.get((entry_id, number))

    def announced_ahead(self, entry_id: int, numbers: Iterable[int]) -> list[Availability]:
        """Their absences among those rounds, none of which may have been paired."""
        rows = (self.row(entry_id, number) for number in numbers)
        return [row for row in rows if row and announced(row)]

    def is_here(self, entry_id: int, number: int) -> bool:
        row, seen = self.row(entry_id, number), self.last_seen(entry_id, number)
        return bool(seen and seen.here) and (row is None or row.here)

    def last_seen(self, entry_id: int, number: int) -> Availability | None:
        """What the hall last saw of them today, up to that round."""
        rows = (self.row(entry_id, earlier) for earlier in range(number, 0, -1))
        return next((r for r in rows if r and r.at >= self._since and not announced(r)), None)

    @property
    def is_due(self) -> bool:
        """Most players have been through a check-in here, but no round has had today's."""
        seen = availabilities(self.tournament).filter(_SEEN_AT_THE_HALL, round__lt=self.coming)
        if seen.filter(at__gte=self._since).exists():
            return False
        return 2 * seen.values("entry").distinct().count() > self.tournament.entries.count()

    @cached_property
    def _since(self) -> datetime:
        return start_of_day(self.tournament.club)

    @cached_property
    def _rows(self) -> dict[tuple[int, int], Availability]:
        wanted = Q(at__gte=self._since) | Q(round__gte=self.coming - 1)
        return {(r.entry_id, r.round): r for r in availabilities(self.tournament).filter(wanted)}
