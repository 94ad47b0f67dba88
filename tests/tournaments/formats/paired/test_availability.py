"""Missing a round is not leaving the event, whatever else happens that evening."""

from datetime import timedelta
from fractions import Fraction

import pytest
from django.db.models import F
from django.urls import reverse

from pairing.event import ByeKind, Result
from tests import stage
from tests.stage import entry_of, manage, points, seating, text
from tournaments.core.actions import Refusal
from tournaments.events.actions import finish
from tournaments.formats.paired.actions import discard_draft
from tournaments.formats.paired.attendance.actions import set_byes
from tournaments.formats.paired.attendance.check_in import leave_out_the_absent, restart_check_in
from tournaments.models import Availability, Game
from tournaments.player_links.actions import set_away
from tournaments.player_links.handing_out.actions import make_links

SIX = ["Ada", "Bea", "Cem", "Dov", "Eli", "Fay"]
FOUR = SIX[:4]


class Evening:
    """An organiser's taps."""

    def __init__(self, client, event):
        self.client, self.event = client, event

    def post(self, route, *arguments, **data):
        return self.client.post(manage(self.event, route, *arguments), data, follow=True)

    def page(self, route="check-in"):
        return text(self.client.get(manage(self.event, route), follow=True))

    def id(self, name):
        return entry_of(self.event, name).pk

    def tick(self, *names):
        return [self.post("check-in", here=self.id(name)) for name in names][-1]

    def pair(self, **data):
        number = self.event.rounds.count() + 1
        self.post("pair", number, publish=1, **data)
        assert self.event.rounds.count() == number
        return self.playing

    def next_round(self, **data):
        stage.play(self.event)
        return self.pair(**data)

    def bye(self, name, number, kind):
        self.post("byes", self.id(name), **{f"bye-{number}": kind, f"initial-bye-{number}": ""})

    def repair(self, route, *arguments, **data):
        round_ = stage.fresh(self.event).rounds[-1]
        return self.post(route, *(arguments or [round_.number]), seating=round_.seating, **data)

    def private(self, name):
        make_links(self.event.club, self.event.club.players.all())
        return reverse("me", args=[entry_of(self.event, name).player.token])

    def a_week_passes(self):
        Availability.objects.update(at=F("at") - timedelta(days=7))
        Game.objects.update(entered_at=F("entered_at") - timedelta(days=7))

    @property
    def playing(self):
        seats = seating(self.event).values()
        return sorted(n for seat in seats for n in ([seat] if isinstance(seat, str) else seat))

    @property
    def withdrawn(self):
        return [entry.player.name for entry in self.event.entries.filter(withdrawn=True)]


@pytest.fixture
def start(club, owner_client):
    def start(names=SIX, paired=0):
        return Evening(owner_client, stage.swiss(club, names, paired, players_attend=True))

    return start


@pytest.fixture
def four_came(start):
    evening = start()
    evening.tick(*FOUR)
    assert evening.pair(present=1) == FOUR
    return evening


def test_who_misses_a_check_in_is_away_and_can_check_in_for_the_next(four_came, client):
    stage.play(four_came.event)
    four_came.a_week_passes()
    assert "withdrawn" not in text(client.get(stage.public(four_came.event, "standings")))
    address = four_came.private("Eli")
    page = text(client.get(address))
    assert "Check in for round 2" in page and "out of this event" not in page
    page = client.post(f"{address}entries/{four_came.id('Eli')}/check-in/?round=2", follow=True)
    assert "You are checked in" in text(page)
    four_came.tick("Ada")
    assert four_came.pair(present=1) == ["Ada", "Eli"]


@pytest.mark.parametrize("asked_by", ["organiser", "player"])
def test_a_latecomer_who_sits_a_round_out_is_paired_in_the_next(four_came, asked_by):
    stage.play(four_came.event)
    four_came.tick("Eli")
    if asked_by == "organiser":
        four_came.bye("Eli", 2, "half")
    else:
        set_away(four_came.event, four_came.id("Eli"), 2, away=True)
    assert four_came.pair() == FOUR
    assert four_came.next_round() == [*FOUR, "Eli"]


@pytest.mark.parametrize("how", [{}, {"present": 1}])
def test_a_promised_bye_outlasts_a_missed_check_in(start, how):
    evening = start()
    evening.bye("Eli", 2, "half")
    evening.tick(*FOUR)
    evening.pair(present=1)
    assert evening.next_round(**how) == FOUR
    assert points(evening.event)["Eli"] == Fraction(1, 2)
    assert evening.next_round(**how) == FOUR


def test_a_latecomer_for_this_round_keeps_a_bye_for_the_next(four_came):
    four_came.bye("Eli", 2, "half")
    four_came.tick("Eli", "Eli")
    assert four_came.next_round() == FOUR and points(four_came.event)["Eli"] == Fraction(1, 2)


def test_a_round_off_for_one_who_was_left_out_outlasts_the_draft(start):
    evening = start()
    evening.tick(*FOUR)
    evening.post("pair", 1, present=1)
    evening.bye("Eli", 1, "zero")
    discard_draft(evening.event, stage.BY)
    assert evening.pair() == [*FOUR, "Fay"]


def test_a_withdrawn_player_keeps_the_bye_when_a_latecomer_gets_one(start):
    evening = start([*SIX, "Gus"], paired=1)
    evening.post("withdraw", evening.id("Gus"))
    evening.post("manage-entries", names="Hui")
    assert "Give the bye" in evening.page("manage-event")
    evening.repair("seat-waiting")
    assert (points(evening.event)["Gus"], points(evening.event)["Hui"]) == (1, 1)
    byes = {line.person.name: line.kind for line in stage.fresh(evening.event).rounds[0].byes}
    assert byes == {"Gus": "full", "Hui": "pairing"}
    evening.post("manage-entries", names="Ivo")
    assert "Pair against Hui, who has the bye" in evening.page("manage-event")
    evening.repair("seat-waiting")
    assert (points(evening.event)["Gus"], points(evening.event)["Hui"]) == (1, 0)
    assert "took the bye away from Hui" in evening.page("manage-history")


def test_no_second_bye_is_given_where_no_other_kind_is_worth_the_same(club, owner_client):
    evening = Evening(owner_client, stage.swiss(club, [*SIX, "Gus"], win=3, draw=1, bye=2))
    evening.post("withdraw", evening.id("Gus"))
    evening.post("manage-entries", names="Hui")
    assert "A round has one bye, and Gus keeps it" in text(evening.repair("seat-waiting"))
    assert (points(evening.event)["Gus"], points(evening.event)["Hui"]) == (2, 0)


def test_a_waiting_latecomer_is_not_called_absent(four_came, client):
    def schedule(name):
        return text(client.get(stage.public(four_came.event, "player", four_came.id(name))))

    four_came.tick("Eli")
    four_came.post("manage-entries", names="Hui")
    assert "Absent" in schedule("Fay")
    for name in ("Eli", "Hui"):
        assert "Absent" not in schedule(name) and "1 No game" in schedule(name)


def no_show(evening, **data):
    board = stage.boards(evening.event)[0]
    evening.repair("no-show", board.id, absent=board.white.id, seen=board.stamp, withdraw=1, **data)
    assert evening.withdrawn == ["Ada"]
    return stage.boards(evening.event)[0]


@pytest.mark.parametrize(
    ("result", "out"), [("", []), (Result.WHITE_WINS, []), (Result.DOUBLE_FORFEIT, ["Ada"])]
)
def test_undoing_a_no_show_undoes_its_withdrawal(start, result, out):
    evening = start(paired=1)
    stage.tap(evening.client, evening.event, no_show(evening), result)
    assert sorted(evening.next_round() + out) == SIX


def test_giving_a_no_show_a_board_undoes_the_withdrawal_too(start):
    evening = start([*SIX, "Gus"], paired=1)
    no_show(evening, other=evening.id("Gus"))
    evening.repair("repair", how="bye", first=evening.id("Ada"))
    assert evening.withdrawn == []


def test_a_withdrawal_of_its_own_outlasts_the_undoing_of_a_no_show(start):
    evening = start(paired=1)
    evening.post("withdraw", evening.id("Ada"))
    stage.tap(evening.client, evening.event, no_show(evening), "")
    assert evening.withdrawn == ["Ada"]


@pytest.mark.parametrize("kind", ["zero", "half"])
def test_somebody_marked_away_who_arrives_is_paired_the_second_time(start, kind):
    evening = start()
    evening.bye("Fay", 1, kind)
    evening.tick(*SIX[:5])
    evening.pair(present=1)
    evening.tick("Fay")
    stage.unpair(evening.client, evening.event, 1)
    assert "6 of 6 are here" in evening.page() and "Away" not in evening.page()
    assert evening.pair() == SIX


def test_nobody_is_here_and_away_at_once(start):
    evening = start()
    evening.tick("Ada")
    evening.bye("Ada", 1, "half")
    assert "0 of 6" in evening.page() and "Away in round 1" in evening.page()
    assert "checked in" not in text(evening.client.get(evening.private("Ada")))
    evening.tick("Ada")
    assert "1 of 6" in evening.page() and "Away in round 1" not in evening.page()


def test_undoing_a_mistaken_tick_gives_the_bye_back(start):
    evening = start()
    evening.bye("Ada", 1, "half")
    evening.tick("Ada", "Bea")
    for name in ("Ada", "Bea"):
        evening.post("check-in", gone=evening.id(name))
    assert evening.pair() == SIX[1:] and points(evening.event)["Ada"] == Fraction(1, 2)


def test_discarding_a_draft_undoes_no_withdrawal(start):
    evening = start()
    evening.tick(*FOUR)
    evening.post("pair", 1, present=1)
    evening.tick("Eli")
    evening.post("withdraw", evening.id("Eli"))
    evening.post("pair", 1)
    evening.post("discard-draft")
    assert evening.pair() == [*FOUR, "Fay"]


def test_one_check_in_serves_the_whole_evening(four_came):
    stage.play(four_came.event)
    assert "Pair round 2" in four_came.page("manage-event")
    four_came.post("check-in", gone=four_came.id("Ada"))
    four_came.tick("Eli")
    assert four_came.next_round() == SIX[1:5]
    assert four_came.next_round() == SIX[1:5]


def test_next_week_starts_with_a_new_check_in(four_came):
    stage.play(four_came.event)
    four_came.a_week_passes()
    assert "Check in for round 2" in four_came.page("manage-event")
    assert "0 of 6 are here" in four_came.page()
    assert "at least two players" in text(four_came.post("pair", 2, present=1))
    assert four_came.pair() == SIX


def test_an_event_without_a_check_in_is_never_asked_for_one(start):
    evening = start(paired=1)
    evening.post("manage-entries", names="Gus")
    stage.play(evening.event)
    evening.a_week_passes()
    assert "Pair round 2" in evening.page("manage-event")


def test_ticking_latecomers_leads_to_a_board_for_them(four_came):
    page = text(four_came.tick("Eli", "Fay"))
    assert "Give them boards" in page and "Pair those who are here" not in page
    four_came.repair("seat-waiting")
    assert four_came.playing == SIX and four_came.next_round() == SIX


def test_undoing_a_latecomers_tick_ends_the_wait(four_came):
    four_came.tick("Eli")
    assert "Without a game" not in text(four_came.post("check-in", gone=four_came.id("Eli")))
    assert four_came.next_round() == FOUR


def test_a_game_left_over_from_last_week_makes_nobody_a_latecomer(four_came):
    stage.tap(four_came.client, four_came.event, stage.boards(four_came.event)[0], Result.DRAW)
    four_came.a_week_passes()
    page = text(four_came.tick("Eli"))
    assert "Pair those who are here" in page and "Without a game" not in page


def test_a_tap_for_a_round_that_is_over_checks_nobody_in(four_came):
    stage.play(four_came.event)
    address, tap = manage(four_came.event, "check-in"), {"here": four_came.id("Eli")}
    assert "was for round 1" in text(four_came.client.post(f"{address}?round=1", tap, follow=True))
    assert four_came.client.post(f"{address}?round=x", tap).status_code == 400
    assert four_came.pair() == FOUR


def test_a_new_check_in_asks_before_it_drops_todays(four_came):
    address = manage(four_came.event, "check-in") + "?ask"
    question = four_came.client.post(address, {"restart": 1})
    assert "check-in of 4 players" in text(question) and "4 of 6" in four_came.page()
    four_came.client.post(address, {"restart": 1, "accepted": question.context["question"].digest})
    assert "0 of 6" in four_came.page()


def test_a_latecomer_keeps_a_half_point_bye_until_given_a_board(start):
    evening = start()
    evening.bye("Fay", 1, "half")
    evening.pair()
    assert "Give a board" in text(evening.tick("Fay"))
    assert points(evening.event)["Fay"] == Fraction(1, 2)
    evening.repair("repair", first=evening.id("Eli"), second=evening.id("Fay"))
    assert points(evening.event)["Fay"] == 0
    assert "took the bye away from Fay" in evening.page("manage-history")


def test_a_tick_from_another_day_does_not_cost_a_promised_bye(start):
    evening = start(paired=1)
    stage.play(evening.event)
    evening.bye("Bea", 2, "half")
    evening.tick("Bea")
    before = points(evening.event)["Bea"]
    evening.a_week_passes()
    evening.tick("Ada", "Cem")
    leave_out_the_absent(evening.event, stage.BY)
    assert evening.pair() == ["Ada", "Cem"]
    assert points(evening.event)["Bea"] == before + Fraction(1, 2)


def test_a_finished_event_keeps_its_check_in(start):
    evening = start(paired=1)
    evening.tick("Ada")
    finish(evening.event, stage.BY)
    with pytest.raises(Refusal, match="finished"):
        restart_check_in(evening.event, stage.BY)


def test_a_pairing_refused_for_want_of_players_leaves_nobody_out(club, owner_client):
    evening = Evening(owner_client, stage.swiss(club, FOUR, paired=0))
    evening.tick("Ada", "Bea")
    evening.pair(present=1)
    stage.play(evening.event)
    set_byes(evening.event, stage.BY, evening.id("Ada"), {2: ByeKind.HALF})
    assert "at least two players" in text(evening.post("pair", 2, publish=1))
    assert [row.entry_id for row in Availability.objects.filter(round=2)] == [evening.id("Ada")]
