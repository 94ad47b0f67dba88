"""What must be true of an event after any action."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from pairing.event import ByeKind
from pairing.scorecards import scorecards
from pairing.trf import read_trf, write_trf
from tournaments.models import Seat


def check_the_books(shot):
    _nobody_is_seated_twice(shot)
    _points_add_up(shot)
    if shot.tournament.started and not shot.tournament.is_swiss:
        _everybody_meets_everybody(shot)
    if len(shot.people) > 1:
        _the_report_round_trips(shot)


def _nobody_is_seated_twice(shot):
    event = shot.event
    assert [sheet.number for sheet in shot.rounds] == [*range(1, len(event.rounds) + 1)]
    assert shot.tournament.started == bool(event.rounds)
    for round_ in event.rounds:
        seated = [number for game in round_.games for number in (game.white, game.black)]
        seated += [bye.player for bye in round_.byes]
        assert len(seated) == len(set(seated))
        assert shot.tournament.is_swiss or set(seated) == set(shot.people)


def _everybody_meets_everybody(shot):
    met = Counter(frozenset((b.white.number, b.black.number)) for b in shot.boards)
    pairs = map(frozenset, combinations(shot.people, 2))
    assert met == dict.fromkeys(pairs, shot.tournament.cycles)


def _points_add_up(shot):
    """From the rows and the settings, without the code that scores."""
    event, earned = shot.tournament, Counter()
    worth = {"1": event.win, "+": event.win, "=": event.draw, "0": event.loss}
    worth |= {"-": event.absence, "full": event.win, "half": event.draw, "zero": event.absence}
    worth |= {"pairing": event.win if event.bye is None else event.bye}
    annulled = {player.number for player in shot.event.players if player.annulled}
    seats = Seat.objects.exclude(game__seats__entry__annulled=True)
    rests, seated = Counter(), Counter()
    for number, colour, result, bye in seats.values_list(
        "entry__number", "colour", "game__result", "bye"
    ):
        seated[number] += 1
        rests[number] += bye == ByeKind.REST
        earned[number] += Fraction(worth.get(result["wb".index(colour)] if result else bye, 0))
    shown = {row.number: row.points for row in shot.standings.rows}
    for number in shot.people.keys() - annulled:
        if event.is_swiss:
            missed = len(shot.rounds) - seated[number]
            assert shown[number] == earned[number] + missed * Fraction(event.absence)
        else:  # a rest counts once its round has begun
            rest = Fraction({"win": event.win, "draw": event.draw}.get(event.rest, 0))
            assert shown[number] - earned[number] in {n * rest for n in range(rests[number] + 1)}


def _the_report_round_trips(shot):
    event, tournament = shot.event, shot.tournament
    again = read_trf(write_trf(event)).event
    assert _players(again) == _players(event)
    if tournament.is_swiss or tournament.started:  # or else the reader supplies a schedule
        assert _games(again) == _games(event)
    assert points_of(again) == points_of(event)
    assert again.system == event.system


def _players(event):
    """A report has one way to say that somebody plays no further round."""
    return [replace(player, absences=(), withdrawn=False) for player in event.players]


def _games(event):
    """A report has no board numbers."""
    return [(frozenset(round_.games), round_.date) for round_ in event.rounds]


def points_of(event):
    return {number: card.points for number, card in scorecards(event).items()}
