"""What the organiser's pages take from features on other floors."""

from django import template
from django.http import HttpRequest

from tournaments.core.boards import RoundBoards
from tournaments.core.shared_snapshots import shared_snapshot
from tournaments.manual.pages import address
from tournaments.manual.parts import part_for
from tournaments.models import Tournament
from tournaments.public.chat import round_text

register = template.Library()


@register.filter
def manual_address(request: HttpRequest) -> str:
    return address(part_for(request.resolver_match.url_name if request.resolver_match else None))


@register.filter
def for_the_chat(round_: RoundBoards, tournament: Tournament) -> str:
    """A chat is public, so it has the names as the public pages do."""
    if tournament.club.short_names:
        public = shared_snapshot(tournament).rounds
        return "".join(round_text(tournament, r) for r in public if r.number == round_.number)
    return round_text(tournament, round_)
