"""Filters that every template may use."""

from collections.abc import Mapping

import segno
from django import template
from django.contrib.auth.models import User
from django.utils.safestring import SafeString, mark_safe

from pairing.event import ByeKind
from tournaments.display import words
from tournaments.display.fixtures import fingerprint
from tournaments.display.place_chart import chart_drawing
from tournaments.display.preview import preview
from tournaments.display.tiebreaks import tiebreak_name, tiebreak_summary
from tournaments.models import Club, Role
from tournaments.names import folded
from tournaments.sheets import Person

register = template.Library()
register.filter("figure", words.figure)
register.filter("result", words.result_text)
register.filter("tiebreak_name", tiebreak_name)
register.filter("tiebreak_summary", tiebreak_summary)
register.filter("preview", preview)
register.filter("fingerprint", fingerprint)
register.filter("chart_drawing", chart_drawing)
register.filter("folded", folded)


@register.filter
def bye_name(kind: ByeKind) -> str:
    return str(words.BYES[kind])


@register.filter
def owns(user: User, club: Club) -> bool:
    return club.memberships.filter(user=user, role=Role.OWNER).exists()


@register.filter
def why_url(person: Person, after: int | None = None) -> str:
    return f"{person.url}why/?after={after}" if after else f"{person.url}why/"


@register.filter
def count_of(counts: Mapping[int, int], key: int) -> int:
    return counts.get(key, 0)


@register.filter
def qr(address: str) -> SafeString:
    """An inline drawing, dark on white in either theme, that fills the width it is given."""
    drawing = segno.make_qr(address, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr"
    )
    return mark_safe(drawing.replace("<svg ", '<svg aria-hidden="true" ', 1))
