"""What a captain's link opens, and where a player's answer arrives."""

from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.actions import Refusal
from tournaments.core.days import day_ends, today_at
from tournaments.core.formats import Ability, can
from tournaments.core.options import options_of
from tournaments.core.sentences import isolated
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.core.snapshot import Snapshot
from tournaments.formats.teams.captains import answers, cards, line_ups
from tournaments.formats.teams.captains.guests import add_guest
from tournaments.formats.teams.captains.links import link_path
from tournaments.formats.teams.league import Card, Side, league_of
from tournaments.formats.teams.matches.forms import LineUpForm
from tournaments.formats.teams.options import CaptainOptions
from tournaments.models import Player, Team
from tournaments.web.fields import NameField, RatingField
from tournaments.web.htmx import leave, scripted
from tournaments.web.live import View, nothing_new
from tournaments.web.organiser import reporting_refusal
from tournaments.web.outbox import tapped
from tournaments.web.repeats import once
from tournaments.web.secret import dead_link, kept_secret


class GuestForm(forms.Form):
    name = NameField(label=gettext_lazy("Name"))
    rating = RatingField(label=gettext_lazy("Rating"))


@dataclass(frozen=True)
class Visit:
    team: Team
    snapshot: Snapshot
    side: Side
    matches: list[Card]

    def card(self, match_id: int | None) -> Card | None:
        return next((card for card in self.matches if card.id == match_id), None)


def _by_link(view: View) -> View:
    @wraps(view)
    def serve(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        working = Team.objects.filter(captain_token=token, tournament__deleted=None)
        team = working.select_related("tournament__club").first()
        if team is None or not can(team.tournament, Ability.TEAMS):
            return kept_secret(dead_link(request, "helper_links/ended.html"))
        with timezone.override(team.tournament.club.time_zone):
            return kept_secret(view(request, team, **kwargs))

    return serve


def _visit(team: Team) -> Visit:
    """From the public snapshot: a captain is no organiser, and sees names as anybody does."""
    snapshot = shared_snapshot(team.tournament)
    league = league_of(snapshot)
    side = league.side(team.pk)
    if side is None:
        raise BadRequest("team")
    return Visit(
        team, snapshot, side, line_ups.with_hidden_line_ups(snapshot, league.matches_of(side))
    )


def _page(request: HttpRequest, visit: Visit, name: str, **context: object) -> HttpResponse:
    tournament = visit.snapshot.tournament
    context |= {
        "tournament": tournament,
        "token": visit.team.captain_token,
        "side": visit.side,
        "guests": options_of(tournament, CaptainOptions).captains_add_guests,
    }
    return render(request, f"formats/teams/captains/{name}.html", context)


def _address(team: Team, match_id: int) -> str:
    return reverse("captain-match", args=[team.captain_token, match_id])


def _at_hand(visit: Visit) -> Card | None:
    """An open card, or else the next match. One that was never played does not stand in its way."""
    today = today_at(visit.team.tournament.club)
    open_ = [card for card in visit.matches if not card.standing.finished]
    alive = (one for one in open_ if one.line_ups or not one.when or one.when.date >= today)
    return next(alive, None) or next(iter(open_ or visit.matches[::-1]), None)


@require_safe
@_by_link
def match(request: HttpRequest, team: Team, match_id: int | None = None) -> HttpResponse:
    """An open page stays on its match, or a tap would land on the next one's card."""
    if nothing_new(request, team.tournament.revision):
        return HttpResponse(status=204)
    visit = _visit(team)
    card = visit.card(match_id) if match_id else _at_hand(visit)
    gone, first_has_come = match_id and not card, card and not match_id and scripted(request)
    if gone or first_has_come:
        return leave(request, link_path(team))
    context = _match_context(visit, card) if card else {}
    return _page(request, visit, "match", matches=visit.matches, card=card, **context)


def _match_context(visit: Visit, card: Card) -> dict[str, object]:
    tournament, side = visit.snapshot.tournament, visit.side
    opponent, reports = card.opponent_of(side), cards.reports_on([card])[card.id]
    own, theirs = reports[side.id], reports[opponent.id]
    due, overdue = line_ups.deadline(tournament, card), line_ups.overdue(tournament, card)
    until = day_ends(tournament.club.time_zone)
    answered = answers.answers_of(side, card.round)
    return {
        "opponent": opponent,
        "poll_at": _address(visit.team, card.id),
        "changes_at": min(until, int(due.timestamp())) if due and not overdue else until,
        "deadline": due,
        "overdue": overdue,
        "answers": answered,
        "away": [person for person, can_play in answered if can_play is False],
        "own_line_up": card.line_ups.get(side.id),
        "they_are_in": opponent.id in card.line_ups,
        "their_line_up": card.line_ups.get(opponent.id) if overdue else None,
        "boards": [
            (row, cards.seats_stamp(row), own.results.get(row.number), theirs.texts.get(row.number))
            for row in card.rows
        ],
        "both": (own, theirs),
        "theirs": theirs,
        "to_confirm": theirs.results.keys() - own.results.keys(),
        "disputed": own.disputed,
        "unconfirmed": own.results.keys() - theirs.results.keys(),
    }


@_by_link
def line_up(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    """A page of its own, which does not poll: nothing changes under a half-made choice."""
    visit = _visit(team)
    tournament, card = team.tournament, visit.card(match_id)
    if card is None or (request.method != "POST" and not card.awaits_line_ups):
        return redirect(_address(team, match_id))
    form = LineUpForm(request.POST or None, tournament, card, visit.side)
    if form.is_valid():
        # Once the match is settled there is nothing to mend in the form.
        with reporting_refusal(request, form if card.awaits_line_ups else None):
            token, seen = str(team.captain_token), form.cleaned_data["seen"]
            line_ups.hand_in_line_up(tournament, token, match_id, form.line_up, seen)
        if not form.errors:
            return redirect(_address(team, match_id))
        form.now_seen()
    return _page(request, visit, "line_up", card=card, form=form)


@_by_link
def guest(request: HttpRequest, team: Team) -> HttpResponse:
    visit, form = _visit(team), GuestForm(request.POST or None)
    asked = request.GET.get("match")
    card = next((card for card in visit.matches if str(card.id) == asked), None)
    back = _address(team, card.id) if card else link_path(team)
    if form.is_valid():
        with reporting_refusal(request, form):
            add = partial(add_guest, team.tournament, str(team.captain_token), **form.cleaned_data)
            once(request, team.tournament.club, add)
            words = _("%(name)s has joined the squad.")
            messages.success(request, words % {"name": isolated(form.cleaned_data["name"])})
            return redirect(back)
    return _page(request, visit, "guest", form=form, back=back)


@require_safe
@_by_link
def paper(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    visit = _visit(team)
    card = visit.card(match_id)
    return _page(request, visit, "paper", card=card) if card else redirect(link_path(team))


@require_POST
@_by_link
def board(request: HttpRequest, team: Team, match_id: int, board: int) -> HttpResponse:
    result, seen = request.POST.get("result"), request.POST.get("seen", "")
    if result is None or result not in ("", *cards.REPORTABLE):
        raise BadRequest("result")
    token = str(team.captain_token)
    change = partial(cards.report_board, team.tournament, token, match_id, board, result, seen)
    return tapped(request, team.tournament.club, change, _address(team, match_id))


@require_POST
@_by_link
def confirm(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    token, seen = str(team.captain_token), request.POST.get("seen", "")
    change = partial(cards.confirm_card, team.tournament, token, match_id, seen)
    return tapped(request, team.tournament.club, change, _address(team, match_id))


@require_POST
@_by_link
def go_ahead(request: HttpRequest, team: Team, match_id: int) -> HttpResponse:
    with reporting_refusal(request):
        line_ups.seat_late_opponents(team.tournament, str(team.captain_token), match_id)
    return redirect(_address(team, match_id))


@require_POST
def answer(request: HttpRequest, token: str, entry_id: int, match_id: int) -> HttpResponse:
    """Here the token is a player's."""
    player = Player.objects.select_related("club").filter(token=token).first()
    if player is None:
        return kept_secret(dead_link(request, "player_links/unknown.html"))
    if (said := request.POST.get("can_play")) not in ("yes", "no"):
        raise BadRequest("can_play")

    def change() -> None:
        entry = player.entries.select_related("tournament").filter(pk=entry_id).first()
        if entry is None:
            raise Refusal(_("You are no longer in this event."))
        answers.say_if_available(entry.tournament, entry_id, match_id, said == "yes")

    return kept_secret(tapped(request, player.club, change, reverse("me", args=[token])))
