"""Backups that happen by themselves: daily, when an event finishes, and when the server stops."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.core.background import every
from tournaments.models import BackupState, Club, History

DAY = timedelta(days=1)
PATIENCE = timedelta(minutes=20)  # an attempt gets this long, and a failed one is then repeated
STARTED = timezone.now()

logger = logging.getLogger(__name__)


@every(seconds=10)
def back_up_when_due() -> None:
    _back_up_if(_is_due)


def back_up_on_stopping() -> None:
    """A laptop makes its daily backup before play, and may then be off for a week."""
    try:
        _back_up_if(lambda state, now: _has_happened(History.objects.all(), state.made, now))
    except (OperationalError, InterfaceError) as error:
        logger.error("No backup was made on stopping: %s", error)


def _back_up_if(is_due: Callable[[BackupState, datetime], bool]) -> None:
    if not settings.BACKUP_DAYS or not Club.objects.exists():  # an empty database can be restored
        return
    state, _ = BackupState.objects.get_or_create(pk=1)
    now = timezone.now()
    row = BackupState.objects.filter(pk=1)
    if not is_due(state, now) or not row.filter(tried=state.tried).update(tried=now):
        return
    if problem := _attempt(now):
        logger.error("The automatic backup failed. %s", problem)
        row.update(problem=problem)
    else:
        row.update(made=now, problem="")


def _is_due(state: BackupState, now: datetime) -> bool:
    """A laptop's clock can be put back, so a time in the future holds nothing up for long."""
    if not state.tried or _has_happened(History.objects.filter(kind="finished"), state.tried, now):
        return True
    if state.tried != state.made:  # it is running, has failed, or was stopped with its server
        return abs(now - state.tried) > PATIENCE or state.tried < STARTED <= now
    return abs(now - state.tried) > DAY


def _has_happened(lines: QuerySet[History], since: datetime | None, now: datetime) -> bool:
    latest = lines.order_by("-pk").values_list("at", flat=True).first()
    return latest is not None and (since is None or since < latest <= now)


def _attempt(now: datetime) -> str:
    """What went wrong, if anything did."""
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-m", "tournaments.backup", now.isoformat()],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE.total_seconds(),
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if ended.returncode == 0:
        return ""
    return ended.stderr.strip().rpartition("\n")[2] or f"It ended with status {ended.returncode}."
