"""Finding what a request names, inside an action."""

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal, require_open
from tournaments.core.loading import snapshot_of
from tournaments.formats.teams.league import Card, League
from tournaments.models import Team, Tournament


def open_league(tournament: Tournament) -> League:
    require_open(tournament)
    league = snapshot_of(tournament).own
    if not isinstance(league, League):
        raise Refusal(_("This event now has another format, which has no teams."))
    return league


def team_row(tournament: Tournament, team_id: int) -> Team:
    team = tournament.teams.filter(pk=team_id).first()
    if team is None:
        raise Refusal(_("This team has been removed from the event."))
    return team


def card_in(league: League, match_id: int) -> Card:
    card = league.card(match_id)
    if card is None:
        raise Refusal(_("This match no longer exists: the round was paired again."))
    return card


def match_facts(card: Card) -> dict[str, object]:
    """What a line of the history says of a match."""
    return {"round": card.round, "home": card.home.name, "away": card.away.name}
