"""Public pages of an event: the same for everyone, rendered once for each revision and day."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from tournaments.core.database import polled_rows
from tournaments.core.days import day_ends
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.models import Tournament
from tournaments.web.htmx import leave, scripted
from tournaments.web.kept_pages import (
    NothingUrgent,
    Page,
    digest,
    etag,
    kept_page,
    labelled,
    packed,
    respond,
)
from tournaments.web.links import absolute_url
from tournaments.web.own_pages import own_page

View = Callable[..., HttpResponse]
# Every poll asks this, and the ORM would take longer to word it than the database to answer.
_REVISION = (
    "SELECT event.id, event.created, event.revision, club.time_zone"
    " FROM tournaments_tournament event JOIN tournaments_club club ON club.id = event.club_id"
    " WHERE event.slug = %s AND event.deleted IS NULL"
)


def nothing_new(request: HttpRequest, revision: int) -> bool:
    """Whether this is a poll from a page that shows `revision`, and whose day has not ended."""
    until = request.GET.get("until", "")
    ended = until.isdecimal() and float(until) <= timezone.now().timestamp()
    return request.GET.get("shown") == str(revision) and not ended


def live(*parameters: str) -> Callable[[View], View]:
    """Turn `view(request, snapshot, ...)` into a cached page. It may read only `parameters`."""

    def decorate(view: View) -> View:
        @require_safe
        @wraps(view)
        def serve(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
            if not (found := polled_rows(_REVISION, slug)):
                return gone(request, HttpResponseClientRefresh())
            pk, created, revision, time_zone = found[0]
            if nothing_new(request, revision):
                return HttpResponse(status=204, headers={"Cache-Control": "no-cache"})
            asked = [bool(request.GET.get("shown")), *map(request.GET.get, parameters)]
            edition = settings.RELEASE, get_language(), day_ends(time_zone)
            key = digest(*edition, pk, created, absolute_url(request, request.path), asked)
            if etag(key, revision) in request.headers.get("If-None-Match", ""):
                return labelled(HttpResponseNotModified(), key, revision)

            def make() -> Page:
                wanted = Tournament(pk=pk, slug=slug, created=created, revision=revision)
                return _render(view, request, wanted, kwargs)

            try:
                page = kept_page(key, revision, make)
            except NothingUrgent:
                return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
            except Http404:
                if moved := _in_another_section(pk, kwargs.get("entry_id")):
                    return leave(request, moved)
                return gone(request, HttpResponseClientRedirect(reverse("standings", args=[slug])))
            return labelled(respond(request, page), key, page.revision)

        return serve

    return decorate


def _in_another_section(pk: int, entry_id: int | None) -> str:
    """The page of a player who has changed section."""
    if entry_id is None:
        return ""
    others = Tournament.objects.filter(festival__sections=pk, entries=entry_id).exclude(pk=pk)
    return next((reverse("player", args=[one.slug, entry_id]) for one in others), "")


def gone(request: HttpRequest, way_on: HttpResponse) -> HttpResponse:
    """A phone must not go on showing, say, a round that has been unpaired."""
    if not scripted(request) or "shown" not in request.GET:
        raise Http404
    add_never_cache_headers(way_on)
    return way_on


def _render(view: View, request: HttpRequest, wanted: Tournament, kwargs: dict[str, Any]) -> Page:
    try:
        snapshot = shared_snapshot(wanted)
    except Tournament.DoesNotExist:
        raise Http404 from None
    tournament = snapshot.tournament
    if tournament.slug != wanted.slug:  # just unlisted: the page would give its new address away
        raise Http404
    with timezone.override(tournament.club.time_zone):
        response = (own_page(request, snapshot) or view)(request, snapshot, **kwargs)
    if not tournament.listed:
        response["X-Robots-Tag"] = "noindex"
    return packed(response, tournament.revision)
