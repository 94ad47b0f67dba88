"""Check-in, byes, withdrawals and forbidden pairs."""

import re
from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.alphabets import alphabetical
from tournaments.core.availability import Desk, announced
from tournaments.core.formats import Ability, can, format_advice
from tournaments.core.loading import snapshot_of
from tournaments.core.people import Person
from tournaments.core.progress import progress
from tournaments.core.snapshot import Snapshot
from tournaments.formats.paired.attendance import actions
from tournaments.formats.paired.attendance import check_in as ticking
from tournaments.formats.paired.attendance.forms import ByesForm
from tournaments.formats.paired.waiting import waiting_context
from tournaments.models import Tournament
from tournaments.web.access import actor, managed_event
from tournaments.web.htmx import leave
from tournaments.web.live import nothing_new
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_id, reporting_refusal
from tournaments.web.outbox import tapped
from tournaments.web.public import person_or_404


@asks_first(back="check-in")
def check_in(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if not can(tournament, Ability.CHECK_IN):
        return leave(request, reverse("manage-entries", args=[pk]))
    if request.method == "POST":
        page = reverse("check-in", args=[pk])
        return tapped(request, tournament.club, lambda: _tick(request, tournament), page)
    if nothing_new(request, tournament.revision):
        return HttpResponse(status=204)
    snapshot, desk = snapshot_of(tournament), Desk(tournament)
    people = sorted(snapshot.people.values(), key=lambda one: alphabetical(one.name))
    present = [p for p in people if not p.player.withdrawn and desk.is_here(p.id, desk.coming)]
    lines = [desk_line(desk, person) for person in people]
    return organiser_page(
        request,
        tournament,
        "formats/paired/check_in.html",
        lines=lines,
        present=present,
        running=desk.running,
        progress=progress(tournament),
        advice=format_advice(tournament, len(present)),
        **(waiting_context(snapshot) if desk.running else {}),
    )


def _tick(request: HttpRequest, tournament: Tournament) -> None:
    if "restart" in request.POST:
        ticking.restart_check_in(tournament, actor(request), accepted(request))
        return
    here = "here" in request.POST
    entry_id = posted_id(request, "here" if here else "gone")
    ticking.check_in(tournament, actor(request), entry_id, here=here, number=named_round(request))


class Line(NamedTuple):
    person: Person
    round: int  # which a tap is for
    here: bool
    away_in: int | None


def desk_line(desk: Desk, person: Person) -> Line:
    number = desk.round_for(person.id)
    here = not person.player.withdrawn and desk.is_here(person.id, number)
    rows = (desk.row(person.id, round_) for round_ in (number, desk.coming))
    return Line(person, number, here, next((r.round for r in rows if r and announced(r)), None))


def named_round(request: HttpRequest) -> int | None:
    """The round that a check-in's button was drawn for."""
    named = request.GET.get("round")
    if named is not None and not re.fullmatch("[0-9]{1,3}", named):
        raise BadRequest("round")
    return int(named) if named else None


def attendance_context(snapshot: Snapshot, person: Person) -> dict[str, object]:
    """What a player's page shows of these matters."""
    apart = actions.kept_apart(snapshot.tournament, person.id)
    others = sorted(
        (p for p in snapshot.people.values() if p != person), key=lambda p: alphabetical(p.name)
    )
    return {
        "byes_form": ByesForm(None, snapshot, person),
        "kept_apart": [other for other in others if other.id in apart],
        "others": [other for other in others if other.id not in apart],
    }


@require_POST
def byes(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    snapshot = snapshot_of(tournament)
    form = ByesForm(request.POST, snapshot, person_or_404(snapshot, entry_id))
    if not form.is_valid():
        messages.error(request, " ".join(str(errors[0]) for errors in form.errors.values()))
        return _back(tournament, entry_id)
    with reporting_refusal(request):
        actions.set_byes(tournament, actor(request), entry_id, form.changes)
        messages.success(request, _("Byes saved."))
    return _back(tournament, entry_id)


@require_POST
def withdraw(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    with reporting_refusal(request):
        withdrawn = "return" not in request.POST
        actions.set_withdrawn(tournament, actor(request), entry_id, withdrawn=withdrawn)
    return _back(tournament, entry_id)


@require_POST
def keep_apart(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    with reporting_refusal(request):
        if "allow" in request.POST:
            actions.allow(tournament, actor(request), entry_id, posted_id(request, "allow"))
        else:
            actions.forbid(tournament, actor(request), entry_id, posted_id(request, "other"))
    return _back(tournament, entry_id)


def _back(tournament: Tournament, entry_id: int) -> HttpResponse:
    return redirect("edit-entry", tournament.pk, entry_id)
