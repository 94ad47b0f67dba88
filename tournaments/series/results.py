"""What a series takes from one event. Only an event that has changed is read again."""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from pairing.event import ByeKind, Outcome
from pairing.scorecards import GameLine, Scorecard, scorecards
from pairing.series import Finish, Meeting
from pairing.standings import Row
from tournaments.core.formats import Ability, can
from tournaments.core.loading import snapshot_of
from tournaments.core.memo import Memo
from tournaments.core.snapshot import Snapshot
from tournaments.models import Tournament

_HALVES: dict[Outcome | None, int] = {Outcome.WIN: 2, Outcome.DRAW: 1, Outcome.LOSS: 0}


class Results(NamedTuple):
    finishes: list[Finish]
    meetings: list[Meeting]
    entries: dict[int, int]  # by player id


_kept: Memo[Results] = Memo(400_000, lambda kept: 1 + 2 * len(kept.finishes) + len(kept.meetings))


def ranks_players(tournament: Tournament) -> bool:
    return not can(tournament, Ability.TEAMS)


def kept_results(tournament: Tournament) -> Results:
    """Call in the transaction that read the tournament's row."""
    if not tournament.started or not ranks_players(tournament):
        return Results([], [], {})
    version = tournament.created, tournament.revision
    return _kept.get(tournament.pk, version, lambda: results_of(snapshot_of(tournament)))


def results_of(snapshot: Snapshot) -> Results:
    """Nothing before the first result. From then on, the standings as they are."""
    if not any(board.result for board in snapshot.boards):
        return Results([], [], {})
    player_of = dict(snapshot.tournament.entries.values_list("pk", "player_id"))
    ids = {number: player_of[person.id] for number, person in snapshot.people.items()}
    rows = snapshot.standings.rows
    cards = scorecards(snapshot.event, without={row.number for row in rows if row.annulled})
    took_part = [row for row in rows if not row.annulled and _took_part(cards[row.number])]

    def level(row: Row) -> object:
        """A play-off or a round reached is more than a tie-break."""
        by_tiebreak = snapshot.format.has_tiebreaks and not row.settled
        return (row.points, None) if by_tiebreak else (None, row.rank)

    finishes, meetings = [], []
    for index, (_level, group) in enumerate(groupby(took_part, level)):
        for row in group:
            card, player = cards[row.number], ids[row.number]
            played = [
                Meeting(player, ids[game.opponent], _HALVES[game.outcome])
                for game in card.finished
                if game.played
            ]
            wins = sum(meeting.halves == _HALVES[Outcome.WIN] for meeting in played)
            finishes.append(Finish(player, row.rank, index, _game_points(snapshot, card), wins))
            meetings += played
    return Results(finishes, meetings, {player: entry for entry, player in player_of.items()})


def _took_part(card: Scorecard) -> bool:
    return any(
        line.outcome != Outcome.FORFEIT_LOSS
        if isinstance(line, GameLine)
        else line.kind == ByeKind.PAIRING
        for line in card.lines
    )


def _game_points(snapshot: Snapshot, card: Scorecard) -> Fraction:
    """Where byes stand for reasons of absence, they are not worth a game's points."""
    if snapshot.format.excuses:
        return sum((game.points for game in card.finished), Fraction(0))
    return card.points
