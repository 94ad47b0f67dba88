"""Players say on their own links whether they can play a match. Their captain sees it."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pairing.event import ByeKind
from tournaments.core.actions import Refusal, action, record
from tournaments.core.availability import Reason, mark_away, mark_here
from tournaments.core.days import today_at
from tournaments.core.people import Person
from tournaments.core.snapshot import Snapshot
from tournaments.formats.teams.league import Card, Side, league_of
from tournaments.formats.teams.rows import card_in, open_league
from tournaments.models import A_PLAYER, Availability, Capacity, Tournament


class Question(NamedTuple):
    card: Card
    can_play: bool | None  # None until the player has said


def answers_of(side: Side, number: int) -> list[tuple[Person, bool | None]]:
    """The squad in its order, and whether each can play in that round."""
    rows = Availability.objects.filter(entry__squad_place__team=side.id, round=number)
    said = dict(rows.values_list("entry", "here"))
    return [(person, said.get(person.id)) for person in side.squad]


def own_matches(snapshot: Snapshot, entry_id: int) -> dict[str, object]:
    """For a player's private page: the team's matches whose players are not yet settled."""
    league = league_of(snapshot)
    side = league.side_of.get(entry_id)
    if side is None:
        return {}
    said = dict(Availability.objects.filter(entry=entry_id).values_list("round", "here"))
    today = today_at(snapshot.tournament.club)
    questions = [
        Question(card, said.get(card.round))
        for card in league.matches_of(side)
        if card.awaits_line_ups and not (card.when and card.when.date < today)
    ]
    return {"side": side, "questions": questions}


@action
def say_if_available(tournament: Tournament, entry_id: int, match_id: int, can_play: bool) -> None:
    league = open_league(tournament)
    card = card_in(league, match_id)
    if league.side_of.get(entry_id) not in card.sides:
        raise Refusal(_("This is no longer your game: the pairing has changed."))
    if Availability.objects.filter(entry=entry_id, round=card.round, here=can_play).exists():
        return
    if not card.awaits_line_ups:
        raise Refusal(_("This match is settled already. Please tell your captain."))
    if can_play:
        # A tick would only overrule their absence, and that would outlive a change of format.
        Availability.objects.filter(entry=entry_id, round=card.round).delete()
        mark_here(entry_id, card.round)
    else:
        mark_away(entry_id, card.round, ByeKind.ZERO, Reason.NOTICE, Capacity.PLAYER)
    kind, entry = "can-play" if can_play else "cannot-play", tournament.entries.get(pk=entry_id)
    record(tournament, A_PLAYER, kind, player=entry.player_id, round=card.round)
