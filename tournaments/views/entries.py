"""The organiser's list of who is in an event."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.access import actor, managed_event
from tournaments.actions import entries as actions
from tournaments.actions.roster import change_player
from tournaments.forms.players import EntryForm
from tournaments.names import folded
from tournaments.snapshot import snapshot
from tournaments.views.lists import take_list
from tournaments.views.manage import event_page, posted_ids, reporting_refusal


@login_required
def entries(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    form = take_list(request, tournament.club, tournament)
    if isinstance(form, HttpResponse):
        return form
    roster = tournament.club.players.filter(on_roster=True).exclude(entries__tournament=tournament)
    labels = dict(tournament.entries.values_list("pk", "label"))
    return event_page(
        request,
        tournament,
        "entries",
        form=form,
        people=[(person, labels.get(person.id)) for person in snapshot(tournament).people.values()],
        roster=sorted(roster, key=lambda player: folded(player.name)),
    )


@login_required
@require_POST
def pick_from_roster(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    ticked = tournament.club.players.filter(pk__in=posted_ids(request, "player"))
    with reporting_refusal(request):
        players = sorted(ticked, key=lambda player: folded(player.name))
        actions.enter_players(tournament, actor(request), players)
    return redirect("manage-entries", pk)


@login_required
def edit_entry(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    entry = get_object_or_404(tournament.entries.select_related("player"), pk=entry_id)
    form = EntryForm(request.POST or None, entry.player, rating=entry.rating, label=entry.label)
    if form.is_valid():
        with reporting_refusal(request, form):
            changes = form.changes
            if "rating" in changes:
                actions.set_entry_rating(tournament, actor(request), entry_id, changes["rating"])
                if tournament.started:
                    del changes["rating"]  # the roster may have a newer one by now
            if "label" in changes:
                actions.set_entry_label(tournament, entry_id, changes.pop("label"))
            change_player(entry.player, changes)
            return redirect("manage-entries", pk)
    return event_page(request, tournament, "entry", form=form, entry=entry)


@login_required
@require_POST
def remove_entry(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.remove_entry(managed_event(request, pk), actor(request), entry_id)
    return redirect("manage-entries", pk)
