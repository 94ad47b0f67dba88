"""Pairing, publishing and unpairing the rounds of an event, one by one."""

from collections.abc import Collection, Iterable
from typing import Any

from django.utils.translation import gettext as _

from tournaments.core import limits
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.formats import format_of
from tournaments.core.loading import fresh_snapshot, snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.rounds import store_rounds
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.events.actions import change_settings
from tournaments.formats.paired.attendance.actions import rewind_bans
from tournaments.formats.paired.attendance.check_in import carry_check_in, take_back_the_left_out
from tournaments.formats.paired.conflicts import check
from tournaments.formats.paired.drafts import basis, propose
from tournaments.formats.paired.rules import is_paired, pairing_rules, too_few
from tournaments.formats.paired.waiting import bye_holders
from tournaments.models import Draft, Round, Tournament
from tournaments.results.losses import lost_with

ATTEMPTS = 3


def pair_round(tournament: Tournament, by: str, number: int, *, publish: bool) -> None:
    """Make round `number`, unless it exists. The engine runs outside the lock.

    Even with `publish`, a round stays a draft if it departs from the rules or counts an
    unfinished game as a draw: the organiser must see that first.
    """
    for _attempt in range(ATTEMPTS):
        if not _prepare(tournament, by, number):
            return
        snapshot = fresh_snapshot(tournament)
        if len(snapshot.rounds) + 1 != number or not is_paired(tournament):
            continue
        draft = propose(snapshot)
        if not draft.games:
            raise too_few()
        regular = not draft.departures and not any(round_.missing for round_ in snapshot.rounds)
        if _keep(tournament, by, draft, snapshot, publish=publish and regular):
            return
    raise Refusal(_("Results or players kept changing during the pairing. Try again."))


@action
def _prepare(tournament: Tournament, by: str, number: int) -> bool:
    if not _is_next(tournament, number):
        return False
    carry_check_in(tournament, by)
    if number == 1:
        pairing_rules(tournament).seed(tournament, by)
    return True


def _is_next(tournament: Tournament, number: int) -> bool:
    paired = tournament.rounds.count()
    pairing_rules(tournament)
    if 1 <= number <= paired:
        return False
    require_open(tournament)
    if number != paired + 1:
        raise Refusal(_("The next round to pair is round %(number)s.") % {"number": paired + 1})
    format_ = format_of(tournament)
    if number > (most := format_.most_rounds(tournament)):
        if format_.planned_rounds(tournament) is None:
            raise Refusal(
                _("Round %(number)s is the last that this format allows.") % {"number": most}
            )
        raise Refusal(_("All planned rounds are paired. Raise their number in the settings."))
    return True


@action
def _keep(
    tournament: Tournament, by: str, draft: Draft, snapshot: Snapshot, *, publish: bool
) -> bool:
    """False if the draft was overtaken while it was being made."""
    if not _is_next(tournament, draft.number):
        return True
    if tournament.revision != snapshot.tournament.revision:
        snapshot = snapshot_of(tournament)
        if basis(snapshot) != draft.basis:
            return False
    if publish:
        _publish(tournament, by, draft, snapshot)
    elif not Draft.objects.filter(tournament=tournament, basis=draft.basis).exists():
        Draft.objects.filter(tournament=tournament).delete()
        draft.save()
        record(tournament, by, "drafted", round=draft.number)
    return True


@action
def publish_draft(tournament: Tournament, by: str, number: int, draft_id: int, seen: str) -> None:
    """`seen` is the event's basis when the draft was shown, with any warning that it was stale."""
    if not _is_next(tournament, number):
        return
    draft = Draft.objects.filter(tournament=tournament, pk=draft_id, number=number).first()
    if draft is None:
        raise Refusal(_("Not published: somebody has replaced or discarded that draft."))
    snapshot = snapshot_of(tournament)
    if basis(snapshot) not in (draft.basis, seen):
        raise Refusal(_("Not published: results or players have changed since you saw the draft."))
    _publish(tournament, by, draft, snapshot)


def _publish(tournament: Tournament, by: str, draft: Draft, snapshot: Snapshot) -> None:
    checked = check(draft, snapshot)
    if checked.gaps:
        raise Refusal(_("Not published: somebody in the draft has left the event. Pair again."))
    [row] = store_rounds(tournament, [checked.round_], first=draft.number)
    row.facts, row.departures = draft.facts, checked.departures
    row.save()
    Draft.objects.filter(tournament=tournament).delete()
    tournament.state = Tournament.State.RUNNING
    unfinished = sum(earlier.missing for earlier in snapshot.rounds)
    kind = "paired-stale" if basis(snapshot) != draft.basis else "paired"
    record(tournament, by, kind, round=draft.number)
    if unfinished:
        record(tournament, by, "provisional", round=draft.number, count=unfinished)
    record_departures(tournament, by, draft.number, checked.conflicts)


def record_departures(
    tournament: Tournament, by: str, number: int, departures: Iterable[dict[str, Any]]
) -> None:
    for departure in departures:
        entries = tournament.entries.filter(pk__in=departure["entries"]).order_by("number")
        players = list(entries.values_list("player_id", flat=True))
        record(tournament, by, f"departure-{departure['kind']}", round=number, players=players)


@action
def discard_draft(tournament: Tournament, by: str, seen: Collection[int] = ()) -> None:
    """`seen` holds the id of the draft that the page showed, if it says."""
    if seen and Draft.objects.filter(tournament=tournament).exclude(pk__in=seen).exists():
        raise Refusal(_("Not discarded: somebody has made a newer draft."))
    if Draft.objects.filter(tournament=tournament).delete()[0]:
        record(tournament, by, "draft-discarded")
        take_back_the_left_out(tournament, by)


@action
def unpair_round(
    tournament: Tournament, by: str, number: int, round_id: int, accepted: Accepted = None
) -> None:
    last = tournament.rounds.order_by("number").last()
    if last is None or last.number < number or not is_paired(tournament):
        return
    require_open(tournament)
    if last.number > number:
        raise Refusal(
            _("Only the last round can be unpaired, and that is round %(number)s.")
            % {"number": last.number}
        )
    if last.pk != round_id:
        raise Refusal(_("This round has been paired again since you saw it. Here it is."))
    if last.games.exclude(result="").exists():
        raise Refusal(_("This round has results, which would be lost. Clear them first."))
    step = _("Unpair round %(number)s") % {"number": number}
    require_accepted(accepted, step, _lost_by_unpairing(snapshot_of(tournament), last))
    last.delete()
    rewind_bans(tournament, number)
    Draft.objects.filter(tournament=tournament).delete()
    if number == 1:
        tournament.state = Tournament.State.SETUP
    record(tournament, by, "unpaired", round=number)


def _lost_by_unpairing(snapshot: Snapshot, row: Round) -> list[str]:
    """What pairing the round again would not bring back."""
    round_ = snapshot.rounds[-1]
    losses = lost_with(snapshot.tournament, round_.boards)
    if snapshot.tournament.imported and not row.facts:
        return [_("The boards as they were imported."), *losses]
    return losses + [
        _("The bye that %(name)s was given.") % {"name": isolated(holder.name)}
        for holder in bye_holders(round_)
        if holder.player.withdrawn or str(holder.id) not in row.facts  # or given by hand
    ]


@action
def add_round(tournament: Tournament, by: str, number: int) -> None:
    if (tournament.planned_rounds or 0) < number <= limits.SWISS_ROUNDS:
        change_settings(tournament, by, {"planned_rounds": number})
