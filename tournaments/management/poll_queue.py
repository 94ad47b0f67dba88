"""Polls that wait for their answer. When there are too many, the most wanted news comes first."""

import threading
import time
from collections import deque
from enum import IntEnum, auto
from typing import Any, NamedTuple


class Wants(IntEnum):
    """What a poll may bring, in the order of answering."""

    PAIRING = auto()  # a player's own page
    TABLE = auto()  # cheap, as all who watch share it
    REST = auto()  # of a page whose new pairing has gone ahead
    DEAR = auto()  # in a crowd, one of these can hold up the next for seconds


# In seconds. A page gives a poll up after ten: see templates/base.html.
PATIENCE = {Wants.PAIRING: 8, Wants.TABLE: 7, Wants.REST: 7, Wants.DEAR: 3}
CHECK_AFTER = 3  # seconds for which the rest waits, before its pairing alone is checked
TABLES_RUNNING = 15  # then the rest of one page has its turn, or a full hall would starve them all


class Waiting(NamedTuple):
    connection: Any
    since: float
    wants: Wants

    @property
    def is_overdue(self) -> bool:
        """It is then told to ask again, which costs next to nothing."""
        return time.monotonic() - self.since > PATIENCE[self.wants]

    @property
    def needs_a_check(self) -> bool:
        """The pairing that went ahead may no longer hold."""
        return self.wants is Wants.REST and time.monotonic() - self.since > CHECK_AFTER


class PollQueue:
    def __init__(self) -> None:
        self._lines: dict[Wants, deque[Waiting]] = {wants: deque() for wants in Wants}
        # Held to take one, and by the thread that adds them for a whole batch. Otherwise it would
        # wait its turn after each, and polls would queue where none can be put first.
        self.lock = threading.Lock()
        self._tables_running = 0

    def add(self, connection: object, wants: Wants) -> None:
        self._lines[wants].append(Waiting(connection, time.monotonic(), wants))

    def longest_wait(self) -> float:
        with self.lock:
            now = time.monotonic()
            return max((now - line[0].since for line in self._lines.values() if line), default=0)

    def take(self) -> Waiting:
        """Call it once for each that was added."""
        with self.lock:
            lines = [line for line in self._lines.values() if line]
            if overdue := next((line for line in lines if line[0].is_overdue), None):
                return overdue.popleft()
            if lines[0][0].wants is Wants.TABLE and (rest := self._lines[Wants.REST]):
                if rest[0].needs_a_check:
                    return rest.popleft()
                self._tables_running = (self._tables_running + 1) % (TABLES_RUNNING + 1)
                if not self._tables_running:
                    return rest.popleft()
            return lines[0].popleft()
