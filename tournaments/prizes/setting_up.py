"""The organiser's pages for categories and for the prizes on offer. `?id=` picks one to change."""

from collections.abc import Mapping
from typing import TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.core.loading import snapshot_of
from tournaments.core.own_categories import OwnCategory, own_categories
from tournaments.core.people import details_withheld, own_members
from tournaments.core.prize_fund import Offer
from tournaments.prizes import actions
from tournaments.prizes.forms import CategoryForm, OfferForm, PatternForm, SharingForm
from tournaments.prizes.lines import on_offer
from tournaments.prizes.outcome import fund_of
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_id, reporting_refusal

T = TypeVar("T")


def _asked(request: HttpRequest, known: Mapping[int, T], new: T) -> T:
    by_text = {str(pk): one for pk, one in known.items()} | {"": new}
    try:
        return by_text[request.GET.get("id", "")]
    except KeyError:
        raise Http404 from None


def categories(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    if "delete" in request.POST:
        with reporting_refusal(request):
            actions.delete_category(tournament, actor(request), posted_id(request, "delete"))
        return redirect("manage-categories", pk)
    known = own_categories(tournament.categories)
    category = _asked(request, known, OwnCategory(0))
    form = CategoryForm(request.POST or None, category)
    if form.is_valid():
        with reporting_refusal(request, form):
            actions.save_category(tournament, actor(request), category.id or None, form.changes)
            return redirect("manage-categories", pk)
    members = own_members(known, snapshot_of(tournament).people.values())
    return organiser_page(
        request,
        tournament,
        "prizes/categories.html",
        form=form,
        chosen=category,
        categories=[(one, len(members[one.id])) for one in known.values()],
        withheld=details_withheld(tournament),
    )


def offers(request: HttpRequest, pk: int) -> HttpResponse:
    tournament, is_pattern = managed_event(request, pk), "total" in request.POST
    initial = {"currency": tournament.currency}
    pattern = PatternForm(request.POST if is_pattern else None, initial=initial)
    sharing = SharingForm(None if is_pattern else request.POST or None, tournament)
    if pattern.is_valid():
        with reporting_refusal(request, None if fund_of(tournament).offers else pattern):
            actions.use_pattern(tournament, actor(request), **pattern.cleaned_data)
            return redirect("set-up-prizes", pk)
    if sharing.is_valid():
        with reporting_refusal(request, sharing):
            actions.set_sharing(tournament, actor(request), sharing.changes)
            return redirect("manage-prizes", pk)
    offered = on_offer(tournament)
    return organiser_page(
        request,
        tournament,
        "prizes/set_up.html",
        form=sharing if offered else pattern,
        offered=list(zip(offered, [None, *offered], strict=False)),  # with the one above
    )


def offer(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    chosen = _asked(request, {one.id: one for one in fund_of(tournament).offers}, Offer(0))
    form = OfferForm(request.POST or None, tournament, chosen)
    if form.is_valid():
        with reporting_refusal(request, form):
            actions.save_offer(tournament, actor(request), chosen.id or None, form.changes)
            return redirect("set-up-prizes", pk)
    return organiser_page(request, tournament, "prizes/offer.html", form=form, chosen=chosen)


@require_POST
@asks_first(back="set-up-prizes")
def arrange(request: HttpRequest, pk: int) -> HttpResponse:
    tournament, chosen = managed_event(request, pk), posted_id(request, "id")
    with reporting_refusal(request):
        if "above" in request.POST:
            actions.move_offer_up(tournament, actor(request), chosen, posted_id(request, "above"))
        else:
            actions.delete_offer(tournament, actor(request), chosen, accepted(request))
    return redirect("set-up-prizes", pk)
