"""Who is in an event, and under which number."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import F, Max
from django.utils.translation import gettext as _

from tournaments import limits
from tournaments.actions.base import Refusal, action, record, require_open
from tournaments.models import Entry, Player, Tournament

_OUT_OF_THE_WAY = 1_000_000


@action
def enter_players(tournament: Tournament, by: str, players: Sequence[Player]) -> list[Entry]:
    """Enter those who are not in yet, saving any who are new to the club."""
    require_open(tournament)
    entered = set(tournament.entries.values_list("player_id", flat=True))
    joining = list({p.pk or -id(p): p for p in players if p.pk not in entered}.values())
    if not joining:
        return []
    if tournament.started:
        raise Refusal(_("The draw has been made. Undo it to add players."))
    if len(entered) + len(joining) > limits.ROUND_ROBIN_PLAYERS:
        raise Refusal(
            _("A round robin takes at most %(limit)s players, and this would make %(count)s.")
            % {"limit": limits.ROUND_ROBIN_PLAYERS, "count": len(entered) + len(joining)}
        )
    Player.objects.bulk_create([player for player in joining if player.pk is None])
    last = tournament.entries.aggregate(last=Max("number"))["last"] or 0
    entries = Entry.objects.bulk_create(
        Entry(tournament=tournament, player=player, rating=player.rating, number=number)
        for number, player in enumerate(joining, last + 1)
    )
    record(tournament, by, "entered", players=[player.pk for player in joining])
    return entries


@action
def remove_entry(tournament: Tournament, by: str, entry_id: int) -> None:
    entry = tournament.entries.filter(pk=entry_id).first()
    if entry is None:
        return
    if tournament.started:
        raise Refusal(_("The draw has been made. Undo it to remove a player."))
    entry.delete()
    number_in_order(tournament, tournament.entries.order_by("number").values_list("pk", flat=True))
    record(tournament, by, "removed", player=entry.player_id)


@action
def set_entry_rating(tournament: Tournament, by: str, entry_id: int, rating: int | None) -> None:
    entry = tournament.entries.filter(pk=entry_id).first()
    if entry and entry.rating != rating:
        record(tournament, by, "rating", player=entry.player_id, before=entry.rating, after=rating)
        entry.rating = rating
        entry.save()


def number_in_order(tournament: Tournament, entry_ids: Iterable[int]) -> None:
    renumber(tournament, {pk: number for number, pk in enumerate(entry_ids, 1)})


def renumber(tournament: Tournament, numbers: Mapping[int, int]) -> None:
    """Give entries, by id, new numbers. Two steps, as SQLite checks uniqueness row by row."""
    moved = [e for e in tournament.entries.all() if numbers.get(e.pk, e.number) != e.number]
    Entry.objects.filter(pk__in=[e.pk for e in moved]).update(number=F("number") + _OUT_OF_THE_WAY)
    for entry in moved:
        entry.number = numbers[entry.pk]
    Entry.objects.bulk_update(moved, ["number"], batch_size=200)
