"""A round robin's schedule when players come and go. Call these with the tournament locked."""

from collections.abc import Collection, Sequence

from django.db.models import Max, Min
from django.utils.translation import gettext as _

from pairing.event import ByeKind, Colour, Result
from pairing.round_robin import Table, splice
from tournaments.core import limits
from tournaments.core.actions import Refusal, record
from tournaments.core.loading import snapshot_of
from tournaments.core.numbers import renumber
from tournaments.core.rounds import add_game, store_rounds
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.core.two_games import FIRST
from tournaments.formats.round_robin.tables import schedule_in_use, schedule_of
from tournaments.models import Claim, Entry, Game, Seat, Tournament
from tournaments.results.writing import write_forfeits


def vacancies(tournament: Tournament, taken: Collection[int]) -> list[int]:
    return [number for number in range(1, _size(tournament) + 1) if number not in taken]


def can_splice(tournament: Tournament) -> bool:
    return not why_no_splice(tournament)


def why_no_splice(tournament: Tournament) -> str:
    """Empty while the rounds after the first can be made anew."""
    later = Game.objects.filter(round__tournament=tournament, round__number__gt=1)
    played = later.filter(by_withdrawal=False).exclude(result="")
    number = played.aggregate(first=Min("round__number"))["first"]
    message = _("Round %(number)s has a result, so the schedule cannot be made anew.")
    return message % {"number": number} if number else ""


def fit_in(tournament: Tournament, by: str, late: Sequence[Entry]) -> None:
    """Seat saved entries that have no games: in vacant numbers first, and then by splicing."""
    clear_of_any_table = 2 * limits.ROUND_ROBIN_PLAYERS
    renumber(tournament, {entry.pk: entry.number + clear_of_any_table for entry in late})
    waiting = list(late)
    while waiting:
        seated = tournament.entries.exclude(pk__in=[entry.pk for entry in waiting])
        numbers = dict(seated.values_list("number", "pk"))
        if vacant := vacancies(tournament, numbers):
            _take_vacancy(tournament, by, waiting.pop(0), vacant[0], numbers)
        elif can_splice(tournament):
            _splice_in(tournament, by, waiting[:2], numbers)
            del waiting[:2]
        else:
            name = isolated(waiting[0].player)
            no_room = _("There is no vacant number for %(name)s.") % {"name": name}
            raise Refusal(f"{no_room} {why_no_splice(tournament)}")
    forfeit_for_the_withdrawn(tournament, by)


def vacate(entry: Entry) -> None:
    """Each of the entry's opponents rests instead. No other board changes."""
    games = Game.objects.filter(seats__entry=entry)
    if games.filter(by_withdrawal=False).exclude(result="").exists():
        raise Refusal(
            _("%(name)s has a result. Withdraw them instead.") % {"name": isolated(entry.player)}
        )
    game_ids = list(games.values_list("pk", flat=True))
    opponents = Seat.objects.filter(game__in=game_ids, leg=FIRST).exclude(entry=entry)
    opponents.update(game=None, colour="", bye=ByeKind.REST)
    Game.objects.filter(pk__in=game_ids).delete()


def forfeit_for_the_withdrawn(tournament: Tournament, by: str) -> None:
    """Bring every game that has no result of its own into line with who has withdrawn."""
    seats = Seat.objects.filter(round__tournament=tournament, entry__withdrawn=True)
    absent = set(seats.exclude(game=None).values_list("game_id", "colour"))
    forfeited = Game.objects.filter(round__tournament=tournament, by_withdrawal=True)
    write_forfeits(set(forfeited.values_list("pk", flat=True)) - dict(absent).keys(), by, "")
    for result, sides in (
        (Result.BLACK_WINS_BY_FORFEIT, (True, False)),
        (Result.WHITE_WINS_BY_FORFEIT, (False, True)),
        (Result.DOUBLE_FORFEIT, (True, True)),
    ):
        ids = {pk for pk, _own in absent if tuple((pk, c) in absent for c in Colour) == sides}
        write_forfeits(ids, by, result)


def _size(tournament: Tournament) -> int:
    return tournament.rounds.count() // tournament.cycles + 1


def _take_vacancy(
    tournament: Tournament, by: str, entry: Entry, number: int, others: dict[int, int]
) -> None:
    laid_out = schedule_in_use(snapshot_of(tournament))
    renumber(tournament, {entry.pk: number})
    ids = others | {number: entry.pk}
    rows = tournament.rounds.order_by("number").annotate(last_board=Max("games__board"))
    for row, round_ in zip(rows, laid_out, strict=True):
        game = next(game for game in round_.games if number in (game.white, game.black))
        if game.white in ids and game.black in ids:
            row.seats.filter(entry__in=(ids[game.white], ids[game.black])).delete()
            add_game(row, (row.last_board or 0) + 1, ids[game.white], ids[game.black])
        else:
            row.seats.create(entry=entry, bye=ByeKind.REST)
    record(tournament, by, "took-vacancy", player=entry.player_id, number=number)


def _splice_in(
    tournament: Tournament, by: str, late: Sequence[Entry], others: dict[int, int]
) -> None:
    snapshot = snapshot_of(tournament)
    schedule_in_use(snapshot)
    played = snapshot.rounds[0].boards
    table, colours = Table(tournament.table), tournament.reversed_colours
    grown = splice(_size(tournament), len(late), table=table, reversed_colours=colours)
    numbers = {others[old]: new for old, new in grown.numbers.items()}
    numbers |= {entry.pk: new for entry, new in zip(late, grown.newcomers, strict=True)}
    renumber(tournament, numbers)
    tournament.reversed_colours = grown.reversed_colours
    vacant = set(range(1, grown.size + 1)) - set(numbers.values())
    first, *later = schedule_of(tournament, grown.size, vacant)
    due = {frozenset((game.white, game.black)) for game in first.games}
    if any(frozenset(grown.numbers[p.number] for p in b.people) not in due for b in played):
        raise Refusal(_("Round 1 was not the table’s first round, so nobody can be spliced in."))

    claims = list(Claim.objects.filter(entry__tournament=tournament, game__round__number__gt=1))
    tournament.rounds.filter(number__gt=1).delete()
    store_rounds(tournament, later, first=2)
    _keep_dates_and_reports(snapshot, claims)
    row, ids = tournament.rounds.get(number=1), {new: pk for pk, new in numbers.items()}
    for game in (game for game in first.games if game.white in grown.newcomers):
        board = (row.games.aggregate(last=Max("board"))["last"] or 0) + 1
        add_game(row, board, ids[game.white], ids[game.black])
    for rest in first.byes:
        row.seats.create(entry_id=ids[rest.player], bye=ByeKind.REST)
    record(tournament, by, "spliced", players=[entry.player_id for entry in late])


def _keep_dates_and_reports(before: Snapshot, claims: Sequence[Claim]) -> None:
    """They stay with their game, in whichever round of its cycle it now falls."""
    games = Game.objects.filter(round__tournament=before.tournament).order_by("round__number")
    for board in (board for board in before.boards if board.round > 1):
        own = [claim for claim in claims if claim.game_id == board.id]
        if board.moved_to or own:
            meetings = games.filter(leg=board.leg, seats__entry=board.white.id)
            meetings = meetings.filter(seats__entry=board.black.id)
            game = meetings[(board.round - 1) * before.tournament.cycles // len(before.rounds)]
            Game.objects.filter(pk=game.pk).update(date=board.moved_to)
            for claim in own:
                game.claims.create(entry_id=claim.entry_id, outcome=claim.outcome)
