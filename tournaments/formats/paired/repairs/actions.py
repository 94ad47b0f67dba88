"""Changing a published round by hand. No board moves but those of the players named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from pairing import event as values
from pairing.event import ByeKind, Event, Result
from tournaments.core.actions import Irregular, Refusal, action, record, require_open
from tournaments.core.availability import Reason, absences, mark_away, mark_here
from tournaments.core.boards import Board, BoardStamp, RoundBoards
from tournaments.core.formats import Ability, can
from tournaments.core.loading import snapshot_of
from tournaments.core.people import Person
from tournaments.core.rounds import add_game, record_board
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.core.two_games import games_on_its_board
from tournaments.formats.paired.actions import record_departures
from tournaments.formats.paired.attendance.actions import set_withdrawn
from tournaments.formats.paired.departures import departure_sentences
from tournaments.formats.paired.drafts import stored_departures
from tournaments.formats.paired.repairs.no_shows import bring_back_those_who_came
from tournaments.formats.paired.rules import pairing_rules
from tournaments.formats.paired.waiting import bye_holders, bye_to_give_up, free_to_play, unseated
from tournaments.models import Game, Round, Tournament
from tournaments.models.actors import capacity_of
from tournaments.results.actions import set_result
from tournaments.results.colours import boards_changed
from tournaments.results.writing import write_result


class Order(NamedTuple):
    """What every repair is told."""

    by: str
    round: int
    seating: str  # as the organiser saw it
    confirmed: bool = False  # they have seen the warnings


class Pair(NamedTuple):
    white: Person
    black: Person
    board: int | None = None  # None: the first that is free
    results: Sequence[Result | None] = ()  # of the board's games, in order


@dataclass(frozen=True)
class RunningRound:
    snapshot: Snapshot
    round_: RoundBoards
    order: Order

    def person(self, entry_id: int) -> Person:
        person = self.snapshot.person(entry_id)
        if person is None:
            raise Refusal(_("This player is no longer in the event."))
        return person

    def board(self, person: Person) -> Board | None:
        return next((board for board in self.round_.boards if person in board.people), None)

    @property
    def before(self) -> Event:
        event = self.snapshot.event
        return replace(event, rounds=event.rounds[: self.round_.number - 1])


@action
def seat_the_waiting(tournament: Tournament, order: Order) -> None:
    """Latecomers play each other. An odd one out plays whoever has the bye, or else gets it."""
    running = _running_round(tournament, order)
    waiting = unseated(running.snapshot, running.round_)
    holder = bye_to_give_up(running.round_)
    if len(waiting) % 2 and holder:
        waiting.append(holder)
    pairs, bye = _paired_among(running, waiting)
    _rearrange(running, pairs, bye=bye)


@action
def find_new_opponent(
    tournament: Tournament, order: Order, absent_id: int, other_id: int, *, withdraw: bool
) -> None:
    """The player whom `absent_id` left stranded plays somebody else who has no game."""
    running = _running_round(tournament, order)
    absent, other = running.person(absent_id), running.person(other_id)
    board, others_board = running.board(absent), running.board(other)
    available = other in free_to_play(running.snapshot, running.round_)
    if board is None or other in board.people or not available:
        raise boards_changed()
    stranded = next(person for person in board.people if person != absent)
    also_absent = (
        [person for person in others_board.people if person != other] if others_board else []
    )
    [pair], _bye = _paired_among(running, [stranded, other])
    _rearrange(running, [pair._replace(board=board.order)], absent=[absent, *also_absent])
    if withdraw:
        set_withdrawn(tournament, order.by, absent_id, withdrawn=True, for_round=order.round)


@action
def forfeit(
    tournament: Tournament,
    by: str,
    game_id: int,
    seen: BoardStamp,
    absent_id: int,
    *,
    withdraw: bool,
) -> None:
    """Whoever misses the first of two games loses the second too, unless it has been played."""
    set_result(tournament, by, game_id, _forfeited(seen.result, absent_id == seen.white), seen)
    game = Game.objects.select_related("round").get(pk=game_id)
    for back in games_on_its_board(game).filter(leg__gt=game.leg):
        if not (back.result and Result(back.result).played):
            set_result(tournament, by, back.pk, _forfeited(back.result, absent_id != seen.white))
    if withdraw:
        set_withdrawn(tournament, by, absent_id, withdrawn=True, for_round=game.round.number)


def _forfeited(before: str, white_absent: bool) -> Result:
    result = Result.BLACK_WINS_BY_FORFEIT if white_absent else Result.WHITE_WINS_BY_FORFEIT
    opponent_missing_too = before in (result.mirrored, Result.DOUBLE_FORFEIT)
    return Result.DOUBLE_FORFEIT if opponent_missing_too else result


@action
def pair_by_hand(tournament: Tournament, order: Order, white_id: int, black_id: int) -> None:
    running = _running_round(tournament, order)
    _require_two(white_id, black_id)
    _rearrange(running, [Pair(running.person(white_id), running.person(black_id))])


@action
def give_the_bye(tournament: Tournament, order: Order, entry_id: int) -> None:
    running = _running_round(tournament, order)
    if (person := running.person(entry_id)) not in bye_holders(running.round_):
        _rearrange(running, [], bye=person)


@action
def swap_players(tournament: Tournament, order: Order, first_id: int, second_id: int) -> None:
    """Each takes the other's chair, or bye. A result stays with its board."""
    running = _running_round(tournament, order)
    _require_two(first_id, second_id)
    first, second = running.person(first_id), running.person(second_id)
    board = running.board(first)
    if board and second in board.people:
        raise Refusal(_("These two play each other. Use “Swap colours” in their board’s menu."))
    other = {first: second, second: first}
    pairs = [
        Pair(
            other.get(b.white, b.white),
            other.get(b.black, b.black),
            b.order,
            [game.result for game in running.round_.games_on(b)],
        )
        for b in running.round_.first_games
        if first in b.people or second in b.people
    ]
    holder = next((one for one in bye_holders(running.round_) if one in other), None)
    bye = other[holder] if holder else None
    _rearrange(running, pairs, bye=bye, bye_from=holder, keeps_results=True)


def vet_colour_swap(snapshot: Snapshot, board: Board, by: str, confirmed: bool) -> None:
    order = Order(by, board.round, "", confirmed)
    running = RunningRound(snapshot, snapshot.rounds[board.round - 1], order)
    _answer_for(running, [Pair(board.black, board.white)], None)


def _running_round(tournament: Tournament, order: Order) -> RunningRound:
    require_open(tournament)
    snapshot = snapshot_of(tournament)
    if (
        not can(tournament, Ability.REPAIRS)
        or not snapshot.rounds
        or order.round != len(snapshot.rounds)
    ):
        raise Refusal(_("Only the latest round can be rearranged."))
    if snapshot.rounds[-1].seating != order.seating:
        raise boards_changed()
    return RunningRound(snapshot, snapshot.rounds[-1], order)


def _require_two(first_id: int, second_id: int) -> None:
    if first_id == second_id:
        raise Refusal(_("Choose two different players."))


def _paired_among(
    running: RunningRound, people: Sequence[Person]
) -> tuple[list[Pair], Person | None]:
    numbers = {person.number for person in people}
    players = tuple(
        replace(player, withdrawn=player.number not in numbers, absences=())
        for player in running.before.players
    )
    snapshot, everybody = running.snapshot, running.snapshot.people
    among_them = replace(running.before, players=players)
    made = pairing_rules(snapshot.tournament).propose(snapshot, among_them).round
    pairs = [Pair(everybody[game.white], everybody[game.black]) for game in made.games]
    return pairs, next((everybody[bye.player] for bye in made.byes), None)


def _rearrange(
    running: RunningRound,
    pairs: Sequence[Pair],
    *,
    bye: Person | None = None,
    bye_from: Person | None = None,
    absent: Sequence[Person] = (),
    keeps_results: bool = False,
) -> None:
    """Whoever loses an opponent or the bye by this is left waiting."""
    tournament, by = running.snapshot.tournament, running.order.by
    moving = {*chain.from_iterable(pair[:2] for pair in pairs), *absent, bye, bye_from}
    ids = [person.id for person in moving if isinstance(person, Person)]
    broken = [board for board in running.round_.boards if moving.intersection(board.people)]
    for board in broken:
        if board.result and board.result.played and not keeps_results:
            raise Refusal(
                _("Board %(number)s has a result. Clear it first.") % {"number": board.number}
            )
    _answer_for(running, pairs, bye)

    row = tournament.rounds.get(number=running.round_.number)
    for game in row.games.filter(pk__in=[board.id for board in broken]).order_by("board", "leg"):
        record_board(tournament, by, "board-dissolved", game)
        game.delete()
    holder = bye_to_give_up(running.round_)
    passed_on = bye and not moving.intersection(bye_holders(running.round_))
    vacated = row.seats.filter(entry__in=[*ids, holder.id] if holder and passed_on else ids)
    for player in vacated.exclude(bye=ByeKind.ZERO).values_list("entry__player_id", flat=True):
        record(tournament, by, "bye-taken", player=player, round=row.number)
    vacated.delete()
    if bye:
        _free_the_bye(running, row)
    taken = {*row.games.values_list("board", flat=True), *(pair.board for pair in pairs)}
    free = (number for number in count(1) if number not in taken)
    for pair in pairs:
        first = add_game(row, pair.board or next(free), pair.white.id, pair.black.id, by_hand=True)
        for game, result in zip_longest(games_on_its_board(first), pair.results):
            if result:
                write_result(game, by, result)
            record_board(tournament, by, "board-made", game)
    byes = [(person, ByeKind.ZERO) for person in absent] + ([(bye, ByeKind.PAIRING)] if bye else [])
    for person, kind in byes:
        seat = row.seats.create(entry_id=person.id, bye=kind)
        record(tournament, by, f"bye-{kind}", player=seat.entry.player_id, round=row.number)
    _note_who_came(tournament, by, row.number, ids, [person.id for person in absent])
    row.facts = {pk: facts for pk, facts in row.facts.items() if int(pk) not in ids}
    row.save()


def _free_the_bye(running: RunningRound, row: Round) -> None:
    """A round has one. Whoever has withdrawn with it keeps its points, as a bye of another kind."""
    snapshot, worth = running.snapshot, running.snapshot.event.scoring.for_bye
    kinds = () if snapshot.format.excuses else (ByeKind.FULL, ByeKind.HALF, ByeKind.ZERO)
    equal = next((kind for kind in kinds if worth(kind) == worth(ByeKind.PAIRING)), None)
    for seat in row.seats.filter(bye=ByeKind.PAIRING).select_related("entry__player"):
        player = seat.entry.player
        if equal is None:
            message = _("A round has one bye, and %(name)s keeps it after withdrawing.")
            raise Refusal(message % {"name": isolated(player)})
        seat.bye = equal
        seat.save()
        by = running.order.by
        record(snapshot.tournament, by, f"bye-{equal}", player=player.pk, round=row.number)


def _note_who_came(
    tournament: Tournament, by: str, number: int, moved: list[int], absent: list[int]
) -> None:
    """So that the check-in agrees with the boards, and still does if the round is unpaired."""
    seated = absences(tournament).filter(round=number, entry__in=moved).exclude(entry__in=absent)
    for entry_id in list(seated.values_list("entry_id", flat=True)):
        mark_here(entry_id, number)
    for entry_id in absent:
        mark_away(entry_id, number, ByeKind.ZERO, Reason.NO_SHOW, capacity_of(by))
    bring_back_those_who_came(tournament, by, number)


def _answer_for(running: RunningRound, pairs: Sequence[Pair], bye: Person | None) -> None:
    """Warn of any rule that this breaks; once confirmed, put that on record."""
    games = tuple(values.Game(pair.white.number, pair.black.number) for pair in pairs)
    byes = (values.Bye(bye.number, ByeKind.PAIRING),) if bye else ()
    snapshot, changed = running.snapshot, values.Round(games, byes)
    found = pairing_rules(snapshot.tournament).departures(snapshot, running.before, changed)
    broken = stored_departures(snapshot, found)
    if broken and not running.order.confirmed:
        raise Irregular(departure_sentences(snapshot, running.round_.number, broken))
    record_departures(running.snapshot.tournament, running.order.by, running.round_.number, broken)
