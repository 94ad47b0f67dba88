"""All that one member has played at the club."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from pairing.event import Colour, Result
from pairing.ratings.steps import SCORES
from tournaments.core.alphabets import alphabetical
from tournaments.core.database import consistent_reads
from tournaments.core.memo import Memo
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.words import figure, place
from tournaments.models import Entry, Game, Player, Tournament
from tournaments.ratings.changes import public_name
from tournaments.ratings.chart import Chart, chart_of, chart_of_steps
from tournaments.ratings.games import games_in_order
from tournaments.ratings.ledger import ledger_of
from tournaments.ratings.words import CLUB_RATINGS

GAMES_ON_A_PAGE = 50
OPPONENTS_SHOWN = 5


class OwnGame(NamedTuple):
    day: date
    event: Tournament
    colour: Colour
    opponent: int
    name: str
    rating: int | None
    result: Result

    @property
    def score(self) -> float | None:
        """None for a forfeit."""
        scores = SCORES.get(self.result)
        return scores[self.colour is Colour.BLACK] if scores else None

    @property
    def mark(self) -> str:
        return self.result.outcome(self.colour) if self.score is None else _points(self.score)


class Tally(NamedTuple):
    """Of games that were played."""

    name: str
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def score(self) -> str:
        return f"{_points(self.won + self.drawn / 2)}/{self.games}"


class Placed(NamedTuple):
    best: int
    worst: int
    points: Fraction
    field: int
    team: str = ""  # whose place it is; the points are the player's own

    @property
    def place(self) -> str:
        return place(self.best, self.worst)


def _points(score: float) -> str:
    return figure(Fraction(score))


def _tally(name: str, games: Iterable[OwnGame]) -> Tally:
    scores = [game.score for game in games]
    return Tally(name, scores.count(1), scores.count(0.5), scores.count(0))


# Far smaller than snapshots, so that years of them stay in memory.
_places: Memo[dict[int, Placed]] = Memo(100_000, lambda places: 1 + len(places))


def _placed(entry: Entry) -> Placed | None:
    event = entry.tournament

    def places() -> dict[int, Placed]:
        snapshot = shared_snapshot(event)
        rows = [row for row in snapshot.standings.rows if not row.annulled]
        if sides := snapshot.format.ranked_sides(snapshot):
            own = {snapshot.people[row.number].id: row.points for row in rows}
            return {
                pk: Placed(line.best, line.worst, own[pk], len(sides.lines), line.name)
                for line in sides.lines
                for pk in line.entries
                if pk in own
            }
        return {
            snapshot.people[row.number].id: Placed(row.rank, row.last_rank, row.points, len(rows))
            for row in rows
        }

    return _places.get(event.pk, (event.created, event.revision), places).get(entry.pk)


def record_of(
    request: HttpRequest, player: Player, *, unlisted: bool, whole_names: bool = False
) -> dict[str, object]:
    """The context of ratings/record.html. It reads the parameters `against` and `page`."""
    events = player.club.tournaments.filter(entries__player=player)
    events = events.exclude(state=Tournament.State.SETUP)
    if not unlisted:
        events = events.filter(listed=True)
    with consistent_reads():
        entries = list(player.entries.filter(tournament__in=events).select_related("tournament"))
        games = _games(player, events, whole_names)
    days = {game.event.pk: game.day for game in games}  # the first of each
    dated = [(days[e.tournament_id], e) for e in entries if e.tournament_id in days]
    dated.sort(key=lambda one: (one[0], one[1].tournament_id))
    met = defaultdict(list)
    for game in games:
        met[str(game.opponent)].append(game)
    tallies = {pk: _tally(own[0].name, own) for pk, own in met.items()}
    against = request.GET.get("against", "")
    shown = met.get(against, games)
    return {
        "charts": _charts(player, dated),
        "events": [(day, entry.tournament, _placed(entry)) for day, entry in reversed(dated)],
        "colours": [
            _tally(_("With White"), (game for game in shown if game.colour is Colour.WHITE)),
            _tally(_("With Black"), (game for game in shown if game.colour is Colour.BLACK)),
            _tally(_("All games"), shown),
        ],
        "opponents": sorted(tallies.items(), key=lambda one: alphabetical(one[1].name)),
        "most_met": sorted(tallies.items(), key=lambda one: -one[1].games)[:OPPONENTS_SHOWN],
        "against": against if against in met else "",
        "rival": tallies.get(against),
        "page": Paginator(shown, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
    }


def _games(player: Player, events: QuerySet[Tournament], whole_names: bool) -> list[OwnGame]:
    """The latest first."""
    club, by_id = player.club, events.in_bulk()
    own = Game.objects.filter(seats__entry__player=player).exclude(result="")
    entries = Entry.objects.filter(tournament__in=events, seats__game__in=own).distinct()
    seated = entries.select_related("player").in_bulk()
    found = []
    for day, event, *_order, white, black, result in reversed(games_in_order(club, events, own)):
        colour = Colour.WHITE if seated[white].player_id == player.pk else Colour.BLACK
        other = seated[black if colour is Colour.WHITE else white]
        name = str(other.player) if whole_names else public_name(other.player, club)
        opponent = other.player_id, name, other.rating
        found.append(OwnGame(day, by_id[event], colour, *opponent, Result(result)))
    return found


def _charts(player: Player, entries: list[tuple[date, Entry]]) -> list[Chart]:
    """The club rating at each speed. Without one, the ratings at entry, once they differ."""
    pools = ledger_of(player.club).pools.items()
    charts = [chart_of_steps(str(CLUB_RATINGS[s]), pool.get(player.pk, ())) for s, pool in pools]
    ratings = [(day, entry.rating) for day, entry in entries if entry.rating]
    if not any(charts) and len({rating for _day, rating in ratings}) > 1:
        charts.append(chart_of(_("Rating at the start of each event"), ratings))
    return [chart for chart in charts if chart]
