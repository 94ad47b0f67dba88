"""The club's roster."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.access import managed_club
from tournaments.actions import roster as actions
from tournaments.forms.entries import NamesForm
from tournaments.forms.players import PlayerForm
from tournaments.names import folded
from tournaments.views.manage import club_page


@login_required
def roster(request: HttpRequest, slug: str) -> HttpResponse:
    club = managed_club(request, slug)
    form = NamesForm(request.POST or None, club)
    if form.is_valid():
        actions.add_players(form.players)
        return redirect("manage-roster", slug)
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
    return club_page(request, club, "player", form=form, player=player)


@login_required
@require_POST
def remove_player(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    player = managed_club(request, slug).players.filter(pk=player_id).first()
    if player:
        actions.remove_player(player)
        messages.success(request, _("%(name)s is off the roster.") % {"name": player.name})
    return redirect("manage-roster", slug)
