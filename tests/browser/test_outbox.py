"""A tap lands where it was aimed, once, or stays on show."""

import json
import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from pairing.event import Result
from tests import stage
from tests.browser.steps import PHONE, POLL, board, enter, follow, no_sideways_scroll, press, tab
from tests.browser.test_private_link import lost_answer, no_connection, wifi_sign_in_page
from tournaments.core.actions import record
from tournaments.events.deleting.actions import delete_event
from tournaments.formats.paired.actions import pair_round
from tournaments.models import Entry, Game, Tournament
from tournaments.player_links.handing_out.actions import make_links
from tournaments.results.actions import set_result

RESULTS = "**/result/"


@pytest.fixture(autouse=True)
def _failed_requests_are_expected(console_errors):
    yield
    expected = (
        "Failed to load",
        "Response Status Error Code 403",
        "htmx:send",
        "htmx:afterRequest",
    )
    console_errors[:] = [error for error in console_errors if not error.startswith(expected)]


@pytest.fixture
def event(transactional_db, club):
    return stage.round_robin(club, ["Ada", "Bea", "Cem", "Dov"], players_report=True)


@pytest.fixture
def desk(open_page, owner_client):
    return open_page(owner_client, **PHONE)


def helper_link(event):
    tomorrow = timezone.now() + timedelta(days=1)
    return event.helper_links.create(name="Desk 2", expires=tomorrow)


def tray(page):
    return page.locator("#unsaved")


def tap_through(page, trouble, number=1, result="1-0"):
    page.route(RESULTS, trouble)
    board(page, number).get_by_role("button", name=result, exact=True).click()
    expect(tray(page)).to_contain_text(f"board {number}")


def retry(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def reconnect(page, pattern=RESULTS):
    page.unroute(pattern)
    retry(page)


def results(event, number=1):
    return [one.result for one in stage.boards(event, number)]


def test_a_conflict_stays_on_screen_on_every_page_until_answered(transactional_db, club, desk):
    event = stage.swiss(club, 16)
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, no_connection, 8)
    desk.evaluate("scrollTo(0, 0)")
    last = stage.boards(event)[7]
    set_result(event, "Colleague", last.id, Result.BLACK_WINS)
    reconnect(desk)
    question = desk.get_by_text("Colleague has just entered 0-1. You entered 1-0.")
    expect(question).to_be_in_viewport(ratio=1)
    assert no_sideways_scroll(desk)

    desk.goto(stage.public(event, "standings"))
    expect(question).to_be_in_viewport(ratio=1)
    expect(tray(desk)).to_contain_text(f"Round 1, board 8, {last.white.name} – {last.black.name}")
    with desk.expect_response(RESULTS):
        press(desk, "Change to 1-0")
    expect(tray(desk)).to_be_hidden()
    assert results(event)[7] == "10"


def test_a_tap_on_a_game_that_a_withdrawal_ended_asks_once(event, desk):
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, no_connection)
    Game.objects.filter(pk=stage.boards(event)[0].id).update(result="-+", by_withdrawal=True)
    record(Tournament.objects.get(), stage.BY, "reopened")
    desk.reload()
    loads = []
    desk.on("load", lambda _page: loads.append(1))
    reconnect(desk)
    expect(tray(desk)).to_contain_text("a player has withdrawn, which made this game -/+")
    press(desk, "Keep -/+")
    expect(tray(desk)).to_be_hidden()
    assert desk.evaluate("outbox.taps.size") == 0 and not loads and results(event)[0] == "-+"


def test_a_retry_does_not_bring_back_what_a_colleague_cleared(event, desk):
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, lost_answer)
    set_result(event, "Colleague", stage.boards(event)[0].id, None)
    reconnect(desk)
    expect(tray(desk)).to_be_hidden(timeout=POLL)
    assert results(event) == [None, None]


def test_correcting_a_tap_whose_answer_was_lost_is_no_conflict(event, desk):
    desk.route("**/*shown=*", no_connection)
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, lost_answer)
    desk.route(RESULTS, no_connection)
    board(desk, 1).get_by_role("button", name="0-1").click()
    expect(tray(desk)).to_contain_text("0-1")
    reconnect(desk)
    expect(board(desk, 1).get_by_role("button", name="0-1", pressed=True)).to_be_visible()
    expect(tray(desk)).to_be_hidden()


def test_an_old_tap_is_named_on_any_page_and_sent_when_confirmed(event, desk):
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, wifi_sign_in_page)
    desk.clock.set_fixed_time(time.time() + 13 * 3600)
    tab(desk, "Players")
    expect(tray(desk)).to_contain_text("more than 12 hours old")
    expect(tray(desk)).to_contain_text("Ada – Dov")
    desk.unroute(RESULTS)
    with desk.expect_response(RESULTS):
        press(desk, "Send again")
    assert results(event) == ["10", None]


def test_a_tap_through_a_revoked_link_stays_named(event, phone):
    link = helper_link(event)
    phone.goto(link.get_absolute_url())
    tap_through(phone, no_connection)
    link.delete()
    reconnect(phone)
    expect(phone.get_by_role("heading", name="This link has ended")).to_be_visible(timeout=POLL)
    expect(tray(phone)).to_contain_text("the link has ended", timeout=POLL)
    expect(tray(phone)).to_contain_text("Ada – Dov")
    press(phone, "Dismiss")
    expect(tray(phone)).to_be_hidden()


def test_a_tap_that_the_first_release_queued_is_sent(event, desk):
    first = stage.boards(event)[0]
    desk.goto(stage.manage(event, "manage-round", 2))
    tap = {"name": "result", "value": "01", "seen": first.stamp, "at": time.time() * 1000}
    key = f"tabia-unsaved:{stage.manage(event, 'set-result', first.id)}"
    desk.evaluate("([key, tap]) => localStorage.setItem(key, tap)", [key, json.dumps(tap)])
    with desk.expect_response(RESULTS):
        desk.goto("/manage/")
    assert results(event) == ["01", None]


def test_a_helpers_page_stays_on_its_round(event, phone):
    phone.goto(helper_link(event).get_absolute_url())
    enter(phone, 1, "1-0")
    enter(phone, 2, "1-0")
    retry(phone)
    expect(phone.get_by_role("link", name="Go to round 2")).to_be_visible(timeout=POLL)
    enter(phone, 2, "0-1")
    assert (results(event), results(event, 2)) == (["10", "01"], [None, None])
    follow(phone, "Go to round 2")
    expect(phone.locator(".next-step")).to_contain_text("2 results missing")


def test_a_players_buttons_stay_on_their_game_and_a_report_is_taken_back(
    event, club, phone, client
):
    make_links(club, club.players.all())
    first = stage.boards(event)[0]
    white, black = (Entry.objects.get(pk=one.id) for one in first.people)
    client.post(f"/me/{black.player.token}/entries/{black.pk}/games/{first.id}/", {"outcome": "0"})
    phone.goto(f"/me/{white.player.token}/")
    press(phone, "I won")
    expect(phone.get_by_text("Round 1 is recorded as 1-0")).to_be_visible()
    expect(phone.get_by_role("button", name="I lost")).to_be_disabled()
    press(phone, "Take back my report")
    expect(phone.get_by_text("Report the same, and it counts")).to_be_visible()
    assert results(event) == [None, None]


@pytest.mark.parametrize("name", ["standings", "embed"])
def test_a_finished_page_notices_a_reopening(event, phone, name):
    stage.play(event)
    Tournament.objects.update(state="finished")
    phone.goto(stage.public(event, name))
    Tournament.objects.update(state="running", name="Opened again", revision=1000)
    retry(phone)
    expect(phone.get_by_role("heading", name="Opened again")).to_be_visible(timeout=POLL)


def test_a_portals_page_is_no_answer_to_a_poll(event, phone):
    phone.route("**/*shown=*", wifi_sign_in_page)
    phone.goto(stage.public(event, "standings"))
    retry(phone)
    expect(phone.locator("#offline")).to_be_visible(timeout=POLL)
    reconnect(phone, "**/*shown=*")
    expect(phone.locator("#offline")).to_be_hidden(timeout=POLL)


def test_a_busy_server_is_not_called_a_lost_connection(event, phone):
    phone.route("**/*shown=*", lambda route: route.fulfill(status=204, headers={"Tabia": "busy"}))
    phone.goto(stage.public(event, "standings"))
    retry(phone)
    expect(phone.get_by_text("The server is busy")).to_be_visible(timeout=POLL)
    expect(phone.locator("#offline")).to_be_hidden()
    reconnect(phone, "**/*shown=*")
    expect(phone.get_by_text("The server is busy")).to_be_hidden(timeout=POLL)


def test_the_organisers_open_page_goes_with_its_event(event, desk, console_errors):
    desk.goto(stage.manage(event, "manage-round", 1))
    delete_event(event, stage.BY)
    retry(desk)
    expect(desk.get_by_role("heading", name="There is no page here")).to_be_visible(timeout=POLL)
    assert all("404" in error for error in console_errors)
    console_errors.clear()


def test_a_tap_waits_for_the_next_sign_in(event, desk, owner):
    owner.set_password("a long password")
    desk.goto(stage.manage(event, "manage-round", 1))
    tap_through(desk, no_connection)
    Session.objects.all().delete()
    owner.save()
    reconnect(desk)
    expect(desk.get_by_label("Password")).to_be_visible(timeout=POLL)
    expect(tray(desk)).to_contain_text("sign in", timeout=POLL)
    desk.locator("[name=username]").fill(owner.username)
    desk.get_by_label("Password").fill("a long password")
    press(desk, "Sign in")
    expect(board(desk, 1).get_by_role("button", name="1-0", pressed=True)).to_be_visible()


def test_check_ins_outlast_bad_wifi_and_count_once(transactional_db, club, desk, owner_client):
    event = stage.swiss(club, 4, planned_rounds=3)
    stage.play(event)
    address, ticks = stage.manage(event, "check-in"), "**/*round=2"
    desk.goto(address)
    desk.route(ticks, lost_answer)
    press(desk, "Here: Player 01")
    expect(tray(desk)).to_contain_text("Check-in for round 2, Player 01")
    desk.route(ticks, no_connection)
    press(desk, "Here: Player 02")
    expect(tray(desk)).to_contain_text("Player 02")
    owner_client.post(address, {"gone": stage.entry_of(event, "Player 01").pk})
    reconnect(desk, ticks)
    expect(tray(desk)).to_be_hidden(timeout=POLL)
    expect(desk.locator("#people [aria-pressed=true]")).to_have_attribute(
        "aria-label", "Here: Player 02"
    )


def test_an_away_that_comes_too_late_says_so(transactional_db, club, phone):
    event = stage.swiss(club, 4, planned_rounds=3, players_attend=True)
    make_links(club, club.players.all())
    phone.goto(f"/me/{stage.entry_of(event, 'Player 01').player.token}/")
    phone.route("**/away/*/", no_connection)
    phone.get_by_text("Cannot come to a round?").click()
    press(phone, "I am away for round 2")
    expect(tray(phone)).to_contain_text("Trying again")
    stage.play(event)
    pair_round(event, stage.BY, 2, publish=True)
    reconnect(phone, "**/away/*/")
    expect(tray(phone)).to_contain_text("Round 2 is already paired", timeout=POLL)
    expect(tray(phone)).to_contain_text("I am away for round 2")


def test_a_tap_names_a_full_disk_and_waits_for_room(desk, event):
    desk.goto(stage.manage(event, "manage-event"))
    tap_through(desk, lambda route: route.fulfill(status=503, headers={"Tabia": "full"}))
    expect(tray(desk)).to_contain_text("the disk is full")
    reconnect(desk)
    expect(tray(desk)).to_be_hidden()
    assert stage.boards(event)[0].result == Result.WHITE_WINS
