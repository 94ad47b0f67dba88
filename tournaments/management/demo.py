"""A sample club with events under way. All of its players are invented."""

import random

from django.db import transaction

from pairing.event import Result, System
from tournaments.core.loading import snapshot_of
from tournaments.core.slugs import unique_slug
from tournaments.events.actions import create_event, finish
from tournaments.events.entries.actions import enter_players
from tournaments.formats.paired.actions import pair_round
from tournaments.formats.round_robin.draw.actions import DrawMethod, start_round_robin
from tournaments.management.demo_cup import create_cup
from tournaments.management.demo_festival import create_demo_festival
from tournaments.management.demo_keizer import add_keizer
from tournaments.management.demo_schools import create_schools_day
from tournaments.management.demo_series import create_demo_series
from tournaments.management.demo_teams import create_team_events
from tournaments.models import Club, Player, Tournament
from tournaments.results.actions import set_result

BY = "Sample data"
ROSTER = {
    "Ingrid Solberg": 2104,
    "Mateo Álvarez": 2051,
    "Priya Raman": 1987,
    "Jan Alberts": 1932,
    "Hélène Marchand": 1876,
    "Kwame Boateng": 1840,
    "Anna Berg": 1795,
    "Tomasz Wójcik": 1733,
    "Mei Lin Tan": 1688,
    "Oliver Hughes": 1621,
    "Zoë Müller": 1560,
    "Noor Haddad": 1494,
    "Luca Ferrari": 1410,
    "Sofia Petrova": 1352,
    "Ben Okafor": None,
}


@transaction.atomic
def create_demo_club() -> Club:
    name = "Riverside Chess Club (sample)"
    club = Club.objects.create(
        name=name,
        slug=unique_slug(Club, "riverside"),
        description="A friendly club for all ages and strengths. **Your first evening is free.**",
        club_night="Fridays from 19:00",
        address="The Boathouse, 12 Mill Lane",
        contact="secretary@example.org",
        keeps_rating=True,
        public_records=True,
    )
    players = Player.objects.bulk_create(
        Player(club=club, name=name, rating=rating) for name, rating in ROSTER.items()
    )
    chance = random.Random(7)

    rapid = _round_robin(
        club, "Autumn Rapid", players[8:13], cycles=2, time_control="15 min + 10 s"
    )
    _play(rapid, 20, chance)
    finish(rapid, BY)

    _play(_round_robin(club, "Club Championship", players[:8], cycles=1), 18, chance)

    create_cup(club, BY, players)

    blitz = create_event(
        club,
        BY,
        name="Friday Blitz",
        time_control="3 min + 2 s",
        format=System.DUTCH,
        planned_rounds=7,
        first_colour="w",
    )
    enter_players(blitz, BY, players)
    for number, games in enumerate((7, 7, 7, 4), 1):
        pair_round(blitz, BY, number, publish=True)
        _play(blitz, games, chance)
    add_keizer(club, BY, players[2:], lambda evening: _play(evening, len(players), chance))
    create_demo_festival(club, BY, lambda section, games: _play(section, games, chance))
    create_team_events(club, BY, players, lambda event, games: _play(event, games, chance))
    create_demo_series(club, BY, players, lambda quad, games: _play(quad, games, chance))
    create_schools_day(club, BY, lambda event, games: _play(event, games, chance))
    return club


def _round_robin(club: Club, name: str, players: list[Player], **settings: object) -> Tournament:
    tournament = create_event(club, BY, name=name, players_of=None, **settings)
    enter_players(tournament, BY, players)
    start_round_robin(tournament, BY, DrawMethod.RATING)
    return tournament


def _play(tournament: Tournament, games: int, chance: random.Random) -> None:
    """Give the next open games the results that the ratings make likely."""
    boards = [b for round_ in snapshot_of(tournament).rounds for b in round_.boards if not b.result]
    for board in boards[:games]:
        lead = (board.white.player.rating or 1300) - (board.black.player.rating or 1300)
        form = chance.gauss(lead, 300)
        decided = Result.WHITE_WINS if form > 0 else Result.BLACK_WINS
        set_result(tournament, BY, board.id, Result.DRAW if abs(form) < 90 else decided)
