"""Running a festival again, with the promoted and the relegated in their new divisions."""

from copy import copy
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from tournaments.core.actions import Refusal
from tournaments.core.festivals import Zone, sections_with, zone_of, zones
from tournaments.core.formats import Ability, can, format_of
from tournaments.core.loading import snapshot_of
from tournaments.core.sentences import isolated
from tournaments.core.sides import SideLine
from tournaments.core.snapshot import Snapshot
from tournaments.events import again
from tournaments.events.entries.actions import admit
from tournaments.events.sequel import Sequel
from tournaments.models import Entry, Festival, Tournament
from tournaments.ratings.order import RatingOrder
from tournaments.sections.actions import across_sections, full_name, new_festival, settings_of

_OF_ONE_SEASON = {"starts", "ends", "signup_open", "signup_closes"}


class Place(NamedTuple):
    entry: Entry
    zone: Zone | None  # how they came to it


class Season(NamedTuple):
    places: dict[Tournament, list[Place]]  # by this season's section
    obstacles: list[str]
    teams: dict[Tournament, list[tuple[SideLine, Zone | None]]]


def next_season(sections: list[Tournament]) -> Season:
    """Nobody goes up from the first section, or down from the last."""
    season = Season({section: [] for section in sections}, [], {one: [] for one in sections})
    for index, section in enumerate(sections):
        snapshot, name = snapshot_of(section), {"section": isolated(section.section_name)}
        found, teams, onward = zones(snapshot), _team_zones(snapshot), _onward(sections, index)
        marked = {*found.values(), *(zone for _team, zone in teams)}
        if (section.promoted or section.relegated) and not section.finished:
            season.obstacles.append(_("Finish %(section)s first: its places may change.") % name)
        elif {Zone.UP_OR_NOT, Zone.DOWN_OR_NOT} & marked:
            message = _("In %(section)s, a tie decides who goes up or down. Settle it first.")
            season.obstacles.append(message % name)
        division_of: dict[int, Tournament] = {}
        for team, zone in teams:
            season.teams[onward.get(zone, section)].append((team, zone if zone in onward else None))
            division_of |= dict.fromkeys(team.entries, onward.get(zone, section))
        entries = section.entries.exclude(player__erased=True).select_related("player")
        for entry in entries.order_by("number"):
            zone = found.get(entry.pk)
            division = division_of.get(entry.pk) or onward.get(zone, section)
            season.places[division].append(Place(entry, zone if zone in onward else None))
    return season


def _onward(sections: list[Tournament], index: int) -> dict[Zone | None, Tournament]:
    """Where promotion and relegation lead. Teams go only to teams, and players to players."""
    of_teams = can(sections[index], Ability.TEAMS)
    return {
        zone: sections[at]
        for zone, at in ((Zone.UP, index - 1), (Zone.DOWN, index + 1))
        if 0 <= at < len(sections) and can(sections[at], Ability.TEAMS) == of_teams
    }


def _team_zones(snapshot: Snapshot) -> list[tuple[SideLine, Zone | None]]:
    table, section = snapshot.format.ranked_sides(snapshot), snapshot.tournament
    lines = table.lines if table else ()
    return [
        (line, zone_of(section, line.best, line.worst, len(lines)) if section.started else None)
        for line in lines
    ]


def proposal(festival: Festival, first: Tournament) -> Sequel:
    whole = copy(first)
    whole.name = festival.name
    return again.proposal(whole)


@across_sections
def run_again(
    tournament: Tournament, by: str, name: str, starts: date | None = None, *, same_players: bool
) -> Tournament:
    """Returns the first section of the new festival."""
    sections = sections_with(tournament)
    if not sections:
        raise Refusal(_("That section is no longer there."))
    season = next_season(sections)
    if same_players and season.obstacles:
        raise Refusal(" ".join(season.obstacles))
    festival, made = new_festival(tournament, name), []
    for order, old in enumerate(sections):
        settings = {n: value for n, value in settings_of(old).items() if n not in _OF_ONE_SEASON}
        settings |= {"festival": festival, "section_name": old.section_name, "section_order": order}
        settings |= {"name": full_name(festival, old.section_name), "starts": starts}
        new = again.run_again(old, by, same_players=False, **settings)
        if same_players:
            ratings = RatingOrder(new)
            admit(new, by, [_again(place.entry, ratings) for place in season.places[old]])
            if teams := season.teams[old]:
                format_of(new).copy_sides(new, by, [team.id for team, _zone in teams])
        made.append(new)
    return made[0]


def _again(old: Entry, ratings: RatingOrder) -> Entry:
    return ratings.entry(old.player, label=old.label, fixed_board=old.fixed_board)
