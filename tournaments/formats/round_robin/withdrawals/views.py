"""A player drops out of a round robin."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from pairing.event import System
from tournaments.core.loading import snapshot_of
from tournaments.core.progress import progress
from tournaments.formats.round_robin.withdrawals import actions
from tournaments.formats.round_robin.withdrawals.outlook import outlook
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, reporting_refusal
from tournaments.web.public import person_or_404


@asks_first(back="manage-entries")
def leave(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if request.method == "POST":
        how, by = request.POST.get("how"), actor(request)
        with reporting_refusal(request):
            if how == "undo":
                actions.undo_withdrawal(tournament, by, entry_id)
            elif how == "redraw":
                actions.remove_and_undo_draw(tournament, by, entry_id, accepted(request))
            elif how in ("annul", "stand"):
                reverse = "reverse" in request.POST
                actions.withdraw(
                    tournament, by, entry_id, annul=how == "annul", reverse_colours=reverse
                )
                messages.success(request, _("Withdrawn. To undo it, tap their name."))
        return redirect("manage-entries", pk)
    snapshot = snapshot_of(tournament)
    person = person_or_404(snapshot, entry_id)
    if tournament.format != System.ROUND_ROBIN or not tournament.started or person.player.withdrawn:
        return redirect("edit-entry", pk, entry_id)
    with reporting_refusal(request):
        context = {
            "person": person,
            "outlook": outlook(snapshot, person),
            "progress": progress(tournament),
        }
        return organiser_page(request, tournament, "formats/round_robin/leave.html", **context)
    return redirect("manage-entries", pk)
