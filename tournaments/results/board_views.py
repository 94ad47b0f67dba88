"""Changes to a board that may break a pairing rule, and so ask first."""

from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.core.actions import Irregular
from tournaments.core.boards import BoardStamp
from tournaments.core.loading import board_of
from tournaments.models import Tournament
from tournaments.results import colours
from tournaments.results.forms import StampForm
from tournaments.web.access import actor, managed_event
from tournaments.web.organiser import organiser_page, reporting_refusal


def asking_first(
    request: HttpRequest, tournament: Tournament, number: int, change: Callable[[], None]
) -> HttpResponse:
    """Make the change, or ask first if it breaks a rule."""
    with reporting_refusal(request):
        try:
            change()
        except Irregular as irregular:
            sent = [item for item in request.POST.items() if item[0] != "csrfmiddlewaretoken"]
            context = {"warnings": irregular.warnings, "sent": sent, "number": number}
            return organiser_page(request, tournament, "results/irregular.html", **context)
    return redirect("manage-round", tournament.pk, number)


def posted_stamp(request: HttpRequest) -> BoardStamp:
    form = StampForm(request.POST)
    if not form.is_valid():
        raise BadRequest("seen")
    stamp: BoardStamp = form.cleaned_data["seen"]
    return stamp


@require_POST
def swap_colours(request: HttpRequest, pk: int, game_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    board, seen = board_of(tournament, game_id), posted_stamp(request)

    def change() -> None:
        confirmed = "confirmed" in request.POST
        colours.swap_colours(tournament, actor(request), game_id, seen, confirmed=confirmed)

    return asking_first(request, tournament, board.round if board else 0, change)
