"""Who is told what, and when."""

from datetime import date, time

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from pairing.event import Outcome, Result
from tests import leagues, stage
from tests.festivals import festival
from tests.stage import BY
from tests.tournaments.formats.test_contract import NAMES, driver_of, every_format
from tests.tournaments.notices.steps import SITE, heard, phone_of, phones_of, run_jobs
from tournaments.core.plan import When
from tournaments.events.actions import change_settings
from tournaments.events.dates.actions import move_game, plan_dates, set_plan
from tournaments.events.deleting.actions import delete_event
from tournaments.formats.paired.actions import pair_round, unpair_round
from tournaments.formats.paired.attendance.actions import set_byes
from tournaments.formats.teams.matches.actions import line_up_stamp, name_line_ups
from tournaments.models import Notice, Player
from tournaments.notices import jobs
from tournaments.player_links.actions import report
from tournaments.results.actions import set_result

FOUR = ["Anna Berg", "Ben Rook", "Cem Stone", "Dov Tarn"]


def unpair(event, number):
    unpair_round(event, BY, number, event.rounds.get(number=number).pk)


@every_format
def test_in_every_format_each_player_hears_of_each_game_once(club, service, format_):
    driver = driver_of(format_)
    event = stage.new_event(club, NAMES, format=format_.key)
    phones, told = phones_of(service, event), []
    assert not heard(phones)
    driver.start(event)
    for _round in range(2):
        told += [(name, one) for name, said in heard(phones).items() for one in said]
        waiting = [board for board in stage.boards(event) if not board.result]
        for board in (board for board in waiting if board.round == waiting[0].round):
            start = f"{board.round_name} · Board {board.number} · "
            assert (board.white.name, f"{start}White against {board.black.name}") in told
            assert (board.black.name, f"{start}Black against {board.white.name}") in told
        if waiting:
            stage.play(event, waiting[0].round)
        driver.go_on(event)
    assert told and len(told) == len(set(told))


def test_a_draft_is_silent_and_a_push_leads_to_the_private_page(club, service):
    event = stage.swiss(club, [*FOUR, "Eli Odd"], paired=0)
    anna, eli = phone_of(service, "Anna Berg"), phone_of(service, "Eli Odd")
    pair_round(event, BY, 1, publish=False)
    assert not heard({"": anna})
    pair_round(event, BY, 1, publish=True)
    run_jobs()
    [message] = anna.messages()
    assert message["title"] == "Anna Berg · Club night"
    assert message["body"] == "Round 1 · Board 1 · White against Cem Stone"
    assert message["url"] == f"{SITE}/me/{Player.objects.get(name='Anna Berg').token}/"
    assert eli.take() == ["Round 1 · Bye"]


def test_pairing_again_tells_only_those_whose_game_has_changed(club, service):
    event = stage.swiss(club, [*FOUR, "Eli Odd"])
    phones = phones_of(service, event)
    assert len(heard(phones)) == 5
    unpair(event, 1)
    assert not heard(phones)
    pair_round(event, BY, 1, publish=True)
    assert not heard(phones)
    unpair(event, 1)
    set_byes(event, BY, stage.entry_of(event, "Dov Tarn").pk, {1: "zero"})
    pair_round(event, BY, 1, publish=True)
    assert heard(phones) == {
        "Ben Rook": ["Changed: Round 1 · Board 2 · Black against Eli Odd"],
        "Dov Tarn": ["Changed: Round 1 · No game"],
        "Eli Odd": ["Changed: Round 1 · Board 2 · White against Ben Rook"],
    }


@pytest.mark.parametrize(
    "overtake", [lambda e: unpair(e, 1), stage.play, lambda e: delete_event(e, BY)]
)
def test_a_pairing_that_is_overtaken_while_it_waits_is_not_sent(club, service, overtake):
    event = stage.swiss(club, FOUR)
    phones = phones_of(service, event)
    jobs.find_news()
    assert Notice.objects.exclude(due=None).count() == 4
    overtake(event)
    assert not heard(phones) and not Notice.objects.exclude(due=None)


def test_what_is_rolled_back_tells_nobody(club, service):
    event = stage.swiss(club, FOUR, paired=0)
    phones = phones_of(service, event)
    with transaction.atomic():
        pair_round(event, BY, 1, publish=True)
        transaction.set_rollback(True)
    assert not heard(phones)


def test_a_tap_pays_nothing_and_an_unchanged_event_is_not_searched(club, service):
    event = stage.swiss(club, FOUR)
    phones = phones_of(service, event)
    heard(phones), heard(phones)
    with CaptureQueriesContext(connection) as idle:
        jobs.find_news()
    board = stage.boards(event)[0]
    with CaptureQueriesContext(connection) as tap:
        set_result(event, BY, board.id, Result.DRAW)
    assert len(idle) == 1
    assert not [q for q in tap for t in ("notice", "watch", "subscription") if f'_{t}"' in q["sql"]]


def test_two_games_in_a_round_make_one_notice(club, service):
    event = stage.swiss(club, FOUR, two_games=True)
    phones = {"Anna": phone_of(service, "Anna Berg")}
    [said] = heard(phones)["Anna"]
    assert said.endswith("White against Cem Stone · Then a return game, with colours reversed.")
    set_result(event, BY, stage.boards(event)[0].id, Result.DRAW)
    assert not heard(phones)


def test_a_return_game_that_is_brought_forward_alone_is_told(club, service, clock):
    event = stage.round_robin(club, FOUR, two_games=True)
    plan_dates(event, BY, date(2026, 10, 13), 7)
    phones = {"Anna": phone_of(service, "Anna Berg")}
    assert heard(phones)
    first, back = (b for b in stage.boards(event, 1) if "Anna Berg" in (b.white.name, b.black.name))
    set_result(event, BY, first.id, Result.DRAW)
    move_game(event, BY, back.id, date(2026, 10, 9))
    set_result(event, BY, first.id, None)
    [said] = heard(phones)["Anna"]
    assert said.endswith("Black against Dov Tarn · Fri 9 Oct · Return game")
    set_result(event, BY, back.id, Result.DRAW)
    [said] = heard(phones)["Anna"]
    assert said.endswith("White against Dov Tarn · Tue 13 Oct")


def test_a_season_tells_of_moves_and_reminds_once_from_noon_the_day_before(club, service, clock):
    event = stage.round_robin(club, FOUR)
    plan_dates(event, BY, date(2026, 10, 6), 7)
    phones = {"Anna": phone_of(service, "Anna Berg")}
    first = "Round 1 · Board 1 · White against Dov Tarn · Tue 6 Oct"
    assert heard(phones) == {"Anna": [first]}
    clock(hours=2)
    assert not heard(phones)
    clock(hours=2)
    assert heard(phones) == {"Anna": [f"Reminder: {first}"]}
    [last] = [b for b in stage.boards(event, 3) if "Anna Berg" in (b.white.name, b.black.name)]
    move_game(event, BY, last.id, date(2026, 10, 22))
    [moved] = heard(phones)["Anna"]
    assert moved.startswith("Round 3") and moved.endswith("Thu 22 Oct")
    move_game(event, BY, last.id, None)
    [back] = heard(phones)["Anna"]
    assert back.startswith("Changed: Round 3") and back.endswith("Tue 20 Oct")


def test_a_round_that_is_paired_on_the_night_reminds_those_who_are_not_away(club, service, clock):
    event = stage.swiss(club, FOUR, paired=0)
    set_plan(event, BY, {1: When(date(2026, 10, 6), time(19, 30))})
    set_byes(event, BY, stage.entry_of(event, "Dov Tarn").pk, {1: "zero"})
    phones = phones_of(service, event)
    clock(hours=4)
    assert heard(phones) == {name: ["Reminder: Round 1 · Tue 6 Oct, 19:30"] for name in FOUR[:3]}


def test_a_pairing_on_the_eve_needs_no_reminder(club, service, clock):
    clock(hours=9)
    event = stage.swiss(club, FOUR)
    set_plan(event, BY, {1: When(date(2026, 10, 6))})
    phones = {"Anna": phone_of(service, "Anna Berg")}
    assert len(heard(phones)["Anna"]) == 1 and not heard(phones)


def test_a_report_asks_only_the_opponent(club, service):
    event = stage.swiss(club, FOUR, players_report=True)
    phones = phones_of(service, event)
    heard(phones)
    board = stage.boards(event)[0]
    report(event, board.white.id, board.id, Outcome.WIN)
    assert heard(phones) == {
        "Cem Stone": ["Round 1 · Anna Berg · Your opponent says that you lost."]
    }
    report(event, board.black.id, board.id, Outcome.LOSS)
    assert not heard(phones)


def test_a_line_up_is_told_to_its_own_players_alone(club, service):
    event = leagues.league(club, 2)
    phones = phones_of(service, event)

    def name(side, *places):
        card = leagues.now(event).cards[0]
        team = card.sides[side]
        ids = [team.squad[place].id for place in places]
        name_line_ups(event, BY, card.id, {team.id: ids}, {team.id: line_up_stamp(card, team.id)})

    match = "Round 1 · Ash – Birch · You are"
    name(0, 0, 1)
    assert heard(phones) == {f"Ash {n}": [f"{match} in the line-up, on board {n}"] for n in (1, 2)}
    name(0, 0, 2)
    assert heard(phones) == {
        "Ash 2": [f"{match} no longer in the line-up"],
        "Ash 3": [f"{match} in the line-up, on board 2"],
    }
    name(1, 0, 1)
    assert heard(phones).keys() == {"Ash 1", "Ash 3", "Birch 1", "Birch 2"}


def test_an_announcement_is_sent_once_and_shown_as_text(club, service, clock, owner_client, client):
    event = stage.swiss(club, FOUR, paired=0)
    phones, text = {"Anna": phone_of(service, "Anna Berg")}, "<b>Lunch</b> at 1"
    owner_client.post(
        stage.manage(event, "manage-share"), {"form": "message", "screen_message": text}
    )
    assert heard(phones) == {"Anna": [text]}
    own = reverse("me", args=[Player.objects.get(name="Anna Berg").token])
    for page in (event.get_absolute_url(), stage.public(event, "screen"), own):
        assert text in stage.text(client.get(page))
    clock(days=1)
    phones["Ben"] = phone_of(service, "Ben Rook")
    assert not heard(phones)
    change_settings(event, BY, {"screen_message": ""})
    assert not heard(phones)


def test_an_announcement_for_all_sections_shows_once_on_their_page(club, owner_client, client):
    sections = festival(club)
    sent = {"everywhere": "message", "screen_message": "Lunch at 1"}
    owner_client.post(stage.manage(sections[0], "manage-share"), sent)
    for one in (*sections, sections[0].festival):
        assert stage.text(client.get(one.get_absolute_url())).count("Lunch at 1") == 1


def test_a_notice_shortens_names_as_the_pages_do(club, service):
    club.short_names = True
    club.save()
    stage.swiss(club, FOUR)
    assert heard({"Anna": phone_of(service, "Anna Berg")})["Anna"][0].endswith("against Cem S.")


def test_a_notice_follows_the_page_on_which_it_was_asked_for(club, service, clock, settings):
    settings.LANGUAGES = [("en-gb", "English"), ("de", "Deutsch")]
    event = stage.round_robin(club, FOUR)
    plan_dates(event, BY, date(2026, 10, 6), 7)
    anna = phone_of(service, "Anna Berg", headers={"Accept-Language": "de"})
    ben = phone_of(service, "Ben Rook")
    run_jobs()
    [german], [english] = anna.messages(), ben.messages()
    assert german["lang"] == "de" and "Okt" in german["body"] and "Oct" in english["body"]
