"""Pages that are the same for everyone, kept compressed and sent with a label to ask again by."""

import gzip
import hashlib
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from tournaments.core.memo import Memo


class Page(NamedTuple):
    revision: object
    status: int
    compressed: bytes
    headers: dict[str, str]


pages: Memo[Page] = Memo(10_000_000, lambda page: len(page.compressed) + 2000)  # bytes


# When the request in hand arrived, if the server knows. A page begun since is new enough for it.
arrived: ContextVar[float | None] = ContextVar("arrived", default=None)
# For how many seconds the oldest poll had then been waiting, whoever sent it.
backlog: ContextVar[float] = ContextVar("backlog", default=0)
CROWDED_SECONDS = 0.25
# There is no time for the rest of this page, only to see that the pairing sent ahead still holds.
pairing_only: ContextVar[bool] = ContextVar("pairing_only", default=False)


class NothingUrgent(Exception):
    """From a live view, in place of a page that would be kept for others."""


def _queued() -> float:
    return time.monotonic() - since if (since := arrived.get()) else 0


def is_crowded() -> bool:
    return backlog.get() > CROWDED_SECONDS


def kept_page(key: str, revision: object, make: Callable[[], Page]) -> Page:
    """So the longer the queue of polls, the less often a page is made."""
    return pages.get(key, revision, make, or_newer=True, queued=_queued())


def digest(*identity: object) -> str:
    return hashlib.blake2b(repr(identity).encode(), digest_size=12).hexdigest()


def etag(key: str, revision: object) -> str:
    return f'W/"{key}-{revision}"'


def labelled(response: HttpResponse, key: str, revision: object) -> HttpResponse:
    response["ETag"] = etag(key, revision)
    response["Cache-Control"] = "public, no-cache"
    response["Vary"] = "Accept-Encoding"
    return response


def respond(request: HttpRequest, page: Page) -> HttpResponse:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers = page.headers | {"Content-Encoding": "gzip"}
        return HttpResponse(page.compressed, status=page.status, headers=headers)
    return HttpResponse(gzip.decompress(page.compressed), status=page.status, headers=page.headers)


def packed(response: HttpResponse, revision: object) -> Page:
    compressed = gzip.compress(response.content, 6, mtime=0)
    return Page(revision, response.status_code, compressed, dict(response.headers))
