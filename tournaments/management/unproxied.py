"""Gunicorn expects a proxy in front, which waits for slow senders. A laptop in a hall has none."""

import logging
import re
import selectors
import socket
import struct
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

STALLED_SECONDS = 15
DISCARDING_SECONDS = 30
UPLOAD_THREADS = 4
AWAITED_BYTES = 16 * 1024  # of a request, before it gets a thread. Only an upload is longer
_LENGTH = re.compile(rb"\ncontent-length: *(\d{1,12})\b", re.IGNORECASE)


def is_half_sent(start: bytes) -> bool:
    if len(start) >= AWAITED_BYTES or not start[:1].isupper():  # gunicorn refuses what is not HTTP
        return False
    head, ended, body = start.partition(b"\r\n\r\n")
    if not ended:
        return True
    length = None if head.startswith(b"GET") else _LENGTH.search(head)
    # With `Expect`, the sender holds its body back until it is answered.
    return length is not None and len(body) < int(length[1]) and b"\nexpect:" not in head.lower()


def is_kept_alive(answered: Future[object]) -> bool:
    return not answered.cancelled() and not answered.exception() and answered.result() is True


def has_read_ahead(conn: Any) -> bool:
    """The start of its next request is then in this process, and no longer in the socket."""
    return bool(conn.parser and conn.parser.unreader.buf.getvalue())


def _is_no_stall(record: logging.LogRecord) -> bool:
    """A socket that runs out of patience raises this, and gunicorn would log it as a fault."""
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


class UnproxiedWorker(ThreadWorker):  # type: ignore[misc]
    """A phone that leaves the network never says so. Whoever is silent waits without a thread."""

    def init_process(self) -> None:
        self.log.error_log.addFilter(_is_no_stall)
        # An upload can stall once it has its thread, so taps do not share theirs with it.
        self._uploads = ThreadPoolExecutor(UPLOAD_THREADS)
        super().init_process()

    def enqueue_req(self, conn: Any) -> None:
        if has_read_ahead(conn):
            self.dispatch(conn, b"")
        elif conn.initialized or conn.data_ready:
            self._look_at(conn)
        else:  # browsers open spare connections, and say nothing on them
            patience = struct.pack("ll", STALLED_SECONDS, 0)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, patience)
            self._await(conn, partial(self.on_pending_socket_readable, conn))

    def dispatch(self, conn: Any, start: bytes) -> None:
        """`start` is of the request, and still in the socket. It is empty if some has been read."""
        if len(start) < AWAITED_BYTES or not start.startswith(b"POST"):
            super().enqueue_req(conn)
            return
        answered = self._uploads.submit(self.handle, conn)
        answered.add_done_callback(partial(self.method_queue.defer, self.finish_request, conn))

    def _look_at(self, conn: Any, seen: int = 0) -> None:
        try:
            start = conn.sock.recv(AWAITED_BYTES, socket.MSG_PEEK | socket.MSG_DONTWAIT)
            # If it woke us with nothing more, it has hung up, which a thread finds out at once.
            unfinished = len(start) > seen and is_half_sent(start)
            if unfinished or seen:
                readable_at = len(start) + 1 if unfinished else 1
                conn.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, readable_at)
        except OSError:
            start = b""
        if not start:
            self.let_go(conn)
        elif unfinished:
            self._await(conn, lambda _: self._look_at(self._awaited(conn), len(start)))
        else:
            conn.data_ready = True
            self.dispatch(conn, start)

    def finish_request(self, conn: Any, future: Future[object]) -> None:
        """Gunicorn would stop this whole process until the other end has closed too, up to 2 s."""
        if is_kept_alive(future):
            super().finish_request(conn, future)
            return
        try:
            conn.sock.shutdown(socket.SHUT_WR)
        except OSError:
            self.let_go(conn)
        else:
            self._discard(conn, until=time.monotonic() + DISCARDING_SECONDS)

    def _discard(self, conn: Any, until: float) -> None:
        """A sender reads a refusal only once it has sent all, and not at all if we hang up."""

        def read_on(sock: socket.socket) -> None:
            self._awaited(conn)
            with suppress(OSError):
                if sock.recv(256 * 1024, socket.MSG_DONTWAIT) and time.monotonic() < until:
                    self._discard(conn, until)
                    return
            self.let_go(conn)

        self._await(conn, read_on)

    def _await(self, conn: Any, when_it_speaks: Callable[[socket.socket], None]) -> None:
        """Gunicorn closes it if it stays silent."""
        conn.set_timeout()
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, when_it_speaks)

    def _awaited(self, conn: Any) -> Any:
        self.poller.unregister(conn.sock)
        self.pending_conns.remove(conn)
        return conn

    def let_go(self, conn: Any) -> None:
        self.nr_conns -= 1
        conn.close()
