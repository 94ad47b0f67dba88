"""The names of tie-breaks."""

from django.utils.translation import gettext_lazy as _

_NAMES = {"SB": _("Sonneborn-Berger"), "KS": _("Koya"), "DE": _("Direct encounter")}


def tiebreak_name(code: str) -> str:
    return str(_NAMES[code])
