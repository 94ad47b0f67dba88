"""Who plays which rounds, and who must not meet."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from pairing.event import ByeKind
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.availability import Reason, give_up_tick, mark_away
from tournaments.core.formats import Ability, can, format_of
from tournaments.core.sentences import isolated
from tournaments.formats.paired import bans
from tournaments.models import Entry, Seat, Tournament
from tournaments.models.actors import capacity_of


def attending_entry(tournament: Tournament, entry_id: int) -> Entry:
    require_open(tournament)
    if not can(tournament, Ability.CHECK_IN):
        raise Refusal(_("This event’s format has no check-in and no byes."))
    entry = tournament.entries.select_related("player").filter(pk=entry_id).first()
    if entry is None:
        raise Refusal(_("This player is no longer in the event."))
    return entry


@action
def set_withdrawn(
    tournament: Tournament, by: str, entry_id: int, *, withdrawn: bool, for_round: int | None = None
) -> None:
    """`for_round` is that of the no-show, if the withdrawal comes with one."""
    entry = attending_entry(tournament, entry_id)
    if entry.withdrawn != withdrawn:
        entry.withdrawn, entry.withdrawn_for_round = withdrawn, for_round
        entry.save()
        record(tournament, by, "withdrew" if withdrawn else "returned", player=entry.player_id)


@action
def set_byes(
    tournament: Tournament, by: str, entry_id: int, byes: Mapping[int, ByeKind | None]
) -> None:
    """By round: a bye in advance, or what a missed round is worth. None is no bye."""
    entry = attending_entry(tournament, entry_id)
    rounds = dict(tournament.rounds.values_list("number", "pk"))
    seats = {seat.round_id: seat for seat in entry.seats.all()}
    away = entry.availabilities.filter(here=False)
    asked = dict(away.values_list("round", "bye"))
    missed = set(away.filter(reason=Reason.MISSED).values_list("round", flat=True)) - rounds.keys()
    excuses = {kind: reason for reason, kind in format_of(tournament).excuses.items()}
    for number, kind in sorted(byes.items()):
        seat = seats.get(rounds.get(number, 0))
        if seat and seat.bye in ("", ByeKind.PAIRING):
            raise Refusal(
                _("Round %(number)s has been paired with %(name)s in it. Change that board.")
                % {"number": number, "name": isolated(entry.player)}
            )
        before = (seat and seat.bye) if number in rounds else asked.get(number)
        if before == kind and number not in missed:  # a miss, unlike a bye, goes with its draft
            continue
        give_up_tick(tournament, entry_id, number)
        entry.availabilities.filter(round=number).delete()
        if seat:
            seat.delete()
        if kind and number in rounds:
            Seat.objects.create(round_id=rounds[number], entry=entry, bye=kind)
        excuse = excuses.get(kind) if kind else None
        if kind:  # for a paired round too, in case it is unpaired
            mark_away(entry_id, number, kind, excuse or Reason.NOTICE, capacity_of(by))
        line = f"excused-{excuse}" if excuse else f"bye-{kind or 'none'}"
        record(tournament, by, line, player=entry.player_id, round=number)


@action
def forbid(tournament: Tournament, by: str, entry_id: int, other_id: int) -> None:
    pair = [attending_entry(tournament, pk) for pk in (entry_id, other_id)]
    if entry_id != other_id and other_id not in kept_apart(tournament, entry_id):
        paired = tournament.rounds.count()
        tournament.forbidden = bans.with_pair(tournament.forbidden, entry_id, other_id, paired)
        record(tournament, by, "forbidden", players=[entry.player_id for entry in pair])


@action
def allow(tournament: Tournament, by: str, entry_id: int, other_id: int) -> None:
    pair = [attending_entry(tournament, pk) for pk in (entry_id, other_id)]
    if other_id not in kept_apart(tournament, entry_id):
        return
    paired = tournament.rounds.count()
    tournament.forbidden = bans.without_pair(tournament.forbidden, entry_id, other_id, paired)
    record(tournament, by, "allowed", players=[entry.player_id for entry in pair])


def rewind_bans(tournament: Tournament, unpaired: int) -> None:
    tournament.forbidden = bans.rewound(tournament.forbidden, unpaired)


def kept_apart(tournament: Tournament, entry_id: int) -> set[int]:
    return bans.apart_from(tournament.forbidden, entry_id, tournament.rounds.count())


_AWAY_BYES: dict[str, ByeKind] = {
    Tournament.Worth.NOTHING: ByeKind.ZERO,
    Tournament.Worth.DRAW: ByeKind.HALF,
    Tournament.Worth.WIN: ByeKind.FULL,
}


def away_byes(tournament: Tournament) -> Mapping[Reason, ByeKind]:
    """The reasons that a player can give, and the bye that each brings."""
    return format_of(tournament).excuses or {Reason.NOTICE: _AWAY_BYES[tournament.away_worth]}
