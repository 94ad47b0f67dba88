"""A poll brings no more than has changed, and never less."""

import json
import random
import re
from contextvars import copy_context
from datetime import timedelta

import pytest
from django.db import connection

from pairing.event import Outcome, Result
from tests import stage
from tests.phones import Phone
from tournaments.core.actions import action
from tournaments.core.board_changes import layout_of
from tournaments.core.boards import BoardStamp
from tournaments.core.days import today_at
from tournaments.core.loading import snapshot_of
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.events.dates.actions import move_game
from tournaments.formats.paired.actions import unpair_round
from tournaments.formats.paired.attendance.actions import set_withdrawn
from tournaments.management.poll_queue import Wants
from tournaments.models import Player, Tournament
from tournaments.player_links.actions import report
from tournaments.results.actions import set_result
from tournaments.results.colours import swap_colours
from tournaments.web.kept_pages import pairing_only

SELF_SERVICE = {"players_report": True, "players_attend": True}


def own_page(person):
    Player.objects.filter(entries=person.id).update(token=f"own{person.id}")
    return Phone(f"/me/own{person.id}/")


def test_a_result_reaches_its_players_and_others_only_by_their_places(club):
    event = stage.swiss(club, 10, **SELF_SERVICE)
    first, second, third, *_ = stage.boards(event)
    set_result(event, stage.BY, first.id, Result.WHITE_WINS)
    set_result(event, stage.BY, second.id, Result.DRAW)
    phones = [own_page(person) for person in (first.white, second.white, third.white)]
    public = Phone(stage.public(event, "player", second.white.id))
    report(event, third.black.id, third.id, Outcome.DRAW)
    assert [phone.poll() for phone in phones] == ["nothing", "nothing", "page"]
    set_result(event, stage.BY, third.id, Result.DRAW)
    assert [phone.poll() for phone in (*phones, public)] == ["nothing", "parts", "page", "parts"]
    for phone in (*phones, public):
        assert phone.shows == phone.should_show()
        assert phone.poll() == "nothing"


@pytest.mark.parametrize(
    "settings",
    [
        {"format": "dutch"},
        {"format": "dutch", "options": {"two_games": True}},
        {"format": "round-robin", "rest": "draw"},
    ],
    ids=["swiss", "two games", "round robin"],
)
def test_pages_follow_a_round_from_its_first_result_to_its_last(club, settings):
    """The player who sits out sees the round begin and end, through other people's games alone."""
    start = stage.swiss if settings["format"] == "dutch" else stage.round_robin
    event = start(club, 7, **SELF_SERVICE | settings)
    boards = stage.boards(event, 1)
    move_game(event, stage.BY, boards[1].id, today_at(club) + timedelta(9))
    people = stage.fresh(event).rounds[0].byes[0].person, boards[0].black
    phones = [own_page(person) for person in people]
    phones.append(Phone(stage.public(event, "player", people[0].id)))
    for board, result in [*((board, Result.BLACK_WINS) for board in boards), (boards[2], None)]:
        set_result(event, stage.BY, board.id, result)
        for phone in phones:
            phone.poll()
            assert phone.shows == phone.should_show()


def test_a_snapshot_is_patched_to_what_a_full_read_gives(club, django_assert_max_num_queries):
    event, chance = stage.swiss(club, 9, paired=3), random.Random(1)
    boards = stage.boards(event)
    assert shared_snapshot(event).standings
    for _ in range(12):
        for board in chance.sample(boards, 2):
            set_result(event, stage.BY, board.id, chance.choice([None, *Result]))
        with django_assert_max_num_queries(2):
            patched = shared_snapshot(event)
        read = snapshot_of(event, public=True)
        for name in ("rounds", "event", "tallies", "boards_of", "standings"):
            assert getattr(patched, name) == getattr(read, name)


def test_an_action_that_sets_a_result_may_have_done_more(club):
    event = stage.swiss(club, 4)
    first, second = stage.boards(event)
    layout = layout_of(event)
    set_result(event, stage.BY, first.id, Result.DRAW)
    assert layout_of(event) == layout
    action(set_result)(event, stage.BY, second.id, Result.DRAW)
    assert layout_of(Tournament.objects.get()) > layout


def test_finished_events_are_read_one_at_a_time(client, club):
    ann = Player.objects.create(club=club, name="Ann Ames", token="ann")
    for number in range(1, 13):
        event = stage.new_event(club, [f"Rival {number}"], name=f"Night {number}")
        stage.enter_players(event, stage.BY, [ann])
        stage.start_round_robin(event, stage.BY, stage.DrawMethod.LIST)
    Tournament.objects.update(state="finished")
    page = stage.text(client.get("/me/ann/"))
    assert "Rival 12" in page
    assert "Rival 11" not in page
    assert "Night 3 Older" in page
    oldest = ann.entries.order_by("pk").first()
    assert "Rival 1 " in stage.text(client.get("/me/ann/", {"page": 2, "past": oldest.pk}))


def test_the_organisers_poll_leaves_out_the_boards_that_it_shows(owner_client, club, monkeypatch):
    monkeypatch.setattr("tournaments.results.views.FEW_BOARDS", 2)
    event = stage.swiss(club, 8, paired=2, **SELF_SERVICE)
    address, boards = stage.manage(event, "manage-round", 2), stage.boards(event, 2)
    page = owner_client.get(address).text

    def boards_sent():
        nonlocal page
        page = owner_client.get(address, json.loads(re.search(r"hx-vals='(.*?)'", page)[1])).text
        assert page.count('<li id="board-') == 4
        return [int(pk) for pk in re.findall(r'<form id="result-(\d+)"', page)]

    set_result(event, stage.BY, boards[1].id, Result.DRAW)
    report(event, boards[3].white.id, boards[3].id, Outcome.WIN)
    assert boards_sent() == [boards[1].id, boards[3].id]
    set_result(event, stage.BY, stage.boards(event, 1)[0].id, Result.DRAW)  # the points so far
    assert len(boards_sent()) == 4
    move_game(event, stage.BY, boards[0].id, today_at(club) + timedelta(9))
    assert len(boards_sent()) == 4


def test_in_a_crowd_a_new_pairing_comes_first_and_then_the_page(club, monkeypatch):
    event = stage.swiss(club, 4, **SELF_SERVICE)
    person = stage.boards(event)[0].white
    phones = [own_page(person), Phone(stage.public(event, "player", person.id))]
    monkeypatch.setattr("tournaments.web.kept_pages.CROWDED_SECONDS", -1)
    move_game(event, stage.BY, stage.boards(event)[1].id, today_at(club))
    assert [phone.poll() for phone in phones] == ["page", "page"]
    stage.play(event)
    stage.pair_round(event, stage.BY, 2, publish=True)
    [board] = [one for one in stage.boards(event, 2) if person.id in (one.white.id, one.black.id)]
    opponent = board.black if board.white.id == person.id else board.white
    for phone in phones:
        assert phone.poll() == "parts"
        assert opponent.name in re.search(r'class="opponent">.*?</p>', phone.shows)[0]
        assert phone.poll() == "page"
        assert phone.shows == phone.should_show()


@pytest.mark.parametrize("mishap", ["colours swapped", "paired again", "taken back"])
def test_a_pairing_that_went_ahead_is_corrected_however_busy_the_server(club, monkeypatch, mishap):
    event = stage.swiss(club, 6, **SELF_SERVICE)
    stage.play(event)
    person = stage.boards(event)[0].white
    phones = [own_page(person), Phone(stage.public(event, "player", person.id))]
    monkeypatch.setattr("tournaments.web.kept_pages.CROWDED_SECONDS", -1)
    stage.pair_round(event, stage.BY, 2, publish=True)
    assert [phone.poll() for phone in phones] == ["parts", "parts"]
    assert {phone.route().poll for phone in phones} == {Wants.REST}

    def pairing(page):
        return re.findall(r'data-pairing="(.*?)"', page)

    def polls():
        no_time = copy_context()
        no_time.run(pairing_only.set, True)
        return [no_time.run(phone.poll) for phone in phones]

    own, other, _ = sorted(
        stage.boards(event, 2), key=lambda board: person.id not in (board.white.id, board.black.id)
    )
    set_result(event, stage.BY, other.id, Result.DRAW)
    set_result(event, stage.BY, other.id, None)
    assert polls() == ["nothing", "nothing"]
    before = pairing(phones[0].page)
    if mishap == "colours swapped":
        swap_colours(event, stage.BY, own.id, BoardStamp.parse(own.stamp), confirmed=True)
    else:
        unpair_round(event, stage.BY, 2, event.rounds.get(number=2).pk)
    if mishap == "paired again":
        set_withdrawn(event, stage.BY, own.white.id + own.black.id - person.id, withdrawn=True)
        stage.pair_round(event, stage.BY, 2, publish=True)
    assert "nothing" not in polls()
    for phone in phones:
        assert pairing(phone.page) == pairing(phone.should_show()) != before


def test_polls_go_on_while_another_server_adds_a_column(club):
    phone = own_page(stage.boards(stage.swiss(club, 4))[0].white)
    before = phone.poll()
    connection.check_constraints()  # PostgreSQL alters no table with checks pending
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE tournaments_player ADD COLUMN later integer")
    assert phone.poll() == before
