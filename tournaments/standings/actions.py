"""The order of the tie-breaks, and ties that outlast them."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pairing.errors import InputError
from pairing.event import Decider, Settlement
from pairing.standings import check_tiebreaks
from tournaments.core.actions import Refusal, action, record, require_open
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import Accepted, require_accepted
from tournaments.core.sentences import listed
from tournaments.core.settlements import stored
from tournaments.models import Tournament
from tournaments.standings.tiebreak_words import tiebreak_problem
from tournaments.standings.ties import ties

MOST_TIEBREAKS = 12


def tiebreak_stamp(codes: Sequence[str], stand_in_rating: int | None) -> str:
    return f"{','.join(codes)};{stand_in_rating}"


@action
def set_tiebreaks(
    tournament: Tournament,
    by: str,
    codes: Sequence[str],
    stand_in_rating: int | None,
    seen: str = "",
) -> None:
    """`seen` is `tiebreak_stamp` as the page showed it."""
    if not 1 <= len(codes) <= MOST_TIEBREAKS:
        raise Refusal(
            ngettext(
                "An event has from 1 to %(most)s tie-break.",
                "An event has from 1 to %(most)s tie-breaks.",
                MOST_TIEBREAKS,
            )
            % {"most": MOST_TIEBREAKS}
        )
    snapshot = snapshot_of(tournament)
    current = tiebreak_stamp(snapshot.chosen_tiebreaks, tournament.stand_in_rating)
    if current == tiebreak_stamp(codes, stand_in_rating):
        return
    require_open(tournament)
    if seen not in ("", current):
        raise Refusal(_("Somebody has just changed the tie-breaks. Here they are as they stand."))
    try:
        check_tiebreaks(
            replace(snapshot.event, tiebreaks=tuple(codes), stand_in_rating=stand_in_rating)
        )
    except InputError as error:
        raise Refusal(tiebreak_problem(error)) from error
    if tuple(codes) != snapshot.chosen_tiebreaks:
        before, tournament.tiebreaks = ", ".join(snapshot.chosen_tiebreaks), ",".join(codes)
        record(
            tournament, by, "setting", setting="tiebreaks", before=before, after=", ".join(codes)
        )
    if stand_in_rating != tournament.stand_in_rating:
        change = {"before": tournament.stand_in_rating, "after": stand_in_rating}
        tournament.stand_in_rating = stand_in_rating
        record(tournament, by, "setting", setting="stand_in_rating", **change)


@action
def settle_tie(
    tournament: Tournament, by: str, entry_ids: Sequence[int], decider: Decider, *, draw: bool
) -> None:
    """Order a tie as given, or with `draw` by lots drawn here."""
    snapshot = snapshot_of(tournament)
    tie = next((t for t in ties(snapshot) if sorted(t.entry_ids) == sorted(entry_ids)), None)
    if tie is None:
        raise Refusal(_("These players are no longer level. Here are the ties as they stand."))
    if tie.settled:
        if not draw and tie.entry_ids != list(entry_ids):
            raise Refusal(_("Not saved: somebody has just settled this tie in another order."))
        return
    order = secrets.SystemRandom().sample(entry_ids, len(entry_ids)) if draw else list(entry_ids)
    numbers = {line.person.id: line.person.number for line in tie.lines}
    made = Settlement(tuple(numbers[pk] for pk in order), decider)
    tournament.settlements = [*_without(tournament, order), stored(snapshot.event, made, order)]
    record(tournament, by, f"settled-{decider}", players=_players(tournament, order))


@action
def unsettle_tie(
    tournament: Tournament, by: str, entry_ids: Sequence[int], accepted: Accepted = None
) -> None:
    remaining = _without(tournament, entry_ids)
    if remaining != tournament.settlements:
        losses = [
            _("The order in which the tie was settled: %(players)s.")
            % {"players": listed(line.person.name for line in tie.lines)}
            for tie in ties(snapshot_of(tournament))
            if tie.settled and set(tie.entry_ids) & set(entry_ids)
        ]
        require_accepted(accepted, _("Let the tie stand"), losses)
        tournament.settlements = remaining
        record(tournament, by, "unsettled", players=_players(tournament, entry_ids))


def _without(tournament: Tournament, entry_ids: Sequence[int]) -> list[dict[str, object]]:
    return [tie for tie in tournament.settlements if not set(tie["entries"]) & set(entry_ids)]


def _players(tournament: Tournament, entry_ids: Sequence[int]) -> list[int]:
    players = dict(tournament.entries.values_list("pk", "player_id"))
    return [players[pk] for pk in entry_ids if pk in players]
