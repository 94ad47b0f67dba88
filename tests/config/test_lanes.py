"""Which process answers, and that a connection survives being passed between them."""

import os
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests import stage
from tests.config.processes import environment_for, serving
from tournaments.management import checked_pairings
from tournaments.management.lanes import Lane, Route, route_of
from tournaments.management.poll_queue import TABLES_RUNNING, PollQueue, Wants
from tournaments.management.unproxied import AWAITED_BYTES
from tournaments.player_links.versions import Version


@pytest.mark.parametrize(
    ("request_line", "route"),
    [
        ("POST /manage/events/1/games/2/", Route(Lane.WRITING)),
        ("POST /tools/swiss/", Route(Lane.DEAR)),
        ("GET /t/open/crosstable/?shown=4", Route(Lane.DEAR, Wants.DEAR)),
        ("GET /t/open/?after=3", Route(Lane.DEAR)),
        ("GET /t/open/?after=&shown=4", Route(Lane.READING, Wants.TABLE)),
        ("GET /me/ann/?shown=x", Route(Lane.READING, Wants.PAIRING)),
        (f"GET /me/ann/?shown={Version(pairings='12x')}&lang=de", Route(Lane.READING, Wants.REST)),
        ("GET /t/open/players/7/?shown=10", Route(Lane.READING, Wants.PAIRING)),
        ("GET /t/open/players/7/?shown=0&until=9", Route(Lane.READING, Wants.REST)),
        ("GET /manage/events/1/rounds/1/?shown=4", Route(Lane.ORGANISING)),
        ("GET /\xff%ff", Route(Lane.READING)),
        ("nonsense", Route(Lane.READING)),
    ],
)
def test_routes(request_line, route):
    assert route_of(f"{request_line} HTTP/1.1\r\nHost: hall\r\n\r\n".encode("latin-1")) == route


def test_own_pages_come_first_and_nobody_waits_for_ever(monkeypatch):
    queue, clock = PollQueue(), SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("tournaments.management.poll_queue.time", clock)
    queue.add("the rest", Wants.REST)
    queue.add("standings", Wants.TABLE)
    queue.add("ann", Wants.PAIRING)
    queue.add("round", Wants.TABLE)
    assert [queue.take().connection for _ in range(2)] == ["ann", "standings"]
    queue.add("bo", Wants.PAIRING)
    clock.monotonic = lambda: 7.5
    assert queue.longest_wait() == 7.5
    rest = [queue.take() for _ in range(3)]
    assert [(one.connection, one.is_overdue) for one in rest] == [
        ("round", True),
        ("the rest", True),
        ("bo", False),
    ]


def test_a_pairing_is_checked_after_those_that_are_new_and_before_tables(monkeypatch):
    queue, clock = PollQueue(), SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("tournaments.management.poll_queue.time", clock)
    for wants in (Wants.TABLE, Wants.REST, Wants.PAIRING):
        queue.add(None, wants)
    clock.monotonic = lambda: 4
    taken = [((one := queue.take()).wants, one.needs_a_check) for _ in range(3)]
    assert taken == [(Wants.PAIRING, False), (Wants.REST, True), (Wants.TABLE, False)]


def test_tables_do_not_starve_the_rest_of_own_pages():
    queue = PollQueue()
    for wants in [Wants.REST] * 3 + [Wants.TABLE] * 3 * TABLES_RUNNING + [Wants.PAIRING] * 20:
        queue.add(None, wants)
    expected = [Wants.PAIRING] * 20 + ([Wants.TABLE] * TABLES_RUNNING + [Wants.REST]) * 3
    assert [queue.take().wants for _ in expected] == expected


def test_a_pairing_that_held_is_checked_again_only_after_a_change(club, monkeypatch):
    monkeypatch.setattr(checked_pairings, "LOOK_EVERY_SECONDS", 0)
    event, asked = stage.swiss(club, 4), []

    def application(environ, start):
        asked.append(environ["PATH_INFO"])
        start("204 No Content" if environ["PATH_INFO"] == "/holds" else "200 OK", [])

    def polls():
        asked.clear()
        for path in ("/holds", "/differs"):
            checked({"PATH_INFO": path, "QUERY_STRING": "shown=0"}, lambda *answer: None)
        return asked

    checked = checked_pairings.CheckedPairings(application)
    assert polls() == ["/holds", "/differs"]
    assert polls() == ["/differs"]
    stage.play(event)
    assert polls() == ["/holds", "/differs"]


def test_a_write_passes_readers_who_are_stuck(tmp_path):
    variables = environment_for(tmp_path, TABIA_WORKERS="1", TABIA_THREADS="1")
    pid_file = tmp_path / "pid"
    with serving(variables, preexec_fn=lambda: pid_file.write_text(str(os.getpid()))) as served:
        address, output = served
        assert address in output.readline()
        place = "127.0.0.1", urlsplit(address).port
        with closing(HTTPConnection(*place, timeout=12)) as browser:

            def ask(method, path):
                browser.request(method, path)
                with browser.getresponse() as answer:
                    answer.read()
                    return answer.status

            tour = [("GET", "/healthz"), ("GET", "/t/no/?shown=1"), ("GET", "/tools/swiss/")]
            tour += [("POST", "/accounts/sign-in/"), ("GET", "/healthz")]
            assert [ask(*one) for one in tour] == [200, 404, 200, 403, 200]
            first = browser.sock
            with socket.create_connection(place) as stuck:
                endless = b"GET /healthz HTTP/1.1\r\n" + b"More: %b\r\n" % (b"x" * 1000) * 20
                assert len(endless) > AWAITED_BYTES
                stuck.sendall(endless)  # holds the one thread for pages
                assert [ask(*one) for one in tour[1:4]] == [404, 200, 403]
            assert browser.sock is first

            browser.close()
            master = pid_file.read_text()
            for worker in Path(f"/proc/{master}/task/{master}/children").read_text().split():
                os.kill(int(worker), signal.SIGKILL)
            browser.timeout = 60
            assert [ask(*one) for one in tour] == [200, 404, 200, 403, 200]
