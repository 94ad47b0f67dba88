import random
from dataclasses import replace
from fractions import Fraction

import pytest

from pairing.errors import InputError
from pairing.event import Event, Player, Result, Scoring, System
from pairing.round_robin import Table, schedule
from pairing.scorecards import scorecards
from pairing.trf import read_trf, write_trf
from tests import gacrux

PLAYED = [Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS]
SCORINGS = [Scoring(), Scoring(rest=Fraction(1)), Scoring(Fraction(3), Fraction(1))]


def under_way(size, played, *, leaver=None, annulled=False, scoring=SCORINGS[0], **options):
    """The leaver forfeits every game after the rounds played."""
    rng = random.Random(size)

    def result(game, number):
        if number <= played:
            return rng.choice(PLAYED)
        forfeits = {
            game.white: Result.BLACK_WINS_BY_FORFEIT,
            game.black: Result.WHITE_WINS_BY_FORFEIT,
        }
        return forfeits.get(leaver)

    rounds = tuple(
        replace(round_, games=tuple(replace(g, result=result(g, number)) for g in round_.games))
        for number, round_ in enumerate(schedule(size, **options), 1)
    )
    players = tuple(
        Player(n, f"Player {n}", withdrawn=n == leaver, annulled=annulled and n == leaver)
        for n in range(1, size + 1)
        if n not in options.get("vacant", ())
    )
    cycles = options.get("cycles", 1)
    return Event("Cup", System.ROUND_ROBIN, players, rounds, scoring, ("SB",), cycles)


@pytest.mark.parametrize("seed", range(300))
def test_round_trip(seed):
    rng = random.Random(seed)
    size, cycles = rng.randint(2, 12), rng.randint(1, 4)
    numbers = rng.sample(range(1, size + 1), size)
    event = under_way(
        size,
        rng.randint(0, size * cycles),
        leaver=rng.choice([None, numbers[0]]),
        annulled=rng.random() < 0.5,
        scoring=rng.choice(SCORINGS),
        table=rng.choice(list(Table)),
        reversed_colours=rng.random() < 0.5,
        cycles=cycles,
        plain_order=rng.random() < 0.5,
        vacant=numbers[2:][: rng.choice([0, 1, 2, 3, size])],
    )
    report = read_trf(write_trf(event))
    assert report.warnings == ()
    assert replace(report.event, rounds=()) == replace(event, rounds=())
    for read, written in zip(report.event.rounds, event.rounds, strict=True):
        assert (set(read.games), set(read.byes)) == (set(written.games), set(written.byes))


@pytest.mark.parametrize(
    "event",
    [
        under_way(22, 21, vacant=[4, 17]),
        under_way(8, 3, vacant=[2, 7, 8], cycles=2),
        under_way(10, 9, vacant=[9, 10], scoring=SCORINGS[1], table=Table.PORTER),
        under_way(7, 4, leaver=3, scoring=SCORINGS[1]),
        under_way(8, 2, leaver=3, annulled=True, vacant=[5], table=Table.CRENSHAW),
        under_way(6, 3, leaver=6, scoring=SCORINGS[2]),
    ],
)
def test_gacrux_reads_the_same_points(event):
    text = write_trf(event)
    assert read_trf(text).event == event
    assert {number: row["PTS"] for number, row in gacrux.tiebreaks(text).items()} == {
        number: card.points for number, card in scorecards(event).items()
    }


def only_played(event, played):
    text = write_trf(replace(event, rounds=event.rounds[:played]))
    return text.replace(f"142 {played}\r", f"142 {len(event.rounds)}\r")


@pytest.mark.parametrize("table", Table)
@pytest.mark.parametrize("reversed_colours", [False, True])
@pytest.mark.parametrize(
    ("size", "cycles", "vacant"),
    [(4, 1, []), (6, 1, []), (9, 1, []), (8, 2, []), (12, 3, []), (8, 1, [3]), (10, 1, [2, 5])],
)
def test_the_remaining_rounds_come_from_the_table(table, reversed_colours, size, cycles, vacant):
    event = under_way(
        size, 2, table=table, reversed_colours=reversed_colours, cycles=cycles, vacant=vacant
    )
    report = read_trf(only_played(event, 2))
    assert (report.event, report.warnings) == (event, ())


def test_berger_wins_a_tie():
    porter = under_way(7, 2, table=Table.PORTER, cycles=2)
    berger = under_way(7, 2, reversed_colours=True, cycles=2)
    assert porter != berger
    assert read_trf(only_played(porter, 2)).event == berger


@pytest.mark.parametrize("note", ["annulled 9", "withdrawn 9", "annulled x"])
def test_a_note_about_nobody_is_refused(note):
    with pytest.raises(InputError, match="starting rank"):
        read_trf(write_trf(under_way(4, 1)) + f"### Tabia {note}\r\n")
