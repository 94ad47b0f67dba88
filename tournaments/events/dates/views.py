"""The organiser's calendar of an event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournaments.core import unplayed
from tournaments.core.festivals import all_of, in_each
from tournaments.core.loading import snapshot_of
from tournaments.core.plan import plan_of
from tournaments.events.dates import actions
from tournaments.events.dates.forms import GameDateForm, RoundDatesForm, SeriesForm, ShiftForm
from tournaments.models import Tournament
from tournaments.web.access import actor, managed_event
from tournaments.web.organiser import organiser_page, reporting_refusal


def dates(request: HttpRequest, pk: int) -> HttpResponse:
    tournament, by = managed_event(request, pk), actor(request)
    sent = {request.POST.get("form", "each"): request.POST or None}
    series, shift = (
        SeriesForm(sent.get("series"), tournament),
        ShiftForm(sent.get("shift"), tournament),
    )
    each = RoundDatesForm(sent.get("each"), tournament)
    sections, every = all_of(tournament), "every_section" in request.POST

    def save(event: Tournament) -> None:
        if series.is_bound:
            actions.plan_dates(event, by, **series.cleaned_data)
        elif shift.is_bound:
            number, seen = shift.cleaned_data["start"]
            actions.shift_dates(event, by, number, seen, shift.cleaned_data["days"])
        else:
            last = None if event == tournament else actions.fixed_count(event)
            own = {n: when for n, when in each.changes.items() if last is None or n <= last}
            actions.set_plan(event, by, own)

    if series.is_valid() or shift.is_valid() or each.is_valid():
        with reporting_refusal(request):
            in_each(sections if every else [tournament], save)
            messages.success(request, _("Dates saved."))
        return redirect("manage-dates", pk)
    snapshot = snapshot_of(tournament)
    games_off_schedule = [
        (pgettext("games", "Overdue"), unplayed.overdue(snapshot)),
        # Translators: a heading over games that were put off and must still be played.
        (_("To be made up"), unplayed.make_up_games(snapshot)),
        (pgettext("games", "Moved"), unplayed.moved(snapshot)),
    ]
    return organiser_page(
        request,
        tournament,
        "events/dates/dates.html",
        alike=every if request.POST else _keep_the_same_dates(sections),
        round_dates_form=each,
        all_dates_form=series,
        shift_form=shift,
        games_off_schedule=games_off_schedule,
    )


def _keep_the_same_dates(sections: list[Tournament]) -> bool:
    first, *others = ((actions.fixed_count(one), plan_of(one)) for one in sections)
    return all(other == first for other in others)


def move_game(request: HttpRequest, pk: int, game_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    board = snapshot_of(tournament).board(game_id)
    if board is None:
        return redirect("manage-event", pk)
    form = GameDateForm(request.POST or None, initial={"day": board.day})
    if form.is_valid():
        with reporting_refusal(request, form):
            day, seen = form.cleaned_data["day"], request.POST.get("seen")
            actions.move_game(tournament, actor(request), game_id, day, seen)
            return redirect("manage-round", pk, board.round)
    return organiser_page(
        request, tournament, "events/dates/move_game.html", board=board, form=form
    )
