"""The prize list: in public, for the organiser with the overrides, and on paper."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.festivals import sections_with
from tournaments.core.loading import snapshot_of
from tournaments.core.money import money
from tournaments.core.people import details_withheld
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.prizes import actions, lines
from tournaments.prizes.forms import RulingForm
from tournaments.prizes.outcome import (
    Outcome,
    fund_of,
    in_sight,
    outcome_of,
    slots_given,
    winners_withheld,
)
from tournaments.prizes.rulings import Kind, Ruling, rulings_of
from tournaments.prizes.teams import gives_prizes, team_lines, team_money
from tournaments.prizes.working import slot_name
from tournaments.web.access import actor, managed_event
from tournaments.web.live import live
from tournaments.web.organiser import organiser_page, reporting_refusal
from tournaments.web.public import public_page


def _open_games(snapshot: Snapshot) -> int:
    return 0 if snapshot.tournament.finished else sum(not one.result for one in snapshot.boards)


@live()
def prizes(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    withheld = winners_withheld(snapshot.tournament)
    shown = snapshot.rounds_begun and in_sight(snapshot) and not withheld
    return public_page(
        request,
        snapshot,
        "prizes/prizes.html",
        blocks=lines.blocks(outcome_of(snapshot)) if shown else [],
        teams=team_lines(snapshot) if shown and not details_withheld(snapshot.tournament) else [],
        withheld=withheld,
        open_games=_open_games(snapshot),
    )


def manage(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if not (fund_of(tournament).offers and tournament.started):
        return redirect("set-up-prizes", pk)
    if key := request.POST.get("undo"):
        with reporting_refusal(request):
            actions.undo_ruling(tournament, actor(request), key)
        return redirect("manage-prizes", pk)
    snapshot = snapshot_of(tournament)
    outcome = outcome_of(snapshot)
    form, giving = RulingForm(request.POST or None, outcome), request.POST.get("kind") == Kind.GIVEN
    if form.is_valid():
        with reporting_refusal(request, form if giving else None):
            actions.rule(tournament, actor(request), form.ruling)
            return redirect("manage-prizes", pk)
    elif form.errors and not giving:
        messages.error(request, " ".join(str(e) for own in form.errors.values() for e in own))
    rulings = rulings_of(tournament)
    ruled = {ruling.entry for ruling in rulings}
    paid = sum(award.amount for award in outcome.allocation.awards)
    return organiser_page(
        request,
        tournament,
        "prizes/manage.html",
        form=form if giving else RulingForm(None, outcome),
        blocks=lines.blocks(outcome),
        teams=team_lines(snapshot),
        team_money=team_money(tournament),
        rulings=[(one, _words(outcome, one)) for one in rulings if snapshot.person(one.entry)],
        withdrawn=[
            person
            for person in snapshot.people.values()
            if person.player.withdrawn and not person.player.annulled and person.id not in ruled
        ],
        open_games=_open_games(snapshot),
        in_sight=in_sight(snapshot),
        withheld=winners_withheld(tournament),
        paid=money(paid, tournament.currency),
        total=outcome.fund.total and money(outcome.fund.total, tournament.currency),
        typed=request.POST,
    )


def _words(outcome: Outcome, ruling: Ruling) -> str:
    person, slots = outcome.snapshot.person(ruling.entry), slots_given(outcome.fund, ruling)
    sentences: dict[str, str] = {
        Kind.PASSED: _("%(name)s is passed over."),
        Kind.ALLOWED: _("%(name)s may win in spite of withdrawing."),
        Kind.GIVEN: _("%(name)s is given: %(prize)s."),
        Kind.FIXED: _("The share of %(name)s is %(amount)s."),
    }
    lapsed = _("The override for %(name)s no longer applies, as prizes or results have changed.")
    return (sentences[ruling.kind] if outcome.holds(ruling) else lapsed) % {
        "name": isolated(person.name if person else ""),
        "prize": slot_name(outcome, slots[0]) if slots else "",
        "amount": money(Decimal(ruling.amount or 0), outcome.snapshot.tournament.currency),
    }


def _on_paper(
    request: HttpRequest,
    pk: int,
    name: str,
    title: str,
    rows: Callable[[Outcome], Sequence[object]],
    *,
    paid_only: bool = False,
) -> HttpResponse:
    """With `?all`, every section. The first is the strongest, so it comes last."""
    tournament = managed_event(request, pk)
    sections = ("all" in request.GET and sections_with(tournament)) or [tournament]
    snapshots = [snapshot_of(one) for one in reversed(sections) if gives_prizes(one)]
    items = []
    for one in snapshots:
        teams = [line for line in reversed(team_lines(one)) if line.money or not paid_only]
        if (own := rows(outcome_of(one))) or teams:
            items.append((one.tournament, teams, own, bool(_open_games(one)) or not in_sight(one)))
    return organiser_page(request, tournament, f"prizes/{name}.html", title=title, items=items)


@require_safe
def ceremony(request: HttpRequest, pk: int) -> HttpResponse:
    return _on_paper(request, pk, "ceremony", _("Prize-giving"), lines.ceremony)


@require_safe
def receipts(request: HttpRequest, pk: int) -> HttpResponse:
    title = _("Receipts for prizes")
    return _on_paper(request, pk, "receipts", title, lines.receipts, paid_only=True)
