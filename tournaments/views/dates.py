"""The organiser's calendar of an event."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournaments.access import actor, managed_event
from tournaments.actions.dates import set_round_dates
from tournaments.forms.dates import RoundDatesForm
from tournaments.views.manage import event_page, reporting_refusal


@login_required
def dates(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    form = RoundDatesForm(request.POST or None, tournament)
    if form.is_valid():
        with reporting_refusal(request, form):
            set_round_dates(tournament, actor(request), form.changes)
            messages.success(request, _("Dates saved."))
            return redirect("manage-dates", pk)
    return event_page(request, tournament, "dates", form=form)
