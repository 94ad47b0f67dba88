"""A club's games across its events, in the order of play. A snapshot of each would be too slow."""

from collections.abc import Iterator, Mapping
from datetime import date

from django.db.models import FilteredRelation, Min, Q, QuerySet

from pairing.event import Colour
from pairing.ratings.speed import Speed, speed_of_clock
from tournaments.core.days import day_of
from tournaments.core.formats import Format, format_of
from tournaments.core.loading import snapshot_of
from tournaments.models import Club, Game, PlannedRound, Round, Tournament

# Its day, event, round and board, by which it sorts; its id; the two entries' ids; its result.
GameRow = tuple[date, int, int, int, int, int, int, str]


def games_in_order(
    club: Club, events: QuerySet[Tournament], games: QuerySet[Game]
) -> list[GameRow]:
    """Those of `games` that belong to `events`."""
    rounds = dict(_rounds(club, events))
    games = games.filter(round__tournament__in=events)
    entered = _perhaps_early(club, games, {pk: day for pk, (day, *_order) in rounds.items()})
    seated = games.annotate(
        white=FilteredRelation("seats", condition=Q(seats__colour=Colour.WHITE)),
        black=FilteredRelation("seats", condition=Q(seats__colour=Colour.BLACK)),
    )
    columns = "pk", "round_id", "board", "date", "white__entry_id", "black__entry_id", "result"
    found = []
    for pk, round_id, board, moved, white, black, result in seated.values_list(*columns):
        day, event, number = rounds[round_id]
        day = min(moved or day, entered.get(pk, date.max))
        found.append((day, event, number, board, pk, white, black, result))
    return sorted(found)


def _perhaps_early(club: Club, games: QuerySet[Game], days: Mapping[int, date]) -> dict[int, date]:
    """By game, the day of its result, where that may be before its date. To read all is slow."""
    entered = games.exclude(entered_at=None)
    firsts = entered.order_by().values_list("round").annotate(first=Min("entered_at"))
    early = [pk for pk, first in firsts if day_of(first, club) < days[pk]]
    rows = entered.filter(Q(round__in=early) | Q(date__isnull=False))
    return {pk: day_of(at, club) for pk, at in rows.values_list("pk", "entered_at") if at}


def _rounds(
    club: Club, events: QuerySet[Tournament]
) -> Iterator[tuple[int, tuple[date, int, int]]]:
    """A round without a date takes that of the round before, or else the event's first day."""
    planned = PlannedRound.objects.filter(tournament__in=events).order_by("-date")
    plan = {(e, n): day for e, n, day in planned.values_list("tournament", "number", "date")}
    earliest = {event: day for (event, _number), day in plan.items()}
    days = {
        pk: starts or earliest.get(pk) or day_of(created, club)
        for pk, starts, created in events.values_list("pk", "starts", "created")
    }
    rounds = Round.objects.filter(tournament__in=events).order_by("number")
    for pk, event, number in rounds.values_list("pk", "tournament", "number"):
        days[event] = plan.get((event, number), days[event])
        yield pk, (days[event], event, number)


def own_speeds(event: Tournament) -> Mapping[int, Speed]:
    """By game id, where a game has another time control than its event."""
    if type(format_of(event)).time_control is Format.time_control:
        return {}  # the format has one clock, so the snapshot can be spared
    snapshot = snapshot_of(event)
    clocks = {board.id: snapshot.format.time_control(snapshot, board) for board in snapshot.boards}
    return {
        pk: speed
        for pk, clock in clocks.items()
        if clock != event.time_control and (speed := speed_of_clock(clock))
    }
