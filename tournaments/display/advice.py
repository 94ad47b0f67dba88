"""A word before round 1, when the format does not suit the field."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from tournaments.models import Tournament


class Offer(NamedTuple):
    format: str
    label: str


class Advice(NamedTuple):
    warning: str
    offers: list[Offer]


def format_advice(tournament: Tournament, players: int) -> Advice | None:
    if tournament.started or players < 2 or not tournament.is_swiss:
        return None
    rounds, everyone_meets = tournament.planned_rounds or 0, players - 1 + players % 2
    facts = {"players": players, "rounds": rounds, "all": everyone_meets}
    robin = Offer(Tournament.Format.ROUND_ROBIN, _("Play a round robin of %(all)s rounds") % facts)
    if rounds > everyone_meets:
        warning = _("%(players)s players cannot play %(rounds)s rounds without meeting twice.")
        return Advice(warning % facts, [robin])
    # Up to half as many rounds as players, a pairing without a rematch always exists.
    if tournament.format == Tournament.Format.DUTCH and 2 * rounds > players:
        warning = _(
            "With %(players)s players and %(rounds)s rounds, FIDE’s Swiss rules may reach a round "
            "that cannot be paired."
        )
        simple = Offer(Tournament.Format.SIMPLE_SWISS, _("Use the simple Swiss"))
        return Advice(warning % facts, [robin, simple])
    return None
