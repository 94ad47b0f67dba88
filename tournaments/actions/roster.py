"""The club's players, apart from any one event."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from tournaments.actions.base import touch_club
from tournaments.models import Player, Tournament


@transaction.atomic
def add_players(players: Sequence[Player]) -> None:
    Player.objects.bulk_create({id(p): p for p in players if p.pk is None}.values())


@transaction.atomic
def change_player(player: Player, details: Mapping[str, object]) -> None:
    """A new rating reaches the events that have not started; the others keep the one at entry."""
    touch_club(player.club)
    Player.objects.filter(pk=player.pk).update(**details)
    if "rating" in details:
        waiting = player.entries.filter(tournament__state=Tournament.State.SETUP)
        waiting.update(rating=details["rating"])


@transaction.atomic
def remove_player(player: Player) -> None:
    """Take a player off the roster. One who is in an event stays in it, as a guest."""
    if player.entries.exists():
        Player.objects.filter(pk=player.pk).update(on_roster=False)
    else:
        player.delete()
