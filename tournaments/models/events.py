"""An event, who is in it, and what has been done to it."""

from __future__ import annotations

from decimal import Decimal

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pairing.event import System
from tournaments.limits import NAME_LENGTH
from tournaments.models.clubs import Club, Player


class Tournament(models.Model):
    class Format(models.TextChoices):
        ROUND_ROBIN = System.ROUND_ROBIN.value, _("Round robin")

    class State(models.TextChoices):
        SETUP = "setup", _("Not started")
        RUNNING = "running", _("In progress")
        FINISHED = "finished", _("Finished")

    class Worth(models.TextChoices):
        NOTHING = "nothing", _("Nothing")
        DRAW = "draw", _("A draw")
        WIN = "win", _("A win")

    club = models.ForeignKey(Club, models.CASCADE, related_name="tournaments")
    name = models.CharField(_("Name"), max_length=NAME_LENGTH)
    slug = models.SlugField(unique=True, max_length=100)
    listed = models.BooleanField(_("List on the club's public page"), default=True)
    state = models.CharField(max_length=10, choices=State, default=State.SETUP)
    # Raised by every change. Live pages, caches and ETags all hang on it.
    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    format = models.CharField(
        _("Format"), max_length=20, choices=Format, default=Format.ROUND_ROBIN
    )
    cycles = models.PositiveSmallIntegerField(_("Games against each opponent"), default=1)

    win = models.DecimalField(_("Win"), max_digits=3, decimal_places=1, default=Decimal(1))
    draw = models.DecimalField(_("Draw"), max_digits=3, decimal_places=1, default=Decimal("0.5"))
    loss = models.DecimalField(_("Loss"), max_digits=3, decimal_places=1, default=Decimal(0))
    rest = models.CharField(
        _("A rest round is worth"), max_length=10, choices=Worth, default=Worth.NOTHING
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("standings", args=[self.slug])

    @property
    def started(self) -> bool:
        return self.state != self.State.SETUP

    @property
    def finished(self) -> bool:
        return self.state == self.State.FINISHED


class Entry(models.Model):
    """A player in a tournament."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="entries")
    number = models.PositiveIntegerField()
    rating = models.PositiveSmallIntegerField(_("Rating"), null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("tournament", "number"), name="unique_number"),
            models.UniqueConstraint(fields=("tournament", "player"), name="one_entry_per_player"),
        )

    def __str__(self) -> str:
        return f"{self.number}. {self.player}"


class History(models.Model):
    """One change. Its facts name players by id, so renaming or erasing one reaches here too."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="history")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=255, blank=True)
    kind = models.CharField(max_length=40)
    facts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.kind
