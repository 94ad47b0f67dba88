"""Starting a round robin: numbers, then the whole schedule."""

import secrets
from collections.abc import Sequence

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pairing.event import System
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.numbers import number_in_order, seeding
from tournaments.core.rounds import store_rounds
from tournaments.core.sentences import isolated, listed
from tournaments.core.snapshot import Snapshot
from tournaments.formats.round_robin.tables import schedule_of
from tournaments.models import Game, Tournament
from tournaments.results.losses import lost_with


class DrawMethod(models.TextChoices):
    LOTS = "lots", gettext_lazy("By lot")
    RATING = "rating", gettext_lazy("By rating")
    LIST = "list", gettext_lazy("In list order")


def proposed_order(tournament: Tournament, method: DrawMethod) -> list[int]:
    """Entry ids in the order of the numbers that they would get."""
    entries = list(tournament.entries.select_related("player").order_by("pk"))
    if method == DrawMethod.LOTS:
        secrets.SystemRandom().shuffle(entries)
    elif method == DrawMethod.RATING:
        entries.sort(key=seeding)
    return [entry.pk for entry in entries]


@action
def start_round_robin(
    tournament: Tournament, by: str, method: DrawMethod, previewed: Sequence[int] | None = None
) -> None:
    if tournament.started:
        drawn = tournament.entries.order_by("number").values_list("pk", flat=True)
        if previewed is not None and list(previewed) != list(drawn):
            raise Refusal(_("Your preview was not used: the event had already started."))
        return
    if tournament.format != System.ROUND_ROBIN:
        raise Refusal(_("This event is no longer a round robin, so it has no draw."))
    order = proposed_order(tournament, method)
    if len(order) < 2:
        raise Refusal(_("A round robin needs at least two players. Add some first."))
    if previewed is not None and sorted(previewed) != sorted(order):
        raise Refusal(_("The players have changed since this preview. Here is a new one."))
    number_in_order(tournament, previewed or order)
    store_rounds(tournament, schedule_of(tournament, len(order)))
    tournament.state = Tournament.State.RUNNING
    record(tournament, by, f"drawn-{method}")


@action
def undo_draw(tournament: Tournament, by: str, accepted: Accepted = None) -> None:
    if not tournament.started or tournament.format != System.ROUND_ROBIN:
        return
    require_open(tournament)
    if Game.objects.filter(round__tournament=tournament).exclude(result="").exists():
        raise Refusal(_("The draw cannot be undone while a game has a result. Clear those first."))
    require_accepted(accepted, _("Undo the draw"), _lost_with_the_draw(snapshot_of(tournament)))
    tournament.rounds.all().delete()
    tournament.entries.update(withdrawn=False, annulled=False, reversed_games=[])
    number_in_order(tournament, proposed_order(tournament, DrawMethod.LIST))
    tournament.state = Tournament.State.SETUP
    record(tournament, by, "draw-undone")


def _lost_with_the_draw(snapshot: Snapshot) -> list[str]:
    people = snapshot.people.values()
    order = listed(person.name for person in people)
    losses = [_("The schedule, and the order of the draw: %(players)s.") % {"players": order}]
    losses += [
        _("The withdrawal of %(name)s.") % {"name": isolated(person.name)}
        for person in people
        if person.player.withdrawn
    ]
    return losses + lost_with(snapshot.tournament, snapshot.boards)
