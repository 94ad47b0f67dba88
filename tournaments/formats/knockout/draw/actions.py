"""Starting a knock-out: the seeds, then the first games."""

import secrets
from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.numbers import number_in_order, seeding
from tournaments.core.sentences import isolated
from tournaments.formats.knockout.advancing import advance
from tournaments.formats.knockout.names import CUP
from tournaments.formats.knockout.options import KEY, DrawMethod
from tournaments.formats.knockout.rounds import lay_out
from tournaments.models import Entry, Tournament
from tournaments.results.losses import lost_with


def seeded(entries: Sequence[Entry], method: DrawMethod) -> list[int]:
    """Their ids, top seed first."""
    if method == DrawMethod.LOTS:
        return [entry.pk for entry in secrets.SystemRandom().sample(entries, len(entries))]
    if method == DrawMethod.RATING:
        return [entry.pk for entry in sorted(entries, key=seeding)]
    return [entry.pk for entry in entries]


def listed_entries(tournament: Tournament) -> list[Entry]:
    return list(tournament.entries.select_related("player").order_by("number"))


@action
def start_knockout(
    tournament: Tournament, by: str, method: DrawMethod, previewed: Sequence[int] | None = None
) -> None:
    entries = listed_entries(tournament)
    if tournament.format != KEY:
        raise Refusal(_("This event is no longer a knock-out, so it has no bracket."))
    if tournament.started:
        if previewed is not None and list(previewed) != [entry.pk for entry in entries]:
            raise Refusal(_("Your preview was not used: the event had already started."))
        return
    if len(entries) < 2:
        raise Refusal(_("A knock-out needs at least two players. Add some first."))
    order = seeded(entries, method)
    if previewed is not None and sorted(previewed) != sorted(order):
        raise Refusal(_("The players have changed since this preview. Here is a new one."))
    number_in_order(tournament, previewed or order)
    lay_out(tournament, CUP, previewed or order)
    tournament.state = Tournament.State.RUNNING
    record(tournament, by, f"seeded-{method}")
    advance(tournament, by)


@action
def undo_bracket(tournament: Tournament, by: str, accepted: Accepted = None) -> None:
    if not tournament.started or tournament.format != KEY:
        return
    require_open(tournament)
    snapshot = snapshot_of(tournament)
    if any(board.result and not board.by_withdrawal for board in snapshot.boards):
        raise Refusal(_("The draw cannot be undone while a game has a result. Clear those first."))
    losses = [_("The bracket as it was drawn."), *lost_with(tournament, snapshot.boards)]
    losses += [
        _("The withdrawal of %(name)s.") % {"name": isolated(person.name)}
        for person in snapshot.people.values()
        if person.player.withdrawn
    ]
    require_accepted(accepted, _("Undo the draw"), losses)
    tournament.rounds.all().delete()
    tournament.matches.all().delete()
    tournament.entries.update(withdrawn=False, entered_late=False)
    tournament.state = Tournament.State.SETUP
    record(tournament, by, "bracket-undone")
