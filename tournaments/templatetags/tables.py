"""Players in tables."""

from django import template
from django.utils.safestring import SafeString

from tournaments.formats.paired.crosstable import Cell
from tournaments.standings.beside_names import points_before
from tournaments.standings.lines import in_table
from tournaments.web.names import strength, titled
from tournaments.web.schedule import schedule_rows

register = template.Library()
register.simple_tag(points_before, name="before_round")
register.simple_tag(schedule_rows)
register.filter("in_table", in_table)
register.filter("titled", titled)
register.filter("strength", strength)


@register.filter
def game_cells(cells: list[Cell], is_cut: bool) -> SafeString:
    return SafeString("".join(cell.html(is_cut) for cell in cells))
