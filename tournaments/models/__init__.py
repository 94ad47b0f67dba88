from tournaments.models.clubs import Club, Invitation, Membership, Player, Role
from tournaments.models.events import Entry, History, Tournament
from tournaments.models.rounds import Draft, Game, Round, Seat

__all__ = [
    "Club",
    "Draft",
    "Entry",
    "Game",
    "History",
    "Invitation",
    "Membership",
    "Player",
    "Role",
    "Round",
    "Seat",
    "Tournament",
]
