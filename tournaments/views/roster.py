"""The club's roster."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.access import managed_club
from tournaments.actions import roster as actions
from tournaments.actions.base import Refusal
from tournaments.forms.players import PlayerForm
from tournaments.models import Player
from tournaments.names import folded, name_key
from tournaments.views.lists import take_list
from tournaments.views.manage import club_page


@login_required
def roster(request: HttpRequest, slug: str) -> HttpResponse:
    club = managed_club(request, slug)
    form = take_list(request, club)
    if isinstance(form, HttpResponse):
        return form
    players = sorted(club.players.all(), key=lambda p: (not p.on_roster, folded(p.name)))
    return club_page(request, club, "roster", form=form, players=players)


@login_required
def edit_player(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club = managed_club(request, slug)
    player = get_object_or_404(club.players, pk=player_id)
    form = PlayerForm(request.POST or None, player)
    if form.is_valid():
        actions.change_player(player, form.changes)
        return redirect("manage-roster", slug)
    key = name_key(player.name)
    others = sorted(
        club.players.exclude(pk=player_id), key=lambda p: (name_key(p.name) != key, folded(p.name))
    )
    return club_page(request, club, "player", form=form, player=player, others=others)


@login_required
def merge_player(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club = managed_club(request, slug)
    kept = get_object_or_404(club.players, pk=player_id)
    chosen = request.GET.get("other")
    other = next((p for p in club.players.exclude(pk=player_id) if str(p.pk) == chosen), None)
    if other is None:  # merged already, as by a double click
        return redirect("edit-player", slug, player_id)
    refusal = None
    try:
        actions.require_mergeable(kept, other)
        if request.method == "POST":
            actions.merge_players(club, kept.pk, other.pk)
            messages.success(request, _("The two are now one player."))
            return redirect("edit-player", slug, player_id)
    except Refusal as error:
        refusal = str(error)
    return club_page(
        request,
        club,
        "merge_players",
        kept=kept,
        other=other,
        both=(kept, other),
        refusal=refusal,
        details=_merged_details(kept, other),
        moving=other.entries.select_related("tournament").order_by("pk"),
    )


def _merged_details(kept: Player, other: Player) -> list[tuple[object, object, object]]:
    """Each detail's name, its value after a merge, and the value that the merge would drop."""
    lines: list[tuple[object, object, object]] = []
    for name in ("name", *actions.DETAILS):
        mine, theirs = (
            p.get_sex_display() if name == "sex" else getattr(p, name) for p in (kept, other)
        )
        if value := mine or theirs:
            lines.append((PlayerForm.base_fields[name].label, value, theirs != value and theirs))
    return lines


@login_required
@require_POST
def remove_player(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    player = managed_club(request, slug).players.filter(pk=player_id).first()
    if player:
        actions.remove_player(player)
        messages.success(request, _("%(name)s is off the roster.") % {"name": player.name})
    return redirect("manage-roster", slug)
