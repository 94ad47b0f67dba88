"""Who plays in the plate."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.core.loading import snapshot_of
from tournaments.formats.knockout.brackets import brackets, plate_of
from tournaments.formats.knockout.plate import actions
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_ids, reporting_refusal


@asks_first(back="manage-plate")
def plate(request: HttpRequest, pk: int) -> HttpResponse:
    tournament, ticked = managed_event(request, pk), posted_ids(request, "entry")
    if request.method == "POST":
        with reporting_refusal(request):
            if "undo" in request.POST:
                actions.undo_plate(tournament, actor(request), accepted(request))
            else:
                actions.draw_plate(tournament, actor(request), ticked)
            return redirect("manage-plate", pk)
    if not actions.has_plate(tournament):
        return redirect("manage-event", pk)
    snapshot = snapshot_of(tournament)
    drawn = plate_of(brackets(snapshot))
    boards = [board for node in drawn.tree for board in drawn.games(node)] if drawn else []
    return organiser_page(
        request,
        tournament,
        "formats/knockout/plate.html",
        first_board=next((board for board in boards if not board.result), None),
        drawn=drawn is not None,
        eligible=actions.eligible(snapshot),
        undecided=actions.undecided(snapshot),
        ticked=ticked,
    )
