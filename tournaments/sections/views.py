"""The day itself: the state of every section, pairing them together, and the one check-in desk."""

import re

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.actions import Refusal
from tournaments.core.alphabets import alphabetical
from tournaments.core.availability import Desk
from tournaments.core.festivals import revision_of
from tournaments.core.formats import Ability, can
from tournaments.core.loading import snapshot_of
from tournaments.core.todo import declared_steps
from tournaments.formats.paired.attendance.check_in import check_in
from tournaments.formats.paired.attendance.views import desk_line, named_round
from tournaments.formats.paired.waiting import waiting_context
from tournaments.models import Festival, Tournament
from tournaments.sections.access import of_festival
from tournaments.sections.players import with_doubts
from tournaments.sections.states import pair_sections, states_of
from tournaments.web.access import actor
from tournaments.web.live import nothing_new
from tournaments.web.organiser import organiser_page, posted_id
from tournaments.web.outbox import tapped


@require_safe
@of_festival
def overview(request: HttpRequest, section: Tournament, festival: Festival) -> HttpResponse:
    if nothing_new(request, revision := revision_of(festival)):
        return HttpResponse(status=204)
    states = states_of(festival)
    steps = declared_steps([state.section for state in states])
    unstarted = with_doubts([state.section for state in states if not state.section.started])
    return organiser_page(
        request,
        section,
        "sections/overview.html",
        revision=revision,
        states=states,
        ready=[state for state in states if state.ready],
        played_out=all(state.played_out for state in states),
        prizes=any(s.section.prize_fund or s.section.school_table for s in states),
        urgent=[(s.section, step) for s in states for step in steps[s.section.pk] if step.urgent],
        doubts=[doubt for entries in unstarted.values() for _entry, doubt in entries if doubt],
    )


@require_POST
@of_festival
def pair_all(request: HttpRequest, section: Tournament, festival: Festival) -> HttpResponse:
    """Each `round` is a section's id and the round that the page offered, as in "12:3"."""
    rounds = {}
    for offer in request.POST.getlist("round"):
        if not (parts := re.fullmatch("([0-9]{1,17}):([0-9]{1,3})", offer)):
            raise BadRequest("round")
        rounds[int(parts[1])] = int(parts[2])
    present = "present" in request.POST
    for problem in pair_sections(festival, actor(request), rounds, only_present=present):
        messages.error(request, problem)
    return redirect("manage-sections", section.pk)


@of_festival
def desk(request: HttpRequest, section: Tournament, festival: Festival) -> HttpResponse:
    if request.method == "POST":
        return tapped(request, section.club, lambda: _tick(request, festival), request.path)
    if nothing_new(request, revision := revision_of(festival)):
        return HttpResponse(status=204)
    states, lines = states_of(festival), []
    for state in states:
        own = state.section
        if can(own, Ability.CHECK_IN) and not own.finished:
            at, snapshot = Desk(own), snapshot_of(own)
            waiting = waiting_context(snapshot).get("waiting") if at.running else None
            lines += [
                (own, at.running, waiting, desk_line(at, p)) for p in snapshot.people.values()
            ]
    return organiser_page(
        request,
        section,
        "sections/desk.html",
        revision=revision,
        lines=sorted(lines, key=lambda tick: alphabetical(tick[-1].person.name)),
        present=sum(line.here for *_where, line in lines),
        due=[state for state in states if state.due],
        without=[s.section.section_name for s in states if not can(s.section, Ability.CHECK_IN)],
    )


def _tick(request: HttpRequest, festival: Festival) -> None:
    here = "here" in request.POST
    entry_id = posted_id(request, "here" if here else "gone")
    section = festival.sections.filter(entries=entry_id).first()
    if section is None:
        raise Refusal(_("This player is no longer in the event."))
    check_in(section, actor(request), entry_id, here=here, number=named_round(request))
