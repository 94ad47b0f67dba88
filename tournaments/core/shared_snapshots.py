"""The latest snapshot of each event, kept in this process and patched as results arrive."""

from __future__ import annotations

import gc
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from operator import attrgetter
from typing import Any

from pairing import event as values
from tournaments.core.board_changes import layout_of
from tournaments.core.boards import RoundBoards
from tournaments.core.database import consistent_reads
from tournaments.core.loading import GAME_COLUMNS, board_from, snapshot_of
from tournaments.core.memo import Memo
from tournaments.core.snapshot import Snapshot
from tournaments.core.two_games import FIRST, RETURN
from tournaments.models import Game, Tournament


def _weight(snapshot: Snapshot) -> int:
    """In kB, roughly. Capped, or the largest event would be dropped whenever another is read."""
    boards = sum(len(round_.boards) for round_ in snapshot.rounds)
    return min(20 + len(snapshot.people) + boards, 12_000)


MANY_BOARDS = 25_000
_shared: Memo[Snapshot] = Memo(28_000, _weight)


def shared_snapshot(tournament: Tournament, *, public: bool = True) -> Snapshot:
    """The snapshot at this revision or a later one. All the phones in a hall share it."""
    return shared_snapshot_at(tournament.pk, tournament.created, tournament.revision, public=public)


def shared_snapshot_at(
    pk: int, created: datetime, revision: int, *, public: bool = True
) -> Snapshot:
    # An id alone could come back with another event, once the database has been replaced.
    key = pk, created.replace(tzinfo=None), public

    def make() -> Snapshot:
        with consistent_reads():
            tournament = Tournament.objects.select_related("club").get(pk=pk)
            return _succeeding(_shared.latest(key), tournament, public)

    snapshot = _shared.get(key, revision, make, or_newer=True)
    # Another thread may have made it inside a transaction that began before this revision.
    return snapshot if snapshot.tournament.revision >= revision else make()


def _succeeding(old: Snapshot | None, tournament: Tournament, public: bool) -> Snapshot:
    if old is None:
        _make_room_for(tournament)
    if old is None or old.tournament.revision > tournament.revision:
        return snapshot_of(tournament, public=public)
    if old.tournament.revision == tournament.revision:
        return old
    earlier = vars(old).get("standings") or old.earlier_standings
    if old.boards_stand_alone and layout_of(old.tournament) == layout_of(tournament):
        return _patched(old, replace(old, tournament=tournament, earlier_standings=earlier))
    return replace(snapshot_of(tournament, public=public), earlier_standings=earlier)


def _make_room_for(tournament: Tournament) -> None:
    if (boards := Game.objects.filter(round__tournament=tournament).count()) > MANY_BOARDS:
        _shared.make_room(boards)
        gc.collect()  # a template's context is a cycle, and holds on to the snapshot that it showed


def _patched(old: Snapshot, new: Snapshot) -> Snapshot:
    """Read the boards that have changed since `old`, and keep what was derived from the others."""
    games = Game.objects.filter(round__tournament=new.tournament)
    games = games.filter(revision__gt=old.tournament.revision)
    rounds, tallies, boards_of = list(old.rounds), list(old.tallies), dict(old.boards_of)
    changed: dict[int, list[Any]] = defaultdict(list)
    for game in games.values_list(*GAME_COLUMNS, "round__number", named=True):
        changed[game.round__number - 1].append(game)
    played = list(old.event.rounds)
    for index, own in changed.items():
        round_ = rounds[index] = replace(rounds[index], boards=list(rounds[index].boards))
        for game in own:
            at = bisect_left(round_.boards, (game.board, game.leg), key=attrgetter("order", "leg"))
            board = round_.boards[at] = board_from(game, round_, *round_.boards[at].people)
            for person in board.people:
                number = old.game_number(board.round, board.leg)
                boards_of[person.id] = boards_of[person.id] | {number: board}
        tallies[index] = round_.tally
        played[index] = _with_results(played[index], round_, since=old.tournament.revision)
    new = replace(new, rounds=rounds)
    vars(new).update(tallies=tallies, boards_of=boards_of, _by_id=old._by_id)
    if not new.tournament.settlements:  # whether one holds depends on the results
        vars(new)["event"] = replace(old.event, rounds=tuple(played))
    return new


def _with_results(played: values.Round, round_: RoundBoards, since: int) -> values.Round:
    def games(before: tuple[values.Game, ...], leg: int) -> tuple[values.Game, ...]:
        boards = [board for board in round_.boards if board.leg == leg]
        pairs = zip(before, boards, strict=True)
        return tuple([replace(g, result=b.result) if b.revision > since else g for g, b in pairs])

    first, second = games(played.games, FIRST), games(played.return_games, RETURN)
    return replace(played, games=first, return_games=second)
