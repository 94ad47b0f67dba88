"""The standings among the organiser's own tabs, with every name in full."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.core.loading import snapshot_of
from tournaments.standings.viewed import table_context
from tournaments.web.access import managed_event
from tournaments.web.htmx import leave
from tournaments.web.live import nothing_new
from tournaments.web.organiser import organiser_page
from tournaments.web.own_pages import own_page


@require_safe
def standings(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if nothing_new(request, tournament.revision):
        return HttpResponse(status=204)
    snapshot = snapshot_of(tournament)
    if view := own_page(request, snapshot):
        return view(request, snapshot)
    if not snapshot.rounds:
        return leave(request, reverse("manage-event", args=[pk]))
    table = table_context(request, snapshot)
    return organiser_page(
        request, tournament, "standings/organiser.html", snapshot=snapshot, **table
    )
