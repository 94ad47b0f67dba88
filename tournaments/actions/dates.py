"""When the rounds are played."""

from collections.abc import Mapping
from datetime import date

from tournaments.actions.base import action, record
from tournaments.models import Round, Tournament


@action
def set_round_dates(tournament: Tournament, by: str, dates: Mapping[int, date | None]) -> None:
    """`dates` is by round number. Rounds that it leaves out keep theirs."""
    moved = [row for row in tournament.rounds.all() if dates.get(row.number, row.date) != row.date]
    if not moved:
        return
    moved.sort(key=lambda row: row.number)
    changes = [[row.number, _text(row.date), _text(dates[row.number])] for row in moved]
    for row in moved:
        row.date = dates[row.number]
    Round.objects.bulk_update(moved, ["date"], batch_size=200)
    record(tournament, by, "dates", dates=changes)


def _text(day: date | None) -> str:
    return day.isoformat() if day else ""
