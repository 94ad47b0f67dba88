"""The seeds and the first round, before they are fixed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pairing.knockout import first_lines
from tournaments.core.database import consistent_reads
from tournaments.core.loading import snapshot_of
from tournaments.formats.knockout.draw import actions
from tournaments.formats.knockout.options import KEY, DrawMethod, options
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_ids, reporting_refusal


def draw(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    asked = request.GET.get("method")
    method = DrawMethod(asked if asked in DrawMethod.values else options(tournament).draw_method)
    previewed = posted_ids(request, "entry")
    typed = _as_typed(request, previewed)
    if request.method == "POST" and typed == previewed and "reorder" not in request.POST:
        with reporting_refusal(request):
            actions.start_knockout(tournament, actor(request), method, previewed or None)
    with consistent_reads():
        people = {person.id: person for person in snapshot_of(tournament).people.values()}
        order = actions.seeded(actions.listed_entries(tournament), method)
    if tournament.started or tournament.format != KEY or len(order) < 2:
        return redirect("manage-event", pk)
    seeds = [people[pk] for pk in (typed if typed and sorted(typed) == sorted(order) else order)]
    lines = first_lines(seeds)
    return organiser_page(
        request,
        tournament,
        "formats/knockout/draw.html",
        seeds=seeds,
        pairs=list(zip(lines[::2], lines[1::2], strict=True)),
        method=method,
        methods=DrawMethod.choices,
    )


def _as_typed(request: HttpRequest, shown: list[int]) -> list[int]:
    """Whoever was given a new seed takes it, and the others close up around them."""
    order, moved = list(shown), []
    for old, (pk, text) in enumerate(zip(shown, request.POST.getlist("seed"), strict=False), 1):
        if not (text.isdecimal() and len(text) < 4 and 1 <= int(text) <= len(shown)):
            message = _("A seed is a number from 1 to %(count)s.") % {"count": len(shown)}
            messages.error(request, message)
            return []
        if int(text) != old:
            order.remove(pk)
            moved.append((int(text), pk))
    for seed, pk in sorted(moved):
        order.insert(seed - 1, pk)
    return order


@require_POST
@asks_first(back="manage-event")
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.undo_bracket(managed_event(request, pk), actor(request), accepted(request))
    return redirect("manage-event", pk)
