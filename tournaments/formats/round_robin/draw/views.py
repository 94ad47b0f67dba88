"""The draw of a round robin."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.core.database import consistent_reads
from tournaments.core.loading import snapshot_of
from tournaments.formats.round_robin.draw import actions
from tournaments.formats.round_robin.draw.actions import DrawMethod
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_ids, reporting_refusal


def draw(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    asked = request.GET.get("method", "")
    method = DrawMethod(asked) if asked in DrawMethod.values else DrawMethod.LOTS
    if request.method == "POST":
        with reporting_refusal(request):
            previewed = posted_ids(request, "entry") or None
            actions.start_round_robin(tournament, actor(request), method, previewed)
    with consistent_reads():
        people = {person.id: person for person in snapshot_of(tournament).people.values()}
        order = [people[entry_id] for entry_id in actions.proposed_order(tournament, method)]
    if tournament.started or len(order) < 2:
        return redirect("manage-event", pk)
    return organiser_page(
        request,
        tournament,
        "formats/round_robin/draw.html",
        order=order,
        method=method,
        methods=DrawMethod.choices,
    )


@require_POST
@asks_first(back="manage-event")
def undo_draw(request: HttpRequest, pk: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.undo_draw(managed_event(request, pk), actor(request), accepted(request))
    return redirect("manage-event", pk)
