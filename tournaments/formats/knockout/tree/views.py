"""The bracket on a phone and on paper. A knock-out of teams answers with its own pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.core.loading import snapshot_of
from tournaments.core.snapshot import Snapshot
from tournaments.formats.bracket.pages import bracket_page, bracket_sheet
from tournaments.formats.knockout.options import KEY
from tournaments.formats.knockout.tree.pictures import pictures
from tournaments.web.access import managed_event
from tournaments.web.live import live
from tournaments.web.own_pages import own_page


@live("follow", "from")
def bracket(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    if snapshot.tournament.format != KEY:
        raise Http404
    return bracket_page(request, snapshot, pictures(snapshot), snapshot.people.values())


@require_safe
def sheet(request: HttpRequest, pk: int) -> HttpResponse:
    snapshot = snapshot_of(managed_event(request, pk))
    if view := own_page(request, snapshot):
        return view(request, snapshot)
    if snapshot.tournament.format != KEY:
        raise Http404
    return bracket_sheet(request, snapshot, pictures(snapshot))
