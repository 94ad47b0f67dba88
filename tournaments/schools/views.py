"""The team table: for the organiser, for the public and on paper."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.festivals import sections_with
from tournaments.core.loading import snapshot_of
from tournaments.core.people import details_withheld
from tournaments.core.snapshot import Snapshot
from tournaments.schools.actions import remove_team_table, set_team_table
from tournaments.schools.forms import RulesForm
from tournaments.schools.prizes import team_prizes
from tournaments.schools.rules import Rules, possible, rules_of
from tournaments.schools.table import team_table
from tournaments.web.access import actor, managed_event
from tournaments.web.live import live
from tournaments.web.organiser import organiser_page, reporting_refusal
from tournaments.web.public import public_page


def _shown(snapshot: Snapshot) -> dict[str, object]:
    rules = rules_of(snapshot.tournament)
    if rules is None:
        return {}
    table = team_table(snapshot, rules)
    prizes = team_prizes(table.teams, rules) if snapshot.rounds_begun else []
    return {"snapshot": snapshot, "rules": rules, "table": table, "prizes": prizes}


def manage(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if not possible(tournament):
        return redirect("manage-more", pk)
    if "remove" in request.POST:
        remove_team_table(tournament, actor(request))
        return redirect("manage-schools", pk)
    form = RulesForm(request.POST or None, rules_of(tournament) or Rules())
    if form.is_valid():
        with reporting_refusal(request, form):
            set_team_table(tournament, actor(request), form.changes)
            messages.success(request, _("Team table saved."))
            return redirect("manage-schools", pk)
    snapshot = snapshot_of(tournament)
    return organiser_page(
        request,
        tournament,
        "schools/manage.html",
        form=form,
        public=not details_withheld(tournament),
        without_school=[person for person in snapshot.people.values() if not person.school],
        **_shown(snapshot),
    )


@live()
def table(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    if not rules_of(snapshot.tournament) or details_withheld(snapshot.tournament):
        raise Http404
    shown = _shown(snapshot)
    del shown["snapshot"]
    return public_page(request, snapshot, "schools/schools.html", **shown)


@require_safe
def on_paper(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    sections = sections_with(tournament) if request.GET.get("sections") == "all" else []
    items = [_shown(snapshot_of(one)) for one in sections or [tournament] if rules_of(one)]
    context = {"title": _("Team table"), "items": items, "together": bool(sections)}
    return organiser_page(request, tournament, "schools/print.html", **context)
