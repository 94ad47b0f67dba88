"""The news that every format has: a player's games, and the organiser's announcement."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from functools import partial
from itertools import groupby

from django.utils import timezone
from django.utils.translation import gettext as _

from pairing.event import ByeKind, Colour
from tournaments.core.agenda import BEHIND
from tournaments.core.boards import Board
from tournaments.core.fixtures import Fixture, fixtures, next_fixture, turn_of
from tournaments.core.formats import Ability, can
from tournaments.core.news import News, day_to_remind_of, in_one_line, reminder, source_of_news
from tournaments.core.people import Person
from tournaments.core.plan import When, when_text
from tournaments.core.round_names import RoundName
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.core.two_games import RETURN, has_two_games

ANNOUNCEMENT_LASTS = timedelta(hours=12)  # whoever subscribes later reads it on the page


@source_of_news
def games(snapshot: Snapshot, people: Collection[Person]) -> Iterator[News]:
    if snapshot.tournament.finished:
        return
    agenda, tomorrow = snapshot.agenda, day_to_remind_of(snapshot.tournament.club)
    unpaired = snapshot.next_date
    # A schedule is told game by game. A team's games exist only once its line-up is named.
    one_by_one = snapshot.format.scheduled_ahead and not can(snapshot.tournament, Ability.TEAMS)
    for person in (person for person in people if not person.player.withdrawn):
        own = fixtures(snapshot, person)[person.number]
        coming = [one for one in own if _holds(one) and turn_of(agenda, one).urgency != BEHIND]
        first = next_fixture(snapshot, own) if one_by_one else None
        for _number, legs in groupby(coming, lambda one: one.round.number):
            # Of two games in a round, the next to be played stands for both.
            one = min(legs, key=lambda leg: (not leg.waiting, turn_of(agenda, leg)))
            if one.board and one.waiting:
                wanted = not one_by_one or one is first or bool(one.board.moved_to)
            else:
                wanted = one.bye is ByeKind.PAIRING and not one_by_one
            words = partial(_words, snapshot, one)
            yield News(person.id, _topic(one), _gist(one), words, not wanted, corrects=True)
        if not tomorrow:
            continue
        if due := next((one for one in coming if one.waiting and one.day == tomorrow), None):
            yield reminder(person.id, tomorrow, _topic(due), partial(_words, snapshot, due))
        elif unpaired and unpaired.date == tomorrow and _is_expected(snapshot, person):
            yield reminder(person.id, tomorrow, "", partial(_round_ahead, snapshot, unpaired))


def _holds(fixture: Fixture) -> bool:
    """Whether there is still something to know: a game to play, or that there is none."""
    if fixture.waiting:
        return True
    return (not fixture.board or fixture.board.by_withdrawal) and fixture.round.missing > 0


def _is_expected(snapshot: Snapshot, person: Person) -> bool:
    """In the round that is paired next."""
    paired_on_the_day = can(snapshot.tournament, Ability.CHECK_IN)
    return paired_on_the_day and len(snapshot.rounds) + 1 not in person.rounds_away


def _topic(fixture: Fixture) -> str:
    return f"game:{fixture.round.number}"


def _gist(fixture: Fixture) -> str:
    """Without the game's id: one that is paired again as it was has not changed."""
    if fixture.board and fixture.opponent and fixture.waiting:
        starts_with_white = (fixture.colour is Colour.WHITE) != fixture.board.is_return
        return f"{fixture.opponent.id} {starts_with_white} {fixture.board.number} {fixture.when}"
    return f"none {fixture.bye}"


def _words(snapshot: Snapshot, fixture: Fixture) -> str:
    board, opponent = fixture.board, fixture.opponent
    if not (board and opponent and fixture.waiting):
        summary = "" if fixture.bye is ByeKind.ZERO else fixture.summary
        return in_one_line(fixture.round.name, summary or _("No game"))
    white = fixture.colour is Colour.WHITE
    # Translators: the colour that the reader plays, and their opponent.
    seat = _("White against %(name)s") if white else _("Black against %(name)s")
    when = when_text(fixture.when)
    deadline = can(snapshot.tournament, Ability.AGREED_DATES) and not fixture.round.time
    if when and deadline and not board.moved_to:
        when = _("Play by %(date)s") % {"date": when}
    return in_one_line(
        fixture.round.name,
        _("Board %(number)s") % {"number": board.number},
        seat % {"name": isolated(opponent.name)},
        when,
        board.note,
        _("Then a return game, with colours reversed.") if _returns(snapshot, board) else "",
    )


def _returns(snapshot: Snapshot, board: Board) -> bool:
    """Whether its return game is still to be played."""
    if board.is_return or not has_two_games(snapshot.tournament):
        return False
    return not snapshot.boards_of[board.white.id][snapshot.game_number(board.round, RETURN)].result


def _round_ahead(snapshot: Snapshot, when: When) -> str:
    return in_one_line(RoundName(len(snapshot.rounds) + 1), when_text(when))


@source_of_news
def announcement(snapshot: Snapshot, people: Collection[Person]) -> Iterator[News]:
    text, made = snapshot.tournament.screen_message, snapshot.tournament.announced
    if text and made and timezone.now() - made < ANNOUNCEMENT_LASTS:
        for person in people:
            if not person.player.withdrawn:
                yield News(person.id, "announcement", f"{made.timestamp()}", lambda: text)
