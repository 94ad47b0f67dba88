"""TRF reports, out and in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.core.loading import snapshot_of
from tournaments.core.progress import progress
from tournaments.events.actions import change_settings
from tournaments.files.downloads import trf_response
from tournaments.files.reports.actions import set_fide_ids
from tournaments.files.reports.forms import ReportForm
from tournaments.files.reports.officer import name_ratings
from tournaments.web.access import actor, managed_event
from tournaments.web.organiser import organiser_page, reporting_refusal


def report(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    form = ReportForm(request.POST or None, tournament)
    if form.is_valid():
        with reporting_refusal(request, form):
            change_settings(tournament, actor(request), form.changes)
            set_fide_ids(tournament.club, form.new_ids)
            if body := form.cleaned_data["rated_by"]:
                name_ratings(tournament, body)
            messages.success(request, _("Details saved."))
            return redirect("manage-report", pk)
    undated = tournament.rounds.exclude(number__in=tournament.plan.values("number")).count()
    return organiser_page(
        request,
        tournament,
        "files/report.html",
        form=form,
        undated=undated,
        progress=progress(tournament),
    )


@require_safe
@never_cache
def complete_trf(request: HttpRequest, pk: int) -> HttpResponse:
    snapshot = snapshot_of(managed_event(request, pk))
    return trf_response(request, snapshot, for_officer="officer" in request.GET)
