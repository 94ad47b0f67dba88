"""What an action would do, found by doing it and taking it back."""

from collections.abc import Callable
from copy import copy

from django.db import transaction

from tournaments.core.loading import snapshot_of
from tournaments.core.snapshot import Snapshot
from tournaments.models import Tournament


def preview(tournament: Tournament, change: Callable[[Tournament], object]) -> Snapshot:
    """The event as the action `change` would leave it. Raises whatever the action raises.

    It takes the action's own lock and no other, so call it wherever the action could be called.
    """
    trial = copy(tournament)  # an action updates the object that it is given
    with transaction.atomic():
        change(trial)
        after = snapshot_of(trial)  # never the shared one, which would outlive the rollback
        transaction.set_rollback(True)
    return after
