"""What a helper's link opens: one event's boards."""

import re
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.festivals import sections_with
from tournaments.core.loading import snapshot_of
from tournaments.models import Actor, Capacity, HelperLink, Tournament
from tournaments.results.claims import claims_by_game
from tournaments.results.taps import take_tap
from tournaments.web.htmx import leave, scripted
from tournaments.web.live import View, nothing_new
from tournaments.web.outbox import answer, with_verdict
from tournaments.web.secret import dead_link, kept_secret


def _by_link(view: View) -> View:
    @wraps(view)
    def serve(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        working = HelperLink.objects.filter(token=token, expires__gt=timezone.now())
        link = working.select_related("tournament__club").first()
        return kept_secret(
            view(request, link, **kwargs) if link else dead_link(request, "helper_links/ended.html")
        )

    return serve


def _section(link: HelperLink, **wanted: object) -> Tournament:
    """A link opens every section of its event."""
    if link.tournament.festival_id is None:
        return link.tournament
    hall = Tournament.objects.filter(festival=link.tournament.festival_id)
    return hall.filter(**wanted).select_related("club").first() or link.tournament


def _query(tournament: Tournament) -> str:
    return f"?section={tournament.pk}" if tournament.festival_id else ""


def _context(link: HelperLink, tournament: Tournament) -> dict[str, object]:
    return {
        "link": link,
        "tournament": tournament,
        "section_query": _query(tournament),
        "results_at": f"{link.get_absolute_url()}games/",
    }


@require_safe
@_by_link
def boards(request: HttpRequest, link: HelperLink, number: int | None = None) -> HttpResponse:
    """An open page stays on its round, or a correction would land on the next round's board."""
    asked = request.GET.get("section", "")
    tournament = _section(link, pk=asked if re.fullmatch("[0-9]{1,17}", asked) else 0)
    if nothing_new(request, tournament.revision):
        return HttpResponse(status=204)
    snapshot, home = snapshot_of(tournament), link.get_absolute_url()
    query = _query(tournament)
    if number is not None and not 1 <= number <= len(snapshot.rounds):
        return leave(request, home + query)
    round_ = snapshot.rounds[number - 1] if number else snapshot.current_round
    if round_ and number is None and scripted(request):  # the first round has just come
        return leave(request, home + query)
    claims = claims_by_game(round_.boards) if round_ else {}
    context = {
        "rounds": snapshot.rounds,
        "round": round_,
        "current": snapshot.current_round,
        "claims": claims,
        "poll_at": reverse("helper-round", args=[link.token, round_.number]) + query
        if round_
        else "",
        "sections": [(one, home + _query(one)) for one in sections_with(tournament)],
    }
    return render(request, "helper_links/boards.html", _context(link, tournament) | context)


@require_POST
@_by_link
def result(request: HttpRequest, link: HelperLink, game_id: int) -> HttpResponse:
    tournament = _section(link, rounds__games=game_id)
    tap = take_tap(request, tournament, Actor(link.name, Capacity.HELPER), game_id)
    if tap.board is None:
        return answer(request, tap.refusal, link.get_absolute_url())
    page = reverse("helper-round", args=[link.token, tap.board.round]) + _query(tournament)
    context = _context(link, tournament) | tap.context(tap.board)
    if scripted(request):
        return with_verdict(render(request, "results/result_form.html", context), tap.refusal)
    if tap.refusal:
        return render(request, "helper_links/boards.html", context)
    return redirect(f"{page}#board-{tap.board.id}")
