"""Database rows to a snapshot, in a fixed number of queries."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pairing.event import ByeKind, Result
from tournaments.core.boards import Board, ByeLine, RoundBoards
from tournaments.core.database import consistent_reads
from tournaments.core.formats import Ability, can, format_of
from tournaments.core.hall import number_of
from tournaments.core.matches import awaiting_line_ups, matches_of
from tournaments.core.people import Person, people_of
from tournaments.core.plan import When, plan_of
from tournaments.core.round_names import RoundName
from tournaments.core.snapshot import Snapshot
from tournaments.models import Game, Seat, Tournament

GAME_COLUMNS = [
    field.attname for field in Game._meta.concrete_fields if not field.name.startswith("entered_")
]


def snapshot_of(tournament: Tournament, *, public: bool = False) -> Snapshot:
    """With `public`, private details are left out, so that no page can leak them."""
    with consistent_reads():
        entries = tournament.entries.select_related("player").order_by("number")
        rows = list(tournament.rounds.order_by("number").values_list("pk", "number"))
        plan = plan_of(tournament)
        first_day = min((when.date for when in plan.values()), default=None)
        people = people_of(tournament, list(entries), public, paired=len(rows), first_day=first_day)
        names = format_of(tournament).round_names(tournament)
        matches = matches_of(tournament) if can(tournament, Ability.MATCHES) else []
        rounds_by_id = {pk: _empty_round(number, plan, names) for pk, number in rows}
        rounds = _filled(rounds_by_id, {person.id: person for person in people})
        for _event, number, day in awaiting_line_ups([tournament]):
            rounds[number - 1].unseated_matches.append(day)
        own = format_of(tournament).load(tournament, people, rounds, public)
    by_number = {person.number: person for person in people}
    return Snapshot(tournament, by_number, rounds, plan, matches, own, public)


def fresh_snapshot(tournament: Tournament) -> Snapshot:
    """For work outside the lock: the tournament's own row is from the same moment as the rest."""
    with consistent_reads():
        tournament.refresh_from_db()
        return snapshot_of(tournament)


def board_of(tournament: Tournament, game_id: int) -> Board | None:
    """One board alone, so that saving a result costs the same in any size of event."""
    with consistent_reads():
        games = Game.objects.filter(pk=game_id, round__tournament=tournament)
        game = games.select_related("round").first()
        if game is None:
            return None
        seats = game.seats.select_related("entry__player").order_by("-colour")
        white, black = people_of(tournament, [seat.entry for seat in seats], public=False)
        plan = plan_of(tournament)
        names = format_of(tournament).round_names(tournament)
    return board_from(game, _empty_round(game.round.number, plan, names), white, black)


def _empty_round(number: int, plan: dict[int, When], names: Mapping[int, RoundName]) -> RoundBoards:
    day, start = plan.get(number, (None, None))
    return RoundBoards(number, day, time=start, named=names.get(number))


def _filled(rounds_by_id: dict[int, RoundBoards], people: dict[int, Person]) -> list[RoundBoards]:
    seated: dict[str, dict[int, Person]] = {"w": {}, "b": {}}
    seats = Seat.objects.filter(round__in=rounds_by_id).order_by("pk")
    seat_rows = seats.values_list("round_id", "game_id", "entry_id", "colour", "bye")
    for round_id, game_id, entry_id, colour, bye in seat_rows.iterator():
        if game_id is None:
            rounds_by_id[round_id].byes.append(ByeLine(people[entry_id], ByeKind(bye)))
        else:
            seated[colour][game_id] = people[entry_id]
    games = Game.objects.filter(round__in=rounds_by_id).order_by("board", "leg")
    game_rows = games.values_list(*GAME_COLUMNS, named=True)  # far quicker than model instances
    for game in game_rows.iterator():
        round_ = rounds_by_id[game.round_id]
        white, black = seated["w"].pop(game.id), seated["b"].pop(game.id)
        round_.boards.append(board_from(game, round_, white, black))
    return list(rounds_by_id.values())


def board_from(game: Any, round_: RoundBoards, white: Person, black: Person) -> Board:
    return Board(
        id=game.id,
        round=round_.number,
        number=number_of(game),
        order=game.board,
        white=white,
        black=black,
        result=Result(game.result) if game.result else None,
        previous_result=game.previous_result,
        rated=game.rated,
        by_hand=game.by_hand,
        by_withdrawal=game.by_withdrawal,
        moved_to=None if game.date == round_.date else game.date,
        day=game.date or round_.date,
        round_name=round_.name,
        match=game.match_id,
        leg=game.leg,
        revision=game.revision,
    )
