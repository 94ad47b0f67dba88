"""An event as a TRF-2026 report."""

from collections.abc import Iterator

from pairing.event import ByeKind, Event, Outcome, Player, Round, Scoring
from pairing.round_robin import MAX_PLAYERS, MIN_PLAYERS, schedule
from pairing.scorecards import ByeLine, Line, Scorecard, scorecards
from pairing.standings import standings
from pairing.trf.fields import (
    birth_field,
    date_field,
    exact_field,
    one_line,
    points_field,
    text_field,
)

BYE_LETTERS = {ByeKind.PAIRING: "U", ByeKind.FULL: "F", ByeKind.HALF: "H", ByeKind.ZERO: "Z"}
UNRATED_LETTERS = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
FIDE_SCHEDULES = {1: "FIDE_ROUNDROBIN", 2: "FIDE_DOUBLEROUNDROBIN"}  # by number of cycles
FIRST_ROUND_COLUMN = 92
CELL_WIDTH = 8


def write_trf(event: Event) -> str:
    """The report, with CRLF line ends. A game without a result has a blank result column."""
    table = standings(event)
    ranks = {row.number: row.rank for row in table.rows}
    cards = scorecards(event)
    rest = _rest_kind(event.scoring)
    records = [
        *_header_records(event, table.codes),
        *_scoring_record(event.scoring, rest),
        *_round_dates_record(event.rounds),
        *(
            _player_record(player, cards[player.number], ranks[player.number], rest)
            for player in event.players
        ),
    ]
    return "".join(f"{record}\r\n" for record in records)


def _header_records(event: Event, tiebreaks: tuple[str, ...]) -> Iterator[str]:
    details = event.details
    values = [
        ("012", event.name),
        ("022", details.city),
        ("032", details.federation),
        ("042", date_field(details.starts)),
        ("052", date_field(details.ends)),
        ("062", str(len(event.players))),
        ("072", str(sum(1 for player in event.players if player.rating))),
        ("092", "Individual: Round Robin"),
        ("102", details.arbiter),
        *(("112", deputy) for deputy in details.deputies),
        ("122", details.time_control),
        ("142", str(len(event.rounds)) if event.rounds else ""),
        ("182", "Tabia"),
        ("192", FIDE_SCHEDULES[event.cycles] if _follows_fide(event) else "CUSTOM_ROUNDROBIN"),
        ("202", ",".join(tiebreaks)),
    ]
    for code, value in values:
        if text := one_line(value):
            yield f"{code} {text}"


def _follows_fide(event: Event) -> bool:
    """Whether the games are those of the Berger table, in FIDE's order of rounds."""

    def pairs(rounds: tuple[Round, ...]) -> list[set[tuple[int, int]]]:
        return [{(game.white, game.black) for game in round_.games} for round_ in rounds]

    players = len(event.players)
    return (
        event.cycles in FIDE_SCHEDULES
        and MIN_PLAYERS <= players <= MAX_PLAYERS
        and pairs(event.rounds) == pairs(schedule(players, cycles=event.cycles))
    )


def _rest_kind(scoring: Scoring) -> ByeKind:
    """TRF knows no rest round, so it is written as the bye that is worth the same."""
    for kind in (ByeKind.ZERO, ByeKind.HALF, ByeKind.FULL):
        if scoring.for_bye(kind) == scoring.rest:
            return kind
    return ByeKind.PAIRING  # the one bye whose value a report can set freely


def _scoring_record(scoring: Scoring, rest: ByeKind) -> Iterator[str]:
    """Only the values that differ from the standard's, which is what most programs accept."""
    usual = Scoring()
    bye = scoring.rest if rest is ByeKind.PAIRING else scoring.for_bye(ByeKind.PAIRING)
    values = [
        ("W", scoring.win, usual.win),
        ("D", scoring.draw, usual.draw),
        ("L", scoring.loss, usual.loss),
        ("A", scoring.absence, usual.absence),
        ("P", bye, scoring.win),
    ]
    changed = [symbol + points_field(own) for symbol, own, default in values if own != default]
    if changed:
        yield "162  " + "    ".join(changed)


def _round_dates_record(rounds: tuple[Round, ...]) -> Iterator[str]:
    if any(round_.date for round_ in rounds):
        cells = (date_field(round_.date)[2:].ljust(CELL_WIDTH) for round_ in rounds)
        yield "132".ljust(FIRST_ROUND_COLUMN - 1) + "  ".join(cells)


def _player_record(player: Player, card: Scorecard, rank: int, rest: ByeKind) -> str:
    fields = [
        "001",
        exact_field(player.number, 4, "starting number"),
        text_field(player.sex, 1) + exact_field(player.title, 3, "title"),
        text_field(player.name, 33),
        exact_field(player.rating, 4, "rating"),
        exact_field(player.federation, 3, "federation"),
        exact_field(player.fide_id, 11, "FIDE id"),
        birth_field(player.born),
        points_field(card.points),
        exact_field(rank, 4, "rank"),
    ]
    return "  ".join([" ".join(fields), *(_cell(line, rest) for line in card.lines)])


def _cell(line: Line, rest: ByeKind) -> str:
    if isinstance(line, ByeLine):
        kind = rest if line.kind is ByeKind.REST else line.kind
        return f"0000 - {BYE_LETTERS[kind]}" if line.counted else " " * CELL_WIDTH
    letter: str = line.outcome or " "
    if line.outcome and not line.rated:
        letter = UNRATED_LETTERS.get(line.outcome, letter)
    return f"{line.opponent:4} {line.colour} {letter}"
