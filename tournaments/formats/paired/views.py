"""Pairing a round, and its draft."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.database import consistent_reads
from tournaments.core.hall import Hall
from tournaments.core.loading import fresh_snapshot
from tournaments.formats.paired import actions
from tournaments.formats.paired.attendance.check_in import leave_out_the_absent, left_out_of_draft
from tournaments.formats.paired.conflicts import check
from tournaments.formats.paired.departures import departure_sentences, gap_sentences, obstacle
from tournaments.formats.paired.drafts import basis, counted_points
from tournaments.models import Draft
from tournaments.web.access import actor, managed_event
from tournaments.web.losses import accepted, asks_first
from tournaments.web.organiser import organiser_page, posted_id, posted_ids, reporting_refusal


@require_POST
def pair(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    with reporting_refusal(request):
        if "present" in request.POST and number > tournament.rounds.count():
            leave_out_the_absent(tournament, actor(request))
        actions.pair_round(tournament, actor(request), number, publish="publish" in request.POST)
        return redirect("draft", pk)
    return redirect("check-in" if "present" in request.POST else "draft", pk)


@require_safe
def draft(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    with consistent_reads():
        snapshot, draft = fresh_snapshot(tournament), Draft.objects.filter(tournament=pk).first()
    if draft is None or tournament.finished:
        return redirect("manage-event", pk)
    points, checked = counted_points(snapshot), check(draft, snapshot)
    return organiser_page(
        request,
        tournament,
        "formats/paired/draft.html",
        draft=draft,
        basis=basis(snapshot),
        games=[
            (number, *((snapshot.person(pk), points.get(pk)) for pk in game))
            for number, game in zip(Hall(tournament).numbers(draft.games), draft.games, strict=True)
        ],
        byes=[(snapshot.people[bye.player], bye.kind) for bye in checked.round_.byes],
        unfinished=[
            board for round_ in snapshot.rounds for board in round_.boards if not board.result
        ],
        left_out=left_out_of_draft(tournament),
        obstacle=obstacle(snapshot, checked.departures),
        gaps=gap_sentences(checked.gaps),
        conflicts=departure_sentences(snapshot, draft.number, checked.conflicts),
    )


@require_POST
def publish(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    draft_id, seen = posted_id(request, "draft"), request.POST.get("basis", "")
    with reporting_refusal(request):
        actions.publish_draft(tournament, actor(request), number, draft_id, seen)
    return redirect("draft", pk)


@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.discard_draft(
            managed_event(request, pk), actor(request), posted_ids(request, "draft")
        )
    return redirect("manage-event", pk)


@require_POST
@asks_first(back="manage-event")
def unpair(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    with reporting_refusal(request):
        tournament = managed_event(request, pk)
        round_id = posted_id(request, "round")
        actions.unpair_round(tournament, actor(request), number, round_id, accepted(request))
    return redirect("manage-event", pk)


@require_POST
def add_round(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    with reporting_refusal(request):
        actions.add_round(managed_event(request, pk), actor(request), number)
    return redirect("manage-event", pk)
