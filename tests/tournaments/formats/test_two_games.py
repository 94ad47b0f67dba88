"""Two games a round, in a Swiss and in a round robin."""

from datetime import date, timedelta
from fractions import Fraction

import pytest
from django.urls import reverse

from pairing.event import ByeKind, Result
from pairing.standings import standings
from pairing.trf import read_trf
from tests.books import check_the_books
from tests.phones import Phone
from tests.stage import (
    BY,
    boards,
    entry_of,
    fresh,
    new_event,
    play,
    points,
    public,
    round_robin,
    swiss,
    text,
)
from tournaments.core.actions import Refusal
from tournaments.core.boards import BoardStamp
from tournaments.events.actions import change_settings
from tournaments.events.dates.actions import move_game, set_round_dates
from tournaments.events.entries.actions import enter_players, remove_entry
from tournaments.formats.paired.actions import pair_round
from tournaments.formats.paired.attendance.actions import set_byes
from tournaments.formats.paired.repairs import actions as repairs
from tournaments.formats.paired.waiting import forfeit_winners
from tournaments.formats.round_robin.withdrawals.actions import withdraw
from tournaments.models import Player
from tournaments.player_links.handing_out.actions import make_links
from tournaments.public.projector import sitting
from tournaments.ratings.ledger import replay
from tournaments.results.actions import set_result
from tournaments.results.colours import swap_colours
from tournaments.sections.fixed_boards import fix_board


def games(tournament, number=None):
    """As "board: White-Black result", with players by the digits of their names."""
    return [
        f"{b.number}: {int(b.white.name[-2:])}-{int(b.black.name[-2:])} {b.result or ''}".strip()
        for b in boards(tournament, number)
    ]


def enter(tournament, number, *results):
    for board, result in zip(boards(tournament, number), results, strict=False):
        set_result(tournament, BY, board.id, Result(result) if result else None)


def order(tournament):
    round_ = fresh(tournament).rounds[-1]
    return repairs.Order(BY, round_.number, round_.seating, confirmed=True)


def latecomers(tournament, *numbers):
    players = [Player(club=tournament.club, name=f"Player {n:02}") for n in numbers]
    enter_players(tournament, BY, players)


@pytest.mark.parametrize("format_", ["dutch", "simple-swiss"])
def test_a_swiss_pairs_on_the_points_of_both_games(club, format_):
    event = new_event(club, 4, format=format_, planned_rounds=2, two_games=True)
    pair_round(event, BY, 1, publish=True)
    for board in boards(event):
        # The first games alone would put 1 and 2 on top. With the return games, it is 1 and 4.
        winner = {(1, 1): 1, (1, 2): 1, (2, 1): None, (2, 2): 4}[board.number, board.leg]
        result = "10" if board.white.number == winner else "01" if winner else "=="
        set_result(event, BY, board.id, Result(result))
    assert list(points(event).values()) == [2, Fraction(3, 2), Fraction(1, 2), 0]
    pair_round(event, BY, 2, publish=True)
    first, back = boards(event, 2)[:2]
    assert {person.number for person in first.people} == {1, 4}
    assert back.people == first.people[::-1]
    assert event.rounds.get(number=2).facts[str(entry_of(event, "Player 04").pk)]["score"] == "3/2"


def test_a_bye_counts_for_both_games(club):
    event = new_event(club, 4, format="dutch", two_games=True)
    set_byes(event, BY, entry_of(event, "Player 01").pk, {1: ByeKind.HALF})
    pair_round(event, BY, 1, publish=True)
    assert points(event) == {"Player 04": 2, "Player 01": 1, "Player 02": 0, "Player 03": 0}


def test_an_opponent_counts_twice_in_a_tiebreak(club, client):
    event = swiss(club, 4, two_games=True, tiebreaks="BH")
    enter(event, 1, "10", "==", "10", "10")
    snapshot = fresh(event)
    assert snapshot.standings.row(3).tiebreaks["BH"] == 3
    assert snapshot.standings_after(1).rows == snapshot.standings.rows
    assert "an opponent counts twice" in text(client.get(public(event, "standings")))


def test_a_pair_has_met_if_either_game_was_played(club):
    event = swiss(club, 2, two_games=True)
    enter(event, 1, "+-", "10")
    pair_round(event, BY, 2, publish=True)
    assert len(fresh(event).rounds) == 1  # a draft, for the organiser to see the rematch


def test_a_no_show_loses_both_games_and_is_back_once_both_are_cleared(club):
    event = swiss(club, 4, two_games=True)
    first = boards(event)[0]
    seen = BoardStamp.parse(first.stamp)
    repairs.forfeit(event, BY, first.id, seen, first.black.id, withdraw=True)
    assert games(event)[:2] == ["1: 1-3 +-", "1: 3-1 -+"]
    assert [person.number for person in forfeit_winners(fresh(event).rounds[0])] == [1]
    enter(event, 1, "")
    assert entry_of(event, "Player 03").withdrawn
    assert not forfeit_winners(fresh(event).rounds[0])
    enter(event, 1, "", "")
    assert not entry_of(event, "Player 03").withdrawn


def test_whoever_leaves_after_the_first_game_loses_only_the_second(club):
    event = swiss(club, 4, two_games=True)
    enter(event, 1, "01")
    back = boards(event)[1]
    repairs.forfeit(event, BY, back.id, BoardStamp.parse(back.stamp), back.white.id, withdraw=True)
    enter(event, 1, "==")
    assert games(event)[:2] == ["1: 1-3 ==", "1: 3-1 -+"]
    assert entry_of(event, "Player 03").withdrawn


def test_repairs_make_and_move_both_games(club):
    event = swiss(club, 3, two_games=True)
    latecomers(event, 4)
    repairs.seat_the_waiting(event, order(event))
    assert [len(set(board.people)) for board in boards(event)] == [2] * 4
    enter(event, 1, "10", "==")
    one, four = (entry_of(event, f"Player 0{n}").pk for n in (1, 4))
    with pytest.raises(Refusal, match="Board 1 has a result"):
        repairs.pair_by_hand(event, order(event), one, four)
    repairs.swap_players(event, order(event), one, four)
    assert games(event)[:2] == ["1: 4-2 10", "1: 2-4 =="]


def test_both_games_change_colours_board_and_day_together(club):
    event = round_robin(club, 4, two_games=True)
    enter(event, 1, "10")
    back = boards(event)[1]
    swap_colours(event, BY, back.id, BoardStamp.parse(back.stamp))
    fix_board(event, BY, back.white.id, 2)
    assert games(event, 1) == ["2: 4-1 01", "2: 1-4", "1: 2-3", "1: 3-2"]
    move_game(event, BY, back.id, date(2031, 5, 6))
    move_game(event, BY, boards(event)[2].id, date(2031, 5, 7))
    assert [b.moved_to and b.moved_to.day for b in boards(event, 1)] == [None, 6, 7, 7]


def test_a_fixed_board_moves_a_first_game_that_is_left_open(club):
    event = swiss(club, 2, two_games=True)
    enter(event, 1, "", "10")
    fix_board(event, BY, entry_of(event, "Player 01").pk, 9)
    assert games(event) == ["9: 1-2", "9: 2-1 10"]


def test_a_round_robin_takes_latecomers_and_lets_players_go(club):
    event = round_robin(club, 3, two_games=True, rest="draw")
    play(event, 1)
    assert points(event) == {"Player 01": 1, "Player 02": 1, "Player 03": 1}
    latecomers(event, 4, 5, 6)
    remove_entry(event, BY, entry_of(event, "Player 06").pk)
    withdraw(event, BY, entry_of(event, "Player 05").pk, annul=False)
    pairs = [(board.white.id, board.black.id) for board in boards(event)]
    assert len(pairs) == len(set(pairs)) == 5 * 4
    assert sum(board.by_withdrawal for board in boards(event)) == 8


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"baku": True}, "one game a round"), ({"planned_rounds": 26}, "no round after round 25")],
)
def test_an_impossible_combination_is_refused(club, settings, cause):
    event = new_event(club, 4, format="dutch", **settings)
    with pytest.raises(Refusal, match=cause):
        change_settings(event, BY, {"two_games": True})


@pytest.mark.parametrize("started", [swiss, round_robin])
def test_the_option_is_fixed_by_the_start(club, started):
    with pytest.raises(Refusal, match="cannot change"):
        change_settings(started(club, 4), BY, {"two_games": True})


@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.parametrize("started", [swiss, round_robin])
def test_the_files_hold_every_game(club, client, started, players):
    event = started(club, players, two_games=True)
    enter(event, 1, "10", "==", "01", "+-")
    snapshot = fresh(event)
    report = client.get(public(event, "trf")).content
    read = read_trf(report).event
    assert b"192 CUSTOM_" in report
    assert len(read.rounds) == 2 * len(snapshot.rounds)
    assert sum(len(round_.games) for round_ in read.rounds) == len(snapshot.boards)
    assert standings(read).rows == snapshot.standings.rows
    pgn = client.get(public(event, "pgn", 1)).text
    assert '[Round "1.1.1"]' in pgn
    assert '[Round "1.1.2"]' in pgn
    data = client.get(public(event, "data")).json()
    assert data["games_a_round"] == 2
    assert [(game["board"], game["leg"]) for game in data["rounds"][0]["games"][:2]] == [
        (1, 1),
        (1, 2),
    ]


def test_players_report_both_games_from_one_page(club, client):
    event = swiss(club, 2, two_games=True, players_report=True)
    make_links(club, club.players.all())
    entries = [entry_of(event, f"Player 0{n}") for n in (1, 2)]
    page = text(client.get(reverse("me", args=[entries[0].player.token])))
    assert (page.count("I won"), "Report another game" in page) == (2, False)
    for entry, outcomes in zip(entries, ("11", "00"), strict=True):
        for board, outcome in zip(boards(event), outcomes, strict=True):
            address = reverse("me-report", args=[entry.player.token, entry.pk, board.id])
            client.post(address, {"outcome": outcome})
    assert games(event) == ["1: 1-2 10", "1: 2-1 01"]
    page = text(client.get(reverse("me", args=[entries[0].player.token])))
    assert "This game is recorded as 0-1" in page  # the round went 2-0


def test_a_calendar_has_one_entry_for_a_round(club, client):
    event = swiss(club, 2, two_games=True)
    set_round_dates(event, BY, {1: club.today() + timedelta(1)})
    make_links(club, club.players.all())
    feed = client.get(reverse("me-calendar", args=[club.players.first().token])).text
    assert feed.count("BEGIN:VEVENT") == 1


def test_the_projector_names_each_player_once_with_the_game_at_hand(club):
    event = swiss(club, 4, two_games=True)
    enter(event, 1, "10")
    snapshot = fresh(event)
    seats = sitting(snapshot, snapshot.rounds[0]).by_name()
    assert [(seat.board.leg, seat.colour) for seat in seats] == [
        (2, "b"),
        (1, "b"),
        (2, "w"),
        (1, "w"),
    ]


def test_the_club_rating_takes_both_games_in_order(club):
    event = swiss(club, 2, two_games=True)
    enter(event, 1, "==", "10")
    [pool] = replay(club).pools.values()
    assert [step.score for step in pool[entry_of(event, "Player 01").player_id]] == [0.5, 0]


def test_open_pages_follow_each_game(club, django_capture_on_commit_callbacks):
    event = swiss(club, 4, two_games=True)
    paths = public(event, "standings"), public(event, "player", entry_of(event, "Player 01").pk)
    phones = list(map(Phone, paths))
    for board in boards(event)[::-1]:
        with django_capture_on_commit_callbacks(execute=True):
            set_result(event, BY, board.id, Result.WHITE_WINS)
        for phone in phones:
            phone.poll()
            assert phone.shows == phone.should_show()


@pytest.mark.parametrize("rest", ["nothing", "draw"])
@pytest.mark.parametrize(("size", "gone", "cycles"), [(3, 1, 1), (5, 2, 1), (5, 1, 2), (6, 2, 2)])
def test_the_report_of_a_round_robin_that_lost_players_is_read_back(club, size, gone, cycles, rest):
    event = round_robin(club, size, two_games=True, cycles=cycles, rest=rest)
    for entry in event.entries.order_by("number")[:gone]:
        remove_entry(event, BY, entry.pk)
    for sheet in fresh(event).rounds:
        play(event, sheet.number)
        check_the_books(fresh(event))
