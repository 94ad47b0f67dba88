"""Choosing the tie-breaks, and settling the ties that remain."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pairing.event import Decider
from pairing.standings import default_tiebreaks
from tournaments.core.formats import format_of
from tournaments.core.loading import snapshot_of
from tournaments.standings import actions
from tournaments.standings.forms import TiebreakForm
from tournaments.standings.tiebreak_words import OFFERED
from tournaments.standings.ties import ties
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_ids, reporting_refusal

TIES_SHOWN = 20


def tiebreaks(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if not format_of(tournament).has_tiebreaks:
        return redirect("manage-settings", pk)
    initial = {"stand_in_rating": tournament.stand_in_rating}
    form = TiebreakForm(request.POST or None, initial=initial)
    if form.is_valid():
        with reporting_refusal(request, form):
            seen = request.POST.get("seen", "")
            actions.set_tiebreaks(tournament, actor(request), **form.cleaned_data, seen=seen)
            return redirect("manage-tiebreaks", pk)
    snapshot = snapshot_of(tournament)
    codes = snapshot.chosen_tiebreaks
    return organiser_page(
        request,
        tournament,
        "standings/tiebreaks.html",
        form=form,
        codes=",".join(codes),
        seen=actions.tiebreak_stamp(codes, tournament.stand_in_rating),
        chosen=[_choices_for(codes, index) for index in range(len(codes))],
        in_use=snapshot.standings.codes,
        others=[code for code in OFFERED if code not in codes or code == "DE" != codes[-1]],
        default=",".join(default_tiebreaks(snapshot.event.system)),
        rated_list=",".join(snapshot.format.rated_tiebreaks),
        ties=ties(snapshot)[:TIES_SHOWN] if snapshot.rounds_begun else [],
    )


def _choices_for(codes: tuple[str, ...], index: int) -> dict[str, str]:
    without = [*codes[:index], *codes[index + 1 :]]
    raised = [*without[: index - 1], codes[index], *without[index - 1 :]] if index else []
    return {"code": codes[index], "without": ",".join(without), "raised": ",".join(raised)}


@require_POST
@asks_first(back="manage-tiebreaks")
def settle(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    tied, how = posted_ids(request, "tied"), request.POST.get("how")
    with reporting_refusal(request):
        if how == "undo":
            actions.unsettle_tie(tournament, actor(request), tied, accepted(request))
        elif how == "draw":
            actions.settle_tie(tournament, actor(request), tied, Decider.LOTS, draw=True)
        elif sorted(order := posted_ids(request, "order")) != sorted(tied):
            messages.error(request, _("Give each of the tied players one place."))
        else:
            decider = Decider.LOTS if how == Decider.LOTS else Decider.PLAY_OFF
            actions.settle_tie(tournament, actor(request), order, decider, draw=False)
    return redirect("manage-tiebreaks", pk)
