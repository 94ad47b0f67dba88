"""Default managers that leave out what was deleted or erased, so that no page can forget to.

They also govern related sets such as `club.tournaments` and `player.entries`. A join does not
pass through them.
"""

from typing import TypeVar

from django.db import models

M = TypeVar("M", bound=models.Model)


class NotDeleted(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(deleted=None)


class EventNotDeleted(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(tournament__deleted=None)


class NotErased(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(erased=False)
