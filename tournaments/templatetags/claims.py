"""For a board's row, which some pages show without claims."""

from collections.abc import Mapping

from django import template

from tournaments.display.claims import Claims
from tournaments.sheets import Board

register = template.Library()


@register.filter
def claims_on(claims: Mapping[int, Claims] | None, board: Board) -> Claims | None:
    return claims.get(board.id) if claims else None
