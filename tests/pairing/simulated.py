"""Seeded random Swiss events, paired by Tabia."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from pairing.event import ByeKind, Colour, Event, Forbidden, Game, Player, Result, Scoring, System
from pairing.swiss import NoPairing, baku_points, pair, pair_least_harmful
from tests import events
from tests.events import THREE_ONE_NIL

SCORINGS = [
    *[Scoring()] * 5,
    THREE_ONE_NIL,
    Scoring(pairing_bye=Fraction(1, 2)),
    replace(THREE_ONE_NIL, pairing_bye=Fraction(1)),
    Scoring(win=Fraction(2), draw=Fraction(1)),
]
FORFEITS = [Result.WHITE_WINS_BY_FORFEIT, Result.BLACK_WINS_BY_FORFEIT, Result.DOUBLE_FORFEIT]
ABSENCES = [ByeKind.ZERO, ByeKind.HALF, ByeKind.HALF, ByeKind.FULL]


def plain_event(size, rounds, system=System.DUTCH, **options):
    players = tuple(Player(n, f"Player {n}", rating=2800 - n) for n in range(1, size + 1))
    return Event("Open", system, players, planned_rounds=rounds, **options)


def varied_event(random, size, rounds, system=System.DUTCH):
    """Not yet begun, with a random mix of everything that bears on pairing."""
    event = plain_event(
        size,
        rounds,
        system,
        scoring=random.choice(SCORINGS),
        first_colour=random.choice(list(Colour)),
    )
    absent, late, leaving = (random.choice([0, 0, 0.05, 0.15]) for _ in range(3))
    accelerated = event.scoring.win == 2 * event.scoring.draw and random.random() < 0.25
    group_a, virtual = baku_points(size, rounds, event.scoring) if accelerated else (0, ())
    players = []
    for player in event.players:
        away = {
            n: random.choice(ABSENCES) for n in range(1, rounds + 1) if random.random() < absent
        }
        if random.random() < late:
            missed = range(1, random.randint(2, 4))
            away |= dict.fromkeys(missed, random.choice([ByeKind.ZERO, ByeKind.HALF]))
        if random.random() < leaving:
            away |= dict.fromkeys(range(random.randint(2, rounds + 1), rounds + 1), ByeKind.ZERO)
        players.append(
            replace(
                player,
                absences=tuple(sorted(item for item in away.items() if item[0] <= rounds)),
                virtual_points=virtual if player.number <= group_a else (),
            )
        )
    forbidden = []
    for _ in range(random.choice([0, 0, 1, 1 + size // 5])):
        group = tuple(sorted(random.sample(range(1, size + 1), random.choice([2, 2, 3]))))
        first = random.choice([1, 1, random.randint(1, rounds)])
        last = random.choice([None, random.randint(first, rounds)])
        forbidden.append(Forbidden(group, first, last))
    return replace(event, players=tuple(players), forbidden=tuple(forbidden))


def with_results(event, round_, random, draws=0.25, forfeits=0.0):
    def result(game):
        if random.random() < forfeits:
            return random.choice(FORFEITS)
        if random.random() < draws:
            return Result.DRAW
        favourite_wins = random.random() < 0.65
        return (
            Result.WHITE_WINS if favourite_wins == (game.white < game.black) else Result.BLACK_WINS
        )

    games = tuple(replace(game, result=result(game)) for game in round_.games)
    return replace(event, rounds=(*event.rounds, replace(round_, games=games)))


def stages(event, random, pairer=pair):
    """The event before each round, and at its end or where it is stuck."""
    draws, forfeits = random.choice([0, 0.25, 0.25, 0.6]), random.choice([0, 0, 0.05, 0.2])
    yield event
    with suppress(NoPairing):
        while len(event.rounds) < event.planned_rounds:
            event = with_results(event, pairer(event).round, random, draws, forfeits)
            yield event


def as_pairs(round_):
    byes = {(bye.player, 0) for bye in round_.byes if bye.kind is ByeKind.PAIRING}
    return {(game.white, game.black) for game in round_.games} | byes


def swiss(text, system=System.DUTCH, **options):
    """Written as for `tests.events.event`, where a number alone has the pairing's bye."""
    written = events.event(text, system=system, **options)
    rounds = (
        replace(round_, byes=tuple(replace(bye, kind=ByeKind.PAIRING) for bye in round_.byes))
        for round_ in written.rounds
    )
    return replace(written, rounds=tuple(rounds))


def pair_with_unfair_colours(event):
    """The lower number always has White, which soon brings absolute colour preferences."""
    pairing = pair_least_harmful(event)
    games = tuple(Game(*sorted((game.white, game.black))) for game in pairing.round.games)
    return pairing._replace(round=replace(pairing.round, games=games))
