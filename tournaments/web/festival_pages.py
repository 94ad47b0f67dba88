"""Public pages of a festival: the same for everyone, and rendered again when a section changes."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.core.database import polled_rows
from tournaments.core.days import day_ends
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.snapshot import Snapshot
from tournaments.models import Tournament
from tournaments.web.kept_pages import Page, digest, etag, kept_page, labelled, packed, respond
from tournaments.web.live import View, gone, nothing_new

# The sum is core.festivals.revision_of. Every poll asks this, so the ORM is spared wording it.
_REVISION = (
    "SELECT MIN(section.created), SUM(section.revision), club.time_zone"
    " FROM tournaments_festival festival"
    " JOIN tournaments_club club ON club.id = festival.club_id"
    " JOIN tournaments_tournament section ON section.festival_id = festival.id"
    " WHERE festival.slug = %s GROUP BY club.time_zone HAVING COUNT(*) > COUNT(section.deleted)"
)


def live_festival(*parameters: str) -> Callable[[View], View]:
    """As `live`, for `view(request, snapshots, revision)`. It may read only `parameters`."""

    def decorate(view: View) -> View:
        @require_safe
        @wraps(view)
        def serve(request: HttpRequest, slug: str) -> HttpResponse:
            if not (found := polled_rows(_REVISION, slug)):
                return gone(request, HttpResponseClientRefresh())
            created, revision, time_zone = found[0]
            if nothing_new(request, revision):
                return HttpResponse(status=204, headers={"Cache-Control": "no-cache"})
            asked = [bool(request.GET.get("shown")), *map(request.GET.get, parameters)]
            edition = settings.RELEASE, get_language(), day_ends(time_zone)
            key = digest(*edition, created, request.path, asked)
            if etag(key, revision) in request.headers.get("If-None-Match", ""):
                return labelled(HttpResponseNotModified(), key, revision)

            def make() -> Page:
                snapshots = _snapshots(slug)
                with timezone.override(time_zone):
                    response = view(request, snapshots, revision)
                if not snapshots[0].tournament.listed:
                    response["X-Robots-Tag"] = "noindex"
                return packed(response, revision)

            page = kept_page(key, revision, make)
            return labelled(respond(request, page), key, page.revision)

        return serve

    return decorate


def _snapshots(slug: str) -> list[Snapshot]:
    sections = list(Tournament.objects.filter(festival__slug=slug).order_by("section_order", "pk"))
    try:
        snapshots = [shared_snapshot(section) for section in sections]
    except Tournament.DoesNotExist:
        raise Http404 from None
    # If it has just been unlisted, the page would give the new addresses away.
    if not sections or [s.slug for s in sections] != [s.tournament.slug for s in snapshots]:
        raise Http404
    return snapshots
