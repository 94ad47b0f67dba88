from tournaments.models.clubs import Club, Invitation, Membership, Player, Role
from tournaments.models.events import Entry, History, Tournament
from tournaments.models.hall import Claim, HelperLink, Signup
from tournaments.models.rounds import Draft, Game, Round, Seat

__all__ = [
    "Claim",
    "Club",
    "Draft",
    "Entry",
    "Game",
    "HelperLink",
    "History",
    "Invitation",
    "Membership",
    "Player",
    "Role",
    "Round",
    "Seat",
    "Signup",
    "Tournament",
]
