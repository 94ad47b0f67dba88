from tournaments.models.clubs import Club, Invitation, Membership, Player, Role
from tournaments.models.events import Entry, History, Tournament
from tournaments.models.rounds import Game, Round, Seat

__all__ = [
    "Club",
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
