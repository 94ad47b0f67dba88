"""Gunicorn's processes, each in its lane, and the one that starts and stops them."""

import os
import selectors
import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from itertools import cycle
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from gunicorn.arbiter import Arbiter
from gunicorn.workers.gthread import TConn

from tournaments.core.background import start_jobs
from tournaments.management.checked_pairings import CheckedPairings
from tournaments.management.lanes import Lane, Post, Route, route_of
from tournaments.management.poll_queue import PollQueue
from tournaments.management.unproxied import UnproxiedWorker, has_read_ahead, is_kept_alive
from tournaments.web.kept_pages import arrived, backlog, pairing_only

HELD_SECONDS = 1
# After each query a poll waits so long for a thread that is making a long page. Python's is 5 ms.
TURN_SECONDS = 0.0005
# How far each lane gives way when the processor is short. Any further, and dear polls time out.
_NICENESS = {Lane.ORGANISING: 3, Lane.READING: 3, Lane.DEAR: 10}
_ASK_AGAIN = [("Retry-After", "3"), ("Cache-Control", "no-store"), ("Tabia", "busy")]
_put_off = ContextVar("put_off", default=False)


def _hold_for_the_next_polls(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Taking a connection from the pool, and checking it, costs more than a poll's own query."""
    if arrived.get() and connection.close_at is not None:
        connection.close_at += HELD_SECONDS


class LaneWorker(UnproxiedWorker):
    """Answers the requests of its own lane, and passes other connections to those who do."""

    post: Post
    posts: list[Post]

    def run(self) -> None:
        # Polls have their own queue, so that somebody who opens a page does not stand in it.
        self._polls = ThreadPoolExecutor(settings.POLL_THREADS)
        self._waiting = PollQueue()
        connection_created.connect(_hold_for_the_next_polls)
        self._next_in = {lane: cycle([p for p in self.posts if p.lane is lane]) for lane in Lane}
        self.poller.register(self.post, selectors.EVENT_READ, self._take_over)
        if self.post.lane is Lane.DEAR:
            start_jobs()
        if self.post.lane is Lane.READING:
            sys.setswitchinterval(TURN_SECONDS)
        os.nice(_NICENESS.get(self.post.lane, 0))
        super().run()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        application: WSGIApplication = self.wsgi  # type: ignore[has-type]
        checked = CheckedPairings(application)

        def unless_put_off(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            if pairing_only.get():
                return checked(environ, start)
            if not _put_off.get():
                return application(environ, start)
            start("204 No Content", _ASK_AGAIN)
            return []

        self.wsgi = unless_put_off

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        events = self.poller.select(timeout)
        with self._waiting.lock:
            for key, _mask in events:
                key.data(key.fileobj)

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled and self.post.lane is Lane.DOOR)

    def dispatch(self, conn: Any, start: bytes) -> None:
        route = route_of(start) if start else Route(self.post.lane)
        conn.is_a_phone = route.poll is not None
        if route.lane is not self.post.lane and self._pass_on(conn, route.lane):
            return
        if route.poll:
            self._waiting.add(conn, route.poll)
            self._polls.submit(self._answer_next_poll)
        else:
            super().dispatch(conn, start)

    def _answer_next_poll(self) -> None:
        backlog.set(self._waiting.longest_wait())
        poll = self._waiting.take()
        conn = poll.connection
        arrived.set(poll.since)
        _put_off.set(poll.is_overdue)
        pairing_only.set(poll.needs_a_check and not _put_off.get())
        answered: Future[object] = Future()
        try:
            answered.set_result(self.handle(conn))
        except Exception as error:  # as an executor would pass it on
            answered.set_exception(error)
        self.method_queue.defer(self.finish_request, conn, answered)

    def finish_request(self, conn: Any, future: Future[object]) -> None:
        """A phone stays for its next poll. Others wait at the door, as a tap may come next."""
        if kept := is_kept_alive(future):
            conn.parser.mesg = None  # or thousands of waiting phones each hold their last request
        leaves = kept and not conn.is_a_phone and not has_read_ahead(conn)
        if not (leaves and self.post.lane is not Lane.DOOR and self._pass_on(conn, Lane.DOOR)):
            super().finish_request(conn, future)

    def _pass_on(self, conn: Any, lane: Lane) -> bool:
        if passed := bool(self.alive) and next(self._next_in[lane]).send(conn.sock):
            self.let_go(conn)
        return passed

    def _take_over(self, post: Post) -> None:
        for sock in post.received():
            try:
                conn = TConn(self.cfg, sock, sock.getpeername(), sock.getsockname())
            except OSError:  # hung up on the way
                sock.close()
                continue
            self.nr_conns += 1
            conn.data_ready = post.lane is not Lane.DOOR
            self.enqueue_req(conn)


def assign_post(posts: list[Post], arbiter: Arbiter, worker: LaneWorker) -> None:
    """Before a worker is forked. It takes the place of the one that it replaces."""
    taken = [other.post for other in arbiter.WORKERS.values()]
    worker.posts, worker.post = posts, min(posts, key=taken.count)


class TerminalArbiter(Arbiter):  # type: ignore[misc]
    def handle_hup(self) -> None:
        """The terminal was closed. Gunicorn would reload, and run on unseen."""
        self.handle_int()  # as promptly as Ctrl+C, for whoever starts it again at once
