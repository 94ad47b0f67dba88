"""Events in the database, set up through the same actions as an organiser's."""

import re
from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags

from pairing.event import Result
from tournaments.core.loading import snapshot_of
from tournaments.events.actions import create_event
from tournaments.events.entries.actions import enter_players
from tournaments.events.forms import EventForm
from tournaments.formats.paired.actions import pair_round
from tournaments.formats.round_robin.draw.actions import DrawMethod, start_round_robin
from tournaments.models import Player
from tournaments.results.actions import set_result

BY = "Owner"


def new_event(club, players=0, name="Club night", **settings):
    """`players` is a list of names, or how many to invent."""
    if isinstance(players, int):
        players = [f"Player {number:02}" for number in range(1, players + 1)]
    tournament = create_event(club, BY, name=name, **settings)
    rated = [Player(club=club, name=name, rating=2400 - i) for i, name in enumerate(players)]
    enter_players(tournament, BY, rated)
    return tournament


def round_robin(club, players=4, **settings):
    tournament = new_event(club, players, **settings)
    start_round_robin(tournament, BY, DrawMethod.LIST)
    return tournament


def swiss(club, players=8, paired=1, **settings):
    """A Swiss whose last paired round has no results yet."""
    usual = {"format": "dutch", "planned_rounds": 5, "first_colour": "w"}
    tournament = new_event(club, players, **usual | settings)
    for number in range(1, paired + 1):
        play(tournament)
        pair_round(tournament, BY, number, publish=True)
    return tournament


def seating(tournament):
    """The last round, as {board: (White's name, Black's)}, and "bye" for the one who has it."""
    round_ = fresh(tournament).rounds[-1]
    games = {board.number: (board.white.name, board.black.name) for board in round_.boards}
    return games | ({"bye": round_.bye_holder.name} if round_.bye_holder else {})


def points(tournament):
    snapshot = fresh(tournament)
    return {snapshot.people[row.number].name: row.points for row in snapshot.standings.rows}


def fresh(tournament):
    tournament.refresh_from_db()
    return snapshot_of(tournament)


def boards(tournament, number=None):
    rounds = [round_ for round_ in fresh(tournament).rounds if number in (None, round_.number)]
    return [board for round_ in rounds for board in round_.boards]


def play(tournament, number=None, result=Result.WHITE_WINS):
    """Give every open game, of one round or of all, the same result."""
    for board in boards(tournament, number):
        if not board.result:
            set_result(tournament, BY, board.id, result)


def entry_of(tournament, name):
    return tournament.entries.get(player__name=name)


def manage(tournament, route, *arguments):
    return reverse(route, args=[tournament.pk, *arguments])


def public(tournament, route, *arguments):
    return reverse(route, args=[tournament.slug, *arguments])


def tap(client, tournament, board, result, **options):
    data = {"seen": board.stamp, "result": result}
    return client.post(manage(tournament, "set-result", board.id), data, **options)


def unpair(client, tournament, number, round_id=None):
    row = tournament.rounds.filter(number=number).first()
    data = {"round": round_id or (row.pk if row else 0)}
    return client.post(manage(tournament, "unpair", number), data, follow=True)


def untouched(form):
    """What a browser sends for a form in which nothing was changed."""
    data = {}
    for field in form:
        value = field.value()
        if value is not None and value is not False:
            data[field.html_name] = value
        if field.field.show_hidden_initial:
            data[field.html_initial_name] = "" if value is None else value
    return data


def token(client, address):
    """The token of the form on that page, to send along with it."""
    page = client.get(address).text
    return {"form_token": re.search(r'name="form_token" value="([^"]+)"', page)[1]}


def event_form(**typed):
    return untouched(EventForm(None)) | typed


def text(response):
    """A page's words, as one line."""
    page = re.sub(r"</?bdi\b[^>]*>", "", response.content.decode())  # these part no words
    return " ".join(unescape(strip_tags(page.replace("<", " <"))).split())


def has_alert(response):
    """Other than the hidden one that every page has for unsaved taps."""
    return bool(re.search(r'role="alert"(?! hidden)', response.text))
