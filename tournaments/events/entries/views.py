"""The organiser's list of who is in an event."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from pairing.event import ByeKind
from tournaments.core.alphabets import alphabetical
from tournaments.core.formats import format_advice
from tournaments.core.loading import snapshot_of
from tournaments.core.names import folded
from tournaments.core.progress import progress
from tournaments.events.entries import actions
from tournaments.events.entries.forms import EntryForm
from tournaments.events.entries.lists import enter_list
from tournaments.members.actions import change_player
from tournaments.members.describing import told_apart
from tournaments.members.lists.views import Destination, take_list
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_ids, reporting_refusal
from tournaments.web.public import person_or_404


def entries(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    enter = partial(enter_list, tournament, actor(request))
    form = take_list(request, tournament.club, Destination(tournament, enter))
    if isinstance(form, HttpResponse):
        return form
    roster = tournament.club.players.filter(on_roster=True, former=False)
    roster = roster.exclude(entries__tournament=tournament)
    labels = dict(tournament.entries.values_list("pk", "label"))
    snapshot = snapshot_of(tournament)
    people = snapshot.people.values()
    playing = sum(not person.player.withdrawn for person in people)
    return organiser_page(
        request,
        tournament,
        "events/entries/entries.html",
        form=form,
        people=[(person, labels.get(person.id)) for person in people],
        playing=playing,
        round=snapshot.current_round,
        **snapshot.format.entries_context(snapshot),
        advice=format_advice(tournament, playing),
        progress=progress(tournament),
        roster=told_apart(sorted(roster, key=lambda player: alphabetical(player.name))).items(),
    )


@require_POST
def pick_from_roster(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    ticked = tournament.club.players.filter(pk__in=posted_ids(request, "player"))
    if "everybody" in request.POST:
        ticked = tournament.club.players.filter(on_roster=True, former=False)
    with reporting_refusal(request):
        players = sorted(ticked, key=lambda player: folded(player.name))
        actions.enter_players(tournament, actor(request), players)
    return redirect("manage-entries", pk)


def edit_entry(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    entry = get_object_or_404(tournament.entries.select_related("player"), pk=entry_id)
    form = EntryForm(request.POST or None, entry.player, rating=entry.rating, label=entry.label)
    if form.is_valid():
        with reporting_refusal(request, form):
            changes = form.changes
            if "rating" in changes:
                actions.set_entry_rating(tournament, actor(request), entry_id, changes["rating"])
                official = entry.player.usual_rating != entry.player.rating
                if tournament.started or official or entry.rating_source not in ("", "rating"):
                    del changes["rating"]  # the roster has an official one, or perhaps a newer
            if "label" in changes:
                actions.set_entry_label(tournament, actor(request), entry_id, changes.pop("label"))
            change_player(entry.player, changes)
            return redirect("manage-entries", pk)
    snapshot = snapshot_of(tournament)
    own = snapshot.format.entry_context(snapshot, person_or_404(snapshot, entry_id))
    removable = not entry.seats.exclude(bye=ByeKind.ZERO).exists()
    return organiser_page(
        request,
        tournament,
        "events/entries/entry.html",
        form=form,
        entry=entry,
        removable=removable,
        **own,
    )


@require_POST
@asks_first(back="manage-entries")
def remove_entry(request: HttpRequest, pk: int, entry_id: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.remove_entry(
            managed_event(request, pk), actor(request), entry_id, accepted(request)
        )
    return redirect("manage-entries", pk)
