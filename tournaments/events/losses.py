"""What changing the format, removing an entry or finishing would lose."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.core.availability import absences, announced
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.people import Person
from tournaments.core.sentences import isolated, listed
from tournaments.core.snapshot import Snapshot
from tournaments.models import Entry, Game, Tournament
from tournaments.results.losses import lost_with


@contextmanager
def asking_about_a_switch(tournament: Tournament, accepted: Accepted) -> Iterator[None]:
    """Inside an action: the switch is made, and rolled back if it lost anything unaccepted."""
    before = _choices(tournament) if accepted is not None else []
    yield
    if before:
        kept = set(_choices(tournament))
        lost = [choice for choice in before if choice not in kept]
        require_accepted(accepted, _("Change the format"), lost)


def _choices(tournament: Tournament) -> list[str]:
    """The organiser's work for which another format may have no place."""
    snapshot = snapshot_of(tournament)
    choices = [_("Your own list of tie-breaks.")] if tournament.tiebreaks else []
    everybody = snapshot.people.values()
    missed = {row.entry_id for row in absences(tournament) if not announced(row)}
    choices += [
        _("The entry of %(name)s, who has withdrawn or is not here.")
        % {"name": isolated(person.name)}
        for person in everybody
        if person.player.withdrawn or person.id in missed
    ]
    return choices + _arranged_for(snapshot, everybody)


def _arranged_for(snapshot: Snapshot, people: Collection[Person]) -> list[str]:
    names = {person.id: isolated(person.name) for person in people}
    arranged = [
        _("The round off for %(name)s in round %(round)s.")
        % {"name": names[row.entry_id], "round": row.round}
        for row in absences(snapshot.tournament).order_by("round", "entry")
        if row.entry_id in names and announced(row)
    ]
    numbers = {person.number for person in people}
    for ban in snapshot.event.forbidden:
        if numbers.intersection(ban.players):
            players = listed(snapshot.people[number].name for number in ban.players)
            arranged.append(_("Keeping these apart: %(players)s.") % {"players": players})
    return arranged


def lost_with_entry(tournament: Tournament, entry: Entry) -> list[str]:
    """What entering the player again would not bring back."""
    snapshot = snapshot_of(tournament)
    losses = _arranged_for(snapshot, [snapshot.people[entry.number]])
    if entry.label:
        losses.append(_("Their category, %(label)s.") % {"label": isolated(entry.label)})
    if boards := snapshot.boards_of[entry.pk].values():
        losses += [_("Their games in the schedule."), *lost_with(tournament, boards)]
    return losses


def unfinished_games(tournament: Tournament) -> list[str]:
    count = Game.objects.filter(round__tournament=tournament, result="").count()
    message = ngettext(
        "The points of %(count)s game that has no result, unless you reopen the event.",
        "The points of %(count)s games that have no result, unless you reopen the event.",
        count,
    )
    return [message % {"count": count}] if count else []
