"""Public pages of an event: the same for everyone, rendered once for each revision."""

import gzip
import hashlib
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from tournaments.database import consistent_reads
from tournaments.models import Tournament
from tournaments.snapshot import snapshot

View = Callable[..., HttpResponse]
# When a result arrives, every phone asks at once. One thread renders; the others wait for it.
_RENDERING = [threading.Lock() for _ in range(32)]
_KEEP_SECONDS = 600


class _Page(NamedTuple):
    status: int
    compressed: bytes
    headers: dict[str, str]


def nothing_new(request: HttpRequest, revision: int) -> bool:
    """Whether this is a poll from a page that already shows `revision`."""
    return request.GET.get("shown") == str(revision)


def live(*parameters: str) -> Callable[[View], View]:
    """Turn `view(request, snapshot, ...)` into a cached page. It may read only `parameters`."""

    def decorate(view: View) -> View:
        @require_safe
        @wraps(view)
        def serve(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
            found = Tournament.objects.filter(slug=slug).values_list("pk", "revision")[:1]
            if not found:
                raise Http404
            pk, revision = found[0]
            if nothing_new(request, revision):
                return HttpResponse(status=204, headers={"Cache-Control": "no-cache"})
            key = _key(request, pk, revision, parameters)
            etag = f'W/"{key}"'
            response: HttpResponse
            if etag in request.headers.get("If-None-Match", ""):
                response = HttpResponseNotModified()
            else:
                page = _once(key, lambda: _render(view, request, pk, kwargs))
                response = _respond(request, page)
            response["ETag"] = etag
            response["Cache-Control"] = "public, no-cache"
            response["Vary"] = "Accept-Encoding"
            return response

        return serve

    return decorate


def _key(request: HttpRequest, pk: int, revision: int, parameters: tuple[str, ...]) -> str:
    asked = [request.GET.get(name) for name in parameters]
    address = request.build_absolute_uri(request.path)
    identity = (settings.RELEASE, get_language(), pk, revision, address, asked)
    return hashlib.blake2b(repr(identity).encode(), digest_size=12).hexdigest()


def _once(key: str, make: Callable[[], _Page]) -> _Page:
    page: _Page | None = cache.get(key)
    if page is None:
        with _RENDERING[hash(key) % len(_RENDERING)]:
            page = cache.get(key)
            if page is None:
                page = make()
                cache.set(key, page, _KEEP_SECONDS)
    return page


def _render(view: View, request: HttpRequest, pk: int, kwargs: dict[str, Any]) -> _Page:
    with consistent_reads():
        tournament = get_object_or_404(Tournament.objects.select_related("club"), pk=pk)
        shot = snapshot(tournament, public=True)
    with timezone.override(tournament.club.time_zone):
        response = view(request, shot, **kwargs)
    headers = dict(response.headers)
    if not tournament.listed:
        headers["X-Robots-Tag"] = "noindex"
    return _Page(response.status_code, gzip.compress(response.content, 6, mtime=0), headers)


def _respond(request: HttpRequest, page: _Page) -> HttpResponse:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers = page.headers | {"Content-Encoding": "gzip"}
        return HttpResponse(page.compressed, status=page.status, headers=headers)
    return HttpResponse(gzip.decompress(page.compressed), status=page.status, headers=page.headers)
