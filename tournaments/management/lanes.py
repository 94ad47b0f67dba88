"""Which of the server's processes answers a request.

Python runs one thread of a process at a time, so a tap among busy readers would wait for its turn
after every query. Writing therefore has a process to itself, and so have the dear pages.
"""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from django.urls import Resolver404, resolve

from tournaments.management.poll_queue import Wants

_POST_BYTES = 1024 * 1024  # room for a hall that connects at once, if the system allows it
_LONGEST_PATH = 200
_REQUEST = re.compile(rb"([A-Z]+) (/[^ ?]*)\??([^ ]*) HTTP/")
# What a phone sends once it has been given its new pairing alone: see the pairing_first templates.
_HAS_PAIRING = re.compile(rb"\bshown=(0(&|$)|____)")
_LIVE_FOR_ALL = (b"/t/", b"/me/", b"/f/", b"/s/")


class Lane(Enum):
    DOOR = auto()  # takes connections and passes them on. It answers nothing, so it is never busy
    WRITING = auto()
    ORGANISING = auto()  # a long round's page would halve a reader's pace just as it is published
    READING = auto()
    DEAR = auto()  # also does the work that nobody waits for: see core/background.py


class Route(NamedTuple):
    lane: Lane
    poll: Wants | None = None  # of a player or a visitor, and received in full


def route_of(head: bytes) -> Route:
    """From a request's first bytes. Any process can answer anything, so a slip costs only time."""
    if (line := _REQUEST.match(head)) is None:
        return Route(Lane.READING)
    method, path, query = line.groups()
    dear_with = _dear_with(path) if len(path) <= _LONGEST_PATH else None
    reads, whole = method in (b"GET", b"HEAD"), head.endswith(b"\r\n\r\n")
    polls = reads and whole and b"shown=" in query and path.startswith(_LIVE_FOR_ALL)
    if dear_with == "" or (dear_with and re.search(rb"\b%b=[^&]" % dear_with.encode(), query)):
        return Route(Lane.DEAR, Wants.DEAR if polls else None)
    if not reads:
        return Route(Lane.WRITING)
    if not polls:
        return Route(Lane.ORGANISING if path.startswith(b"/manage/") else Lane.READING)
    if path.startswith(b"/me/") or b"/players/" in path:
        return Route(Lane.READING, Wants.REST if _HAS_PAIRING.search(query) else Wants.PAIRING)
    return Route(Lane.READING, Wants.TABLE)


@lru_cache(10_000)
def _dear_with(path: bytes) -> str | None:
    with suppress(Resolver404):
        return getattr(resolve(unquote(path.decode("latin-1"))).func, "dear_with", None)
    return None


@dataclass(frozen=True, eq=False)
class Post:
    """One process's place. Connections sent to it wait there, even while it is being replaced."""

    lane: Lane
    _ends: tuple[socket.socket, socket.socket] = field(
        default_factory=lambda: socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
    )

    def __post_init__(self) -> None:
        for end in self._ends:
            end.setblocking(False)
            end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _POST_BYTES)

    def fileno(self) -> int:
        return self._ends[0].fileno()

    def send(self, connection: socket.socket) -> bool:
        """False if too many are waiting there already."""
        try:
            socket.send_fds(self._ends[1], [b"."], [connection.fileno()])
        except OSError:
            return False
        return True

    def received(self) -> Iterable[socket.socket]:
        with suppress(BlockingIOError):
            while True:
                for descriptor in socket.recv_fds(self._ends[0], 1, 1)[1]:
                    yield socket.socket(fileno=descriptor)


def posts(readers: int) -> list[Post]:
    lanes = [Lane.DOOR, Lane.WRITING, Lane.ORGANISING, *[Lane.READING] * readers, Lane.DEAR]
    return [Post(lane) for lane in lanes]
