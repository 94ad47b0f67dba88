"""Bringing the games into line with the results. Whatever changes a knock-out ends with this."""

import secrets
from itertools import count

from django.db.models import F
from django.utils.translation import gettext as _

from pairing.event import ByeKind, Colour, Outcome
from pairing.knockout import Node, Slot, first_has_white, redrawn
from tournaments.core.actions import Refusal, record
from tournaments.core.boards import Board
from tournaments.core.loading import snapshot_of
from tournaments.core.rounds import add_game, exchange_colours
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.formats.knockout.brackets import Bracket, brackets, entrants, plate_of
from tournaments.formats.knockout.names import THIRD
from tournaments.formats.knockout.rounds import add_round_after, drop_rounds, rounds_by_stage
from tournaments.models import Game, Match, Seat, Tournament
from tournaments.results.writing import write_forfeits

_OUT_OF_THE_WAY = 1000


def advance(tournament: Tournament, by: str) -> None:
    """Call with the tournament locked. It refuses to take away a game that has been played."""
    while True:
        snapshot = snapshot_of(tournament)
        found = brackets(snapshot)
        _take_away(snapshot, found, by)
        if _forfeit_for_the_withdrawn(found, by):
            continue
        if any(_draw_afresh(snapshot, bracket, by) for bracket in found):
            continue
        _seat_byes(tournament, found)
        _mend_games(found)
        newly_playing = _add_games(snapshot, found)
        if not any(p.player.withdrawn and p.id in newly_playing for p in snapshot.people.values()):
            break
    _guard_the_plate(snapshot, found)
    _drop_unused_rounds(tournament, found)


def _take_away(snapshot: Snapshot, found: list[Bracket], by: str) -> None:
    due = {board.id for one in found for node in one.tree for board in one.games(node)}
    needless = [board for board in snapshot.boards if board.id not in due]
    for board in reversed(needless):
        if board.result and not board.by_withdrawal:
            message = _(
                "That would undo %(white)s – %(black)s (%(round)s), which has a result. "
                "Clear that result first."
            )
            white, black = (isolated(person.name) for person in board.people)
            raise Refusal(message % {"white": white, "black": black, "round": board.round_name})
    for board in needless:
        first, second = _players(snapshot.tournament, [person.id for person in board.people])
        Game.objects.filter(pk=board.id).delete()
        record(snapshot.tournament, by, "game-taken-away", white=first, black=second)


def _guard_the_plate(snapshot: Snapshot, found: list[Bracket]) -> None:
    if plate := plate_of(found):
        intruders = set(entrants(plate)) - set(found[0].tree.lost_first_match())
        for person in filter(None, map(snapshot.person, sorted(intruders))):
            message = _("%(name)s is in the plate for losing that match. Undo its draw first.")
            raise Refusal(message % {"name": isolated(person.name)})


def _forfeit_for_the_withdrawn(found: list[Bracket], by: str) -> bool:
    """A walkover stands even if its winner withdraws later."""
    changed = False
    for board in (b for one in found for node in one.tree for b in one.games(node)):
        gone = [person.player.withdrawn for person in board.people]
        if board.result is None and any(gone):
            result = "".join(Outcome.FORFEIT_LOSS if out else Outcome.FORFEIT_WIN for out in gone)
        elif board.by_withdrawal and _loser_is_back(board):
            result = ""
        else:
            continue
        write_forfeits([board.id], by, result)
        changed = True
    return changed


def _loser_is_back(board: Board) -> bool:
    sides = zip(board.people, board.result or "", strict=True)
    return any(own == Outcome.FORFEIT_LOSS and not one.player.withdrawn for one, own in sides)


def _draw_afresh(snapshot: Snapshot, bracket: Bracket, by: str) -> bool:
    """The lots order the matches, not their winners, so a corrected result keeps the draw."""
    tournament, number = snapshot.tournament, bracket.drawn
    last = bracket.tree.rounds[number - 1]
    if len(last) == 1 or not all(node.verdict.over for node in last):
        return False
    if len(last) > 2:
        order = secrets.SystemRandom().sample(range(len(last)), len(last))
        rows = tournament.matches.filter(bracket=bracket.key)
        rows.update(position=F("position") + _OUT_OF_THE_WAY)
        moved = [
            Match(pk=row.id, position=redrawn(slot, number, order).position)
            for slot, row in bracket.rows.items()
        ]
        Match.objects.bulk_update(moved, ["position"], batch_size=200)
        winners = list(filter(None, (last[position].winner for position in order)))
        record(tournament, by, "drawn-afresh", players=_players(tournament, winners))
    for position in range(len(last) // 2):
        _new_match(tournament, bracket, Slot(number + 1, position))
    return True


def _seat_byes(tournament: Tournament, found: list[Bracket]) -> None:
    rounds = rounds_by_stage(tournament)
    due = {
        (rounds[one.before + node.slot.round][0].pk, node.winner)
        for one in found
        for node in one.tree
        if node.winner is not None and not node.contested
    }
    seats = Seat.objects.filter(round__tournament=tournament, game=None)
    held = {(row, entry): pk for row, entry, pk in seats.values_list("round", "entry", "pk")}
    seats.filter(pk__in=[held[seat] for seat in held.keys() - due]).delete()
    Seat.objects.bulk_create(
        Seat(round_id=row, entry_id=entry, bye=ByeKind.PAIRING)
        for row, entry in sorted(due - held.keys())
    )


def _mend_games(found: list[Bracket]) -> None:
    """After colours were swapped in the game before, or the tie-break stages were changed."""
    for one in found:
        for boards in map(one.games, one.tree):
            if len(boards) < 2 or (boards[-1].result and not boards[-1].by_withdrawal):
                continue
            before, board = boards[-2:]
            if board.white is before.white and not board.by_hand:
                exchange_colours(Game.objects.get(pk=board.id))
            if board.rated == one.rules.is_armageddon(len(boards) - 1):
                Game.objects.filter(pk=board.id).update(rated=not board.rated)


def _add_games(snapshot: Snapshot, found: list[Bracket]) -> set[int]:
    """Returns the entries that have a new game."""
    tournament, playing = snapshot.tournament, set[int]()
    rounds = rounds_by_stage(tournament)
    for bracket in found:
        for node in bracket.tree:
            boards, stage = bracket.games(node), bracket.before + node.slot.round
            if len(boards) == node.verdict.legs:
                continue
            if len(boards) == len(rounds[stage]):
                add_round_after(tournament, rounds[stage][-1])
                rounds = rounds_by_stage(tournament)
            row, stored = rounds[stage][len(boards)], bracket.rows.get(node.slot)
            white, black = _colours(snapshot, bracket, node)
            armageddon = bracket.rules.is_armageddon(len(boards))
            # Faster games are played straight away.
            same_day = boards and (armageddon or bracket.rules.clock_of(len(boards)))
            add_game(
                row,
                _free_board(tournament, row.pk, boards),
                white,
                black,
                match_id=stored.id if stored else _new_match(tournament, bracket, node.slot).pk,
                rated=not armageddon,  # the clocks are unequal
                date=boards[-1].moved_to if same_day else None,
            )
            playing |= {white, black}
    return playing


def _colours(snapshot: Snapshot, bracket: Bracket, node: Node[int]) -> tuple[int, int]:
    """White's entry id, then Black's."""
    if boards := bracket.games(node):
        return boards[-1].black.id, boards[-1].white.id
    first, second = filter(None, map(snapshot.person, filter(None, node.sides)))

    def last_colour(side: int) -> Colour | None:
        own = (board for met in bracket.tree.path(side) for board in bracket.games(met))
        played = [board for board in own if board.result and board.result.played]
        return (Colour.WHITE if played[-1].white.id == side else Colour.BLACK) if played else None

    last = last_colour(first.id), last_colour(second.id)
    in_order = first_has_white(node.slot.position, first.number < second.number, last)
    return (first.id, second.id) if in_order else (second.id, first.id)


def _free_board(tournament: Tournament, round_id: int, earlier: list[Board]) -> int:
    """Games of several rounds are played side by side. A match keeps its board if it can."""
    games = Game.objects.filter(round__tournament=tournament)
    busy = games.filter(result="") | games.filter(round=round_id)
    taken = set(busy.values_list("board", flat=True))
    if earlier and earlier[-1].order not in taken:
        return earlier[-1].order
    return next(number for number in count(1) if number not in taken)


def _new_match(tournament: Tournament, bracket: Bracket, slot: Slot) -> Match:
    key = THIRD if slot.third_place else bracket.key
    stage = bracket.before + slot.round
    return tournament.matches.create(bracket=key, stage=stage, position=slot.position)


def _drop_unused_rounds(tournament: Tournament, found: list[Bracket]) -> None:
    rounds = rounds_by_stage(tournament)
    unused = []
    for one in found:
        for number in range(1, len(one.tree.rounds) + 1):
            longest = max(node.verdict.legs for node in one.tree if node.slot.round == number)
            unused += rounds[one.before + number][max(longest, one.rules.stages[0].games) :]
    drop_rounds(tournament, unused)


def _players(tournament: Tournament, entry_ids: list[int]) -> list[int]:
    players = dict(tournament.entries.filter(pk__in=entry_ids).values_list("pk", "player_id"))
    return [players[pk] for pk in entry_ids]
