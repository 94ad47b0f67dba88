"""Captains' links, players' answers, paper cards and calendars."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from pairing.event import Result
from tests import leagues, stage
from tests.leagues import now
from tests.pressing import Page
from tests.stage import BY, manage, public, text
from tournaments.core.actions import Refusal
from tournaments.core.todo import declared_steps
from tournaments.formats.teams.captains import cards, line_ups
from tournaments.formats.teams.captains.answers import say_if_available
from tournaments.formats.teams.matches.actions import (
    arrange_match,
    forfeit_match,
    name_line_ups,
    seat_usual_line_ups,
)
from tournaments.formats.teams.squads.actions import add_teams
from tournaments.formats.teams.squads.standing import withdraw_team
from tournaments.models import Availability, Game, Player
from tournaments.results.actions import set_result

DAY = date(2040, 3, 6)


class Friendly:
    """Ash, at home and with White on board 1, against Birch."""

    def __init__(self, club, seated=False, **settings):
        self.event = leagues.league(club, 2, **settings)
        tokens = leagues.captains(self.event)
        self.ash, self.birch = (tokens[side.id] for side in self.card.sides)
        if seated:
            seat_usual_line_ups(self.event, BY, 1)

    @property
    def card(self):
        return now(self.event).cards[0]

    @property
    def scores(self):
        return [row.score for row in self.card.rows]

    @property
    def steps(self):
        steps = declared_steps([self.event])[self.event.pk]
        return [(step.words, step.urgent) for step in steps]

    def page(self, token, name="captain-match"):
        return Page(Client().get(reverse(name, args=[token, self.card.id]), follow=True))

    def choice(self, side, *ranks):
        chosen = [side.squad[rank - 1].id if rank else "" for rank in ranks]
        return {f"team-{side.id}-board_{n}": pk for n, pk in enumerate(chosen, 1)}

    def hand_in(self, token, *ranks):
        choice = self.choice(self.card.sides[token == self.birch], *ranks)
        return self.page(token, "captain-line-up").press("Hand in the line-up", **choice)

    def report(self, token, *results):
        card = self.card
        for row, result in zip(card.rows, results, strict=True):
            if result is not None:
                seen = cards.seats_stamp(row)
                cards.report_board(self.event, token, card.id, row.number, result, seen)


def test_a_link_is_made_revoked_and_replaced(club, owner_client, client):
    event = leagues.league(club, 2)
    first = Page(owner_client.get(manage(event, "manage-captains"))).press("Make all links")
    old = reverse("captain", args=[event.teams.get(name="Ash").captain_token])
    response = client.get(old)
    assert "Name the line-up" in text(response) and "no-store" in response["Cache-Control"]
    first.press("Revoke Ash").press("Make the link Ash")
    assert client.get(old).status_code == 404
    first.press("Revoke Ash")  # from the stale page
    assert event.teams.get(name="Ash").captain_token


def test_a_captain_reaches_no_other_teams_match(club, client):
    event = leagues.league(club, 4)
    own, other = now(event).sheets[0].cards
    token = leagues.captains(event)[own.home.id]
    assert client.get(reverse("captain-match", args=[token, other.id])).status_code == 302
    with pytest.raises(Refusal, match="no longer exists"):
        line_ups.hand_in_line_up(event, token, other.id, [other.home.squad[0].id, None], "")


def test_a_player_who_can_play_after_all_has_no_absence_left(club):
    match = Friendly(club)
    for can_play in (False, True):
        say_if_available(match.event, match.card.home.squad[0].id, match.card.id, can_play)
    assert list(Availability.objects.values_list("here", "bye")) == [(True, "")]


def test_a_players_answer_reaches_the_captain_and_the_usual_line_up(club, client):
    match = Friendly(club)
    Player.objects.filter(name="Ash 1").update(token="t")
    stale = Page(client.get(reverse("me", args=["t"])))
    assert "as soon as the event starts" not in stale.press("I cannot play").text
    assert "Ash 1 2000 cannot play 2 Ash 2 1900 no answer" in match.page(match.ash).text
    match.page(match.ash, "captain-line-up").press("Hand in the line-up")
    match.hand_in(match.birch, 1, 2)
    assert [row.home.name for row in match.card.rows] == ["Ash 2", "Ash 3"]
    assert "Please tell your captain" in stale.press("I can play").text


def test_a_moved_match_asks_its_players_again(club, client):
    match = Friendly(club)
    arrange_match(match.event, BY, match.card.id, {"date": DAY})
    Player.objects.filter(name="Ash 1").update(token="t")
    Page(client.get(reverse("me", args=["t"]))).press("I cannot play")
    arrange_match(match.event, BY, match.card.id, {"venue": "The Crown"})
    assert "cannot play" in match.page(match.ash).text
    arrange_match(match.event, BY, match.card.id, {"date": DAY + timedelta(2)})
    assert "cannot play" not in match.page(match.ash).text


def test_one_line_up_changes_no_public_page_or_download(club, client):
    match = Friendly(club)
    event, side = match.event, match.card.home
    plain = ("standings", "crosstable", "team-fixtures", "board-prizes", "embed", "screen")
    addresses = [public(event, name) for name in (*plain, "data", "trf", "spreadsheet")]
    addresses += [public(event, name, 1) for name in ("round", "pgn")]
    addresses += [side.url, *(person.url for person in side.squad)]
    addresses += [reverse("captain-paper", args=[match.birch, match.card.id])]

    def seen():
        pages = [text(client.get(address)) for address in addresses]
        return [
            page.replace(f'"revision": {stage.fresh(event).tournament.revision}', "")
            for page in pages
        ]

    before = seen()
    assert "1 Ash 2 2 Ash 3" in match.hand_in(match.ash, 2, 3).text
    assert seen() == before
    theirs = match.page(match.birch).text
    assert "Ash line-up is in" in theirs and "Ash 3" not in theirs


def test_the_deadline_shows_a_line_up_and_lets_its_captain_go_ahead(club, monkeypatch):
    match = Friendly(club, line_up_minutes=60)
    arrange_match(match.event, BY, match.card.id, {"date": DAY, "time": time(19, 30)})
    due = datetime.combine(DAY, time(18, 30), ZoneInfo(club.time_zone))
    monkeypatch.setattr(timezone, "now", lambda: due - timedelta(seconds=1))
    match.hand_in(match.ash, 2, 3)
    response = Client().get(reverse("captain", args=[match.birch]))
    assert "Ash 3" not in text(response) and f'"until": {int(due.timestamp())}' in response.text
    with pytest.raises(Refusal, match="still has time"):
        line_ups.seat_late_opponents(match.event, match.ash, match.card.id)
    monkeypatch.setattr(timezone, "now", lambda: due)
    assert "1 Ash 2 2 Ash 3" in match.page(match.birch).text
    match.page(match.ash).press("Seat their usual line-up")
    assert [row.away.name for row in match.card.rows] == ["Birch 1", "Birch 2"]


def test_only_the_organiser_allows_an_order_or_changes_a_seated_match(club, owner_client):
    match = Friendly(club)
    home = match.card.home
    assert "Only the organiser can allow" in match.hand_in(match.ash, 2, 1).text
    assert "Every board is empty" in match.hand_in(match.ash, 0, 0).text
    stale = match.page(match.ash, "captain-line-up")
    desk = Page(owner_client.get(manage(match.event, "manage-match", match.card.id)))
    desk.press("Save only Ash", **match.choice(home, 2, 1)).press("Allow this order")
    assert list(match.card.line_ups) == [home.id]
    match.hand_in(match.birch, 1, 2)
    assert "Both line-ups are in" in stale.press("Hand in the line-up").text
    assert [row.home.name for row in match.card.rows] == ["Ash 2", "Ash 1"]


def test_a_stale_line_up_shows_the_new_one_and_can_then_be_saved(club, owner_client):
    match = Friendly(club)
    desk = Page(owner_client.get(manage(match.event, "manage-match", match.card.id)))
    match.hand_in(match.ash, 2, 3)
    refused = desk.press("Save the line-ups")
    assert "Now: Ash 3" in refused.text and not match.card.rows
    refused.press("Save the line-ups")
    assert [row.home.name for row in match.card.rows] == ["Ash 1", "Ash 2"]


def test_a_card_counts_once_it_is_confirmed_as_it_was_seen(club):
    match = Friendly(club, seated=True)
    match.report(match.ash, "10", "==")
    assert match.scores == ["", ""] and match.steps == [("1 unconfirmed card", False)]
    stale = match.page(match.birch)
    assert "Ash says 1½–½" in stale.text
    match.report(match.ash, None, "10")
    fresh = stale.press("Confirm the card")
    assert "has just changed" in fresh.text and match.scores == ["", ""]
    fresh.press("Confirm the card")
    assert "Not saved" not in fresh.press("Confirm the card").text
    assert [game.result for game in match.card.games] == ["10", "01"] and not match.steps
    assert {(g.entered_by, g.entered_as) for g in Game.objects.all()} == {("Birch", "captain")}
    with pytest.raises(Refusal, match="tell the organiser"):
        match.report(match.ash, "01", None)


def test_a_disagreement_goes_to_the_organiser(club, owner_client):
    match = Friendly(club, seated=True)
    match.report(match.ash, "10", "10")
    match.report(match.birch, None, "==")
    assert "You disagree" in match.page(match.birch).press("Confirm the card").text
    assert match.scores == ["1-0", ""] and match.steps == [("1 dispute", True)]
    Page(owner_client.get(manage(match.event, "manage-round", 1))).press("Accept Birch")
    assert match.card.score == "1½–½" and not match.steps
    set_result(match.event, BY, match.card.games[1].id, None)
    assert "says" not in match.page(match.birch).text and not match.steps


def test_a_report_never_lands_on_other_players_or_a_result(club):
    match = Friendly(club, seated=True)
    stale, home = match.page(match.ash), match.card.home
    name_line_ups(match.event, BY, match.card.id, {home.id: [p.id for p in home.squad[1:]]})
    assert "players on this board have changed" in stale.press("1-0").text
    match.report(match.ash, "10", "10")
    stale = match.page(match.birch)
    set_result(match.event, BY, match.card.games[0].id, Result.DRAW)
    assert "has just changed" in stale.press("Confirm the card").text
    assert match.scores == ["½-½", ""]


def test_a_report_outlasts_a_change_on_another_board_and_a_withdrawal(club):
    match = Friendly(club, seated=True)
    home = match.card.home
    match.report(match.ash, "10", "01")
    name_line_ups(match.event, BY, match.card.id, {home.id: [p.id for p in home.squad[::2]]})
    withdraw_team(match.event, BY, home.id, True)
    match.page(match.birch).press("Confirm the card")
    assert match.scores == ["1-0", ""]


def test_cleared_line_ups_go_back_to_the_captains(club, owner_client):
    match = Friendly(club, seated=True)
    desk = Page(owner_client.get(manage(match.event, "manage-match", match.card.id)))
    asked = desk.press("Clear the line-ups")
    assert match.card.rows
    asked.press("Clear the line-ups")
    assert "Name the line-up" in match.page(match.ash).text and not Game.objects.exists()


def test_a_reserve_has_no_place_of_their_own_and_a_late_team_makes_nobody_absent(club, client):
    match = Friendly(club, seated=True)
    stage.play(match.event)
    add_teams(match.event, BY, ["Cedar"])
    forfeit_match(match.event, BY, now(match.event).cards[-1].id, "+-")
    Player.objects.filter(name="Ash 3").update(token="t")
    own = text(client.get(reverse("me", args=["t"])))
    assert "I can play" in own and "Place" not in own and "Opponent" not in own
    working = text(client.get(match.card.home.url))
    assert "Round 3: Rest" in working and "Absent" not in working


@pytest.mark.parametrize(
    ("allowed", "name", "answer"),
    [
        (True, "Zoe Quill", "has joined the squad"),
        (True, "birch 1", "may know birch 1 already"),
        (True, "Ash 2", "in the squad already"),
        (False, "Zoe Quill", "Only the organiser"),
    ],
)
def test_a_guest(club, client, allowed, name, answer):
    match = Friendly(club, captains_add_guests=allowed)
    typed = {"name": name, "rating": 1500}
    response = client.post(reverse("captain-guest", args=[match.ash]), typed, follow=True)
    assert answer in text(response)
    added = [(p.name, p.player.rating) for p in match.card.home.squad[3:]]
    assert added == ([(name, 1500)] if "joined" in answer else [])
    assert not club.players.filter(name="Zoe Quill", on_roster=True).exists()


def test_a_paper_card_has_names_once_both_line_ups_are_in(club, owner_client):
    match = Friendly(club)
    address = manage(match.event, "print-match-cards")
    match.hand_in(match.ash, 1, 2)
    assert "Ash Result Birch 1 2 Total" in text(owner_client.get(address))
    match.hand_in(match.birch, 1, 0)
    assert "1 Ash 1 2000 Birch 1 1999 2 Ash 2 1900 +/- Empty" in text(owner_client.get(address))


def test_a_calendar_follows_a_match(club, client):
    event = leagues.league(club, 4)
    own, other = now(event).sheets[0].cards

    def entries(name, *arguments):
        return Calendar.from_ical(client.get(public(event, name, *arguments)).content).events

    assert not entries("fixtures-calendar")
    for card in (own, other):
        arrange_match(event, BY, card.id, {"date": DAY})
    [before] = entries("team-calendar", own.away.id)
    arrange_match(event, BY, own.id, {"time": time(19), "venue": "The Crown; upstairs"})
    [after] = entries("team-calendar", own.away.id)
    assert after["uid"] == before["uid"] and after["location"] == "The Crown; upstairs"
    assert before.start == DAY
    assert after.start == datetime.combine(DAY, time(19), ZoneInfo(club.time_zone))
    assert len(entries("fixtures-calendar")) == 2
    forfeit_match(event, BY, other.id, "+-")
    assert [one["uid"] for one in entries("fixtures-calendar")] == [after["uid"]]
