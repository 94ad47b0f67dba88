"""Pairings that went ahead of their pages. Checking them all again would starve those pages."""

import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import Error
from django.db.models import Sum

from tournaments.models import Tournament

LOOK_EVERY_SECONDS = 0.5
MOST = 20_000
_NOTHING_NEW = [("Cache-Control", "no-store"), ("Tabia", "answered")]


class CheckedPairings:
    """A poll whose pairing held is answered from here, until any event changes."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._looked_at = float("-inf")
        self._revisions: object = None
        self._held: set[int] = set()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        held, asked = self._still_held(), hash((environ["PATH_INFO"], environ["QUERY_STRING"]))
        if asked in held:
            start("204 No Content", _NOTHING_NEW)
            return []

        def noting(status: str, *rest: Any) -> Any:
            if status.startswith("204") and len(held) < MOST:
                held.add(asked)
            return start(status, *rest)

        return self._application(environ, noting)

    def _still_held(self) -> set[int]:
        if time.monotonic() - self._looked_at >= LOOK_EVERY_SECONDS:
            try:
                revisions: object = Tournament._base_manager.aggregate(Sum("revision"))
            except Error:  # the application says so
                revisions = object()
            if revisions != self._revisions:
                self._held, self._revisions = set(), revisions
            self._looked_at = time.monotonic()
        return self._held
