"""One event, from its creation through a number of random moves."""

import random
import traceback
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import count
from unittest import mock

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import connection, transaction

from tests import stage
from tests.sequences.model import Entrant, Model
from tests.sequences.registry import CHECKS, LISTENERS, MOVES, STARTS
from tests.sequences.watching import watch_writes
from tournaments.core.actions import Refusal
from tournaments.core.loading import snapshot_of
from tournaments.core.losses import WouldLose
from tournaments.models import Tournament

STEPS = 70
NAMES = "Ann Ben Cy Dee Ed Flo Gus Hal Ida Jo Kit Lev Max Ned Oda Pia Quin Ray Sue Tom".split()  # noqa: SIM905
USUAL = {"win": 1, "draw": Decimal("0.5"), "loss": 0, "absence": 0, "bye": None, "rest": "nothing"}
_WALKS = count()


class NotNow(Exception):
    """The page offers nothing for this move, so it is no step."""


@dataclass
class Tally:
    outcomes: Counter = field(default_factory=Counter)  # of requests
    steps: int = 0
    accepted: set = field(default_factory=set)  # names of moves
    written: set = field(default_factory=set)  # names of actions

    def owes(self, move):
        return move.name not in self.accepted or not self.written >= set(map(name_of, move.actions))

    def owed(self, format_):
        return [move for move in MOVES if move.formats(format_) and self.owes(move)]


def name_of(function):
    return f"{function.__module__}.{function.__name__}"


class Walk:
    def __init__(self, owner, club, client, key, seed, tally, *, steered=False):
        """A `steered` walk favours the moves that the tally still owes, and ends with the last."""
        self.club, self.client, self.key, self.seed, self.tally = club, client, key, seed, tally
        self.owner, self.steered = owner, steered
        self.random = random.Random(f"{key} {seed}")
        self.today, self.trace, self.named = date(2026, 3, 1), [], 0
        self._chosen = None
        self.notes = {}  # for what only one file of moves has to remember

    def run(self, most_steps=STEPS):
        lots = random.Random(self.seed)
        with (
            transaction.atomic(),
            mock.patch("secrets.choice", lots.choice),
            mock.patch("secrets.SystemRandom", lambda: lots),
            mock.patch("django.utils.timezone.datetime", _clock_of(self)),
        ):
            cache.clear()
            try:
                self._create()
                for _ in range(min(STEPS, most_steps)):
                    self._step()
                    if self.steered and not self.tally.owed(self.now.format):
                        break
            except Exception as error:
                raise pytest.fail.Exception(self._story(error), pytrace=False) from None
            transaction.set_rollback(True)

    # For moves.

    @property
    def now(self):
        """The event as it stands. It has a row of its own, so that it can become an old page."""
        if self._now is None:
            row = Tournament.objects.get(pk=self.event.pk)
            row.club = self.club
            self._now = snapshot_of(row)
        return self._now

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NotNow
        return self.random.choice(choices)

    def only_if(self, condition):
        if not condition:
            raise NotNow

    def tell(self, news, *facts):
        for heard, listener, formats in LISTENERS:
            if heard == news and formats(self.now.format):
                listener(self, *facts)

    def chance(self, probability):
        return self.random.random() < probability

    def person(self, page):
        """Often whoever was chosen last, or has the bye, so that two mishaps meet."""
        marked = [page.person(self._chosen), *(sheet.bye_holder for sheet in page.rounds[-1:])]
        likely = [person for person in marked if person]
        person = self.pick(likely if likely and self.chance(0.4) else page.people.values())
        self._chosen = person.id
        return person

    def new_name(self):
        self.named += 1
        return NAMES[(self.named - 1) % len(NAMES)] + "x" * ((self.named - 1) // len(NAMES))

    def names(self, ids):
        return sorted(
            self.model.players[pk].name if pk in self.model.players else "?" for pk in ids
        )

    def send(self, words, action, *arguments, allowed=None, repeatable=True, **options):
        """True unless it is refused. `allowed` is what the model expects, if it has a view.

        From an old page anything may be refused. Some requests are sent twice, as by a retry.
        """
        self.trace.append(words + (" (from an old page)" if self.stale else ""))
        outcome = self._request(action, arguments, options)
        self.changed = outcome == "changed"
        self.tally.outcomes[outcome] += 1
        if outcome == "refused":
            self.trace[-1] += f" -> refused: {self.refusal}"
            assert self.stale or not allowed, "this should have been accepted"
            return False
        if outcome == "unchanged":
            self.trace[-1] += " -> no change"
            return True
        assert allowed is not False, "this should have been refused"
        self.accept()
        if repeatable and self.chance(0.2):
            self.trace[-1] += " (sent twice)"
            self.tally.outcomes["repeated"] += 1
            again = self._request(action, arguments, options)
            assert again != "changed", "the repeated request changed something again"
        return True

    def wait(self, days):
        self.today += timedelta(days)
        self.trace.append(f"it is now {self.today}")
        self._now = None
        self.accept()

    def reread(self):
        """After a move has written rows of its own, such as another event."""
        self.rows = _rows()

    def accept(self):
        self.tally.accepted.add(self._move.name)

    # The walk itself.

    def _create(self):
        settings = {"format": self.key} | self.pick(STARTS[self.key])
        settings |= {name: self.chance(0.8) for name in ("players_report", "players_attend")}
        names = [self.new_name() for _ in range(self.pick([2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]))]
        self.trace.append(f"create {settings} with {', '.join(names)}")
        self.event = stage.new_event(self.club, names, **settings)
        self._now, self.rows = None, _rows()
        self.pages = [self.now]
        players = {person.id: Entrant(person.name) for person in self.now.people.values()}
        self.model = Model(USUAL | settings, players)

    def _step(self):
        while True:
            before = self.now
            page = self.pick(self.pages[-6:]) if self.chance(0.15) else before
            self._move = self._choose(page)
            self.stale = page is not before
            try:
                self._move.play(self, page)
            except NotNow:
                if self.now is before:
                    continue
            break
        self.tally.steps += 1
        self.tally.outcomes["from an old page"] += self.stale
        if self.now is not before:
            self.pages.append(self.now)
            self.tell("changed")
            for holds, formats in CHECKS:
                if formats(self.now.format):
                    holds(self)

    def _choose(self, page):
        """Unless steered, by the seed alone, so that one walk can be run again by itself."""
        moves = [move for move in MOVES if move.formats(page.format)]
        if self.steered and self.chance(0.5) and (owed := self.tally.owed(page.format)):
            wanted = self.pick(owed)
            first = [move for move in moves if move.play is wanted.needs]
            return first[0] if first and self.chance(0.2) else wanted
        return self.random.choices(moves, [move.weight for move in moves])[0]

    def _request(self, action, arguments, options):
        self.refusal, revision = None, self._revision()
        with watch_writes() as writers:
            try:
                self._confirming(action, arguments, options)
            except Refusal as refusal:
                self.refusal = refusal
        before, self.rows = self.rows, _rows() if writers else self.rows
        changed = {table for table, rows in self.rows.items() if rows != before[table]}
        if self.refusal:
            assert not changed, f"refused ({self.refusal}), yet it changed {sorted(changed)}"
            return "refused"
        if not changed:
            return "unchanged"
        self.tally.written |= writers
        self._now = None
        assert self._revision() > revision, "live pages would miss this change"
        assert changed & {"history", "signup"}, "the history does not tell of this change"
        return "changed"

    def _confirming(self, action, arguments, options):
        """A request with `accepted=""` may be asked about what it loses, and then says yes."""
        try:
            action(self.event, *arguments, **options)
        except WouldLose as question:
            assert _rows() == self.rows, "it changed something before the answer"
            self.tally.outcomes["asked first"] += 1
            action(self.event, *arguments, **options | {"accepted": question.digest})

    def _revision(self):
        return self.rows["tournament"][0]["revision"]

    def _story(self, error):
        frames = traceback.extract_tb(error.__traceback__)[-4:]
        numbered = [f"{number:3}. {line}" for number, line in enumerate(self.trace)]
        told = [line for line in numbered[:-1] if " -> " not in line] + numbered[-1:]
        alone = f"TABIA_TEST_SEED={self.seed} pytest -k 'sequence_of_actions and [{self.key}]'"
        again = "pytest -k every_move_is_accepted" if self.steered else alone
        return "\n".join(
            [
                f"{type(error).__name__}: {error}",
                *(f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames),
                f"To see it again: {again}. The steps that changed something:",
                *told,
            ]
        )


def _clock_of(walk):
    """It is always noon, on the day that the walk has got to.

    Ids come back after a rollback, so it is by the microsecond that memos tell two walks apart.
    """
    noon = time(12, microsecond=next(_WALKS))

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.combine(walk.today, noon, tz)

    return Clock


def _rows():
    """By model, every row as a dictionary. The ORM would take most of a step's time."""
    found = {}
    with connection.cursor() as cursor:
        for table in apps.get_app_config("tournaments").get_models():
            name = table._meta.model_name
            columns = "max(id) AS last" if name == "history" else "*"
            cursor.execute(f"SELECT {columns} FROM {table._meta.db_table} ORDER BY 1")
            names = [column[0] for column in cursor.description]
            found[name] = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
    return found
