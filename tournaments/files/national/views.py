"""A federation's checklist, and its report."""

import io
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from django.contrib import messages
from django.http import FileResponse, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from tournaments.core.loading import snapshot_of
from tournaments.files.national import ecf, us_chess
from tournaments.files.national.actions import set_national_details
from tournaments.files.national.event import Gap, ReportedEvent
from tournaments.files.national.forms import DetailsForm, EcfForm, UsChessForm
from tournaments.web.access import actor, managed_event
from tournaments.web.organiser import organiser_page, reporting_refusal


class Federation(NamedTuple):
    title: object
    form: type[DetailsForm]
    gaps: Callable[[ReportedEvent], Iterator[Gap]]
    write: Callable[[ReportedEvent, Mapping[str, str]], tuple[str, bytes]]


ECF = Federation(_("ECF results file"), EcfForm, ecf.gaps, ecf.results_file)
US_CHESS = Federation(_("US Chess report"), UsChessForm, us_chess.gaps, us_chess.report_files)


@never_cache
def report(request: HttpRequest, pk: int, federation: Federation) -> HttpResponseBase:
    tournament = managed_event(request, pk)
    form = federation.form(request.POST or None, tournament)
    if form.is_valid():
        with reporting_refusal(request, form):
            set_national_details(tournament, actor(request), form.changes)
            messages.success(request, _("Details saved."))
            return redirect(request.path)
    event = ReportedEvent(snapshot_of(tournament))
    if "download" in request.GET:
        with reporting_refusal(request):
            name, content = federation.write(event, form.details)
            return FileResponse(io.BytesIO(content), as_attachment=True, filename=name)
        return redirect(request.path)
    return organiser_page(
        request,
        tournament,
        "files/national.html",
        title=federation.title,
        form=form,
        gaps=[*map(Gap, form.missing), *federation.gaps(event)],
        left_out=event.left_out,
    )
