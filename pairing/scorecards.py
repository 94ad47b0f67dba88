"""An event as each player sees it: one line for every round."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from pairing.event import ByeKind, Colour, Event, Game, Outcome, Round, Scoring, System


@dataclass(frozen=True, slots=True)
class GameLine:
    round: int
    opponent: int
    colour: Colour
    outcome: Outcome | None
    points: Fraction
    rated: bool


@dataclass(frozen=True, slots=True)
class ByeLine:
    round: int
    kind: ByeKind
    counted: bool  # in a round robin, not before some game of the round has a result
    points: Fraction


Line = GameLine | ByeLine


@dataclass(frozen=True, slots=True)
class Scorecard:
    lines: tuple[Line, ...]
    finished: tuple[GameLine, ...]  # games with a result, forfeits included
    game_points: Fraction
    points: Fraction


Scorecards = Mapping[int, Scorecard]


def scorecards(event: Event) -> Scorecards:
    """Every player's card, by number. An absence shows as a zero-point bye."""
    lines: dict[int, list[Line]] = {player.number: [] for player in event.players}
    for round_number, round_ in enumerate(event.rounds, 1):
        for number, line in _round_lines(event, round_number, round_):
            lines[number].append(line)
    return {number: _scorecard(own) for number, own in lines.items()}


def _round_lines(event: Event, round_number: int, round_: Round) -> Iterator[tuple[int, Line]]:
    seated = set()
    for game in round_.games:
        seated |= {game.white, game.black}
        yield game.white, _game_line(round_number, game, Colour.WHITE, event.scoring)
        yield game.black, _game_line(round_number, game, Colour.BLACK, event.scoring)
    counted = event.system is not System.ROUND_ROBIN or any(game.result for game in round_.games)
    byes = {bye.player: bye.kind for bye in round_.byes}
    for player in event.players:
        if player.number not in seated:
            kind = byes.get(player.number, ByeKind.ZERO)
            points = event.scoring.for_bye(kind) if counted else Fraction(0)
            yield player.number, ByeLine(round_number, kind, counted, points)


def _game_line(round_number: int, game: Game, colour: Colour, scoring: Scoring) -> GameLine:
    opponent = game.black if colour is Colour.WHITE else game.white
    outcome = game.result.outcome(colour) if game.result else None
    points = scoring.for_outcome(outcome) if outcome else Fraction(0)
    return GameLine(round_number, opponent, colour, outcome, points, game.rated)


def _scorecard(lines: list[Line]) -> Scorecard:
    finished = tuple(line for line in lines if isinstance(line, GameLine) and line.outcome)
    game_points = sum((game.points for game in finished), Fraction(0))
    points = sum((line.points for line in lines if isinstance(line, ByeLine)), game_points)
    return Scorecard(tuple(lines), finished, game_points, points)
