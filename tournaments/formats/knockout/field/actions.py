"""Qualifiers from other events, latecomers and leavers."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from pairing.knockout import seeds_from_groups
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.matches import MatchRow
from tournaments.core.numbers import number_in_order
from tournaments.core.sentences import isolated, listed
from tournaments.core.snapshot import Snapshot
from tournaments.events.actions import change_settings
from tournaments.events.entries.actions import admit
from tournaments.formats.knockout.advancing import advance
from tournaments.formats.knockout.brackets import brackets
from tournaments.formats.knockout.options import KEY, DrawMethod
from tournaments.models import Entry, Match, Tournament


@action
def take_qualifiers(
    tournament: Tournament, by: str, sources: Sequence[Tournament], top: int
) -> None:
    """They become the top seeds, in the order that keeps those from one event apart."""
    if tournament.started or tournament.format != KEY:
        raise Refusal(_("Only a knock-out that has not been drawn can take qualifiers."))
    seeds = seeds_from_groups([_top_of(source, top) for source in sources])
    joining = [
        Entry(
            player=one.player, rating=one.rating, rating_source=one.rating_source, label=one.label
        )
        for one in seeds
    ]
    if admit(tournament, by, joining):
        ids = dict(tournament.entries.order_by("number").values_list("player", "pk"))
        order = dict.fromkeys([*(ids[entry.player_id] for entry in seeds), *ids.values()])
        number_in_order(tournament, order)
        change_settings(tournament, by, {"draw_method": DrawMethod.HAND.value})


def _top_of(source: Tournament, top: int) -> list[Entry]:
    """Whoever has withdrawn leaves their place to the next."""
    if not source.finished:
        message = _("%(event)s is not finished, so its places may still change.")
        raise Refusal(message % {"event": isolated(source.name)})
    snapshot = snapshot_of(source)
    entries = {entry.number: entry for entry in source.entries.select_related("player")}
    rows = [
        row
        for row in snapshot.standings.rows
        if not (entries[row.number].withdrawn or entries[row.number].player.erased)
    ]
    if len(rows) > top and rows[top].rank == rows[top - 1].rank:
        level = (snapshot.people[row.number].name for row in rows if row.rank == rows[top].rank)
        message = _(
            "In %(event)s, these share the last qualifying place: %(players)s. Settle that first."
        )
        raise Refusal(message % {"event": isolated(source.name), "players": listed(level)})
    return [entries[row.number] for row in rows[:top]]


def open_byes(snapshot: Snapshot) -> list[MatchRow]:
    """Those whose holders have no result yet, the lowest seed's first."""
    cup = brackets(snapshot)[0]
    free = []
    for node in cup.tree.rounds[0]:
        holder = snapshot.person(node.winner) if node.winner and not node.contested else None
        if holder and not any(board.result for board in snapshot.boards_of[holder.id].values()):
            free.append((-holder.number, cup.rows[node.slot]))
    return [row for _seed, row in sorted(free)]


def fit_in(tournament: Tournament, by: str, late: Sequence[Entry]) -> None:
    """Call with the tournament locked."""
    byes = open_byes(snapshot_of(tournament))
    if len(late) > len(byes):
        message = _("There is no bye left for %(name)s to take, so the bracket has no place.")
        raise Refusal(message % {"name": isolated(late[len(byes)].player)})
    for entry, row in zip(late, byes, strict=False):
        Match.objects.filter(pk=row.id).update(second=entry)
        record(tournament, by, "took-bye", player=entry.player_id)
    advance(tournament, by)


@action
def set_withdrawn(tournament: Tournament, by: str, entry_id: int, *, withdrawn: bool) -> None:
    require_open(tournament)
    entry = tournament.entries.filter(pk=entry_id).first()
    if entry is None or tournament.format != KEY or not tournament.started:
        raise Refusal(_("This player is not in a knock-out that has started."))
    if entry.withdrawn != withdrawn:
        entry.withdrawn = withdrawn
        entry.save()
        record(tournament, by, "left-bracket" if withdrawn else "returned", player=entry.player_id)
        advance(tournament, by)
