"""Certificates and place cards: a sheet or half of one for each player, of one section or all."""

from datetime import date
from typing import NamedTuple
from unicodedata import east_asian_width

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.alphabets import alphabetical
from tournaments.core.distinctions import distinctions
from tournaments.core.festivals import sections_with
from tournaments.core.loading import snapshot_of
from tournaments.core.people import Person
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.core.words import ordinal_place
from tournaments.models import Tournament
from tournaments.standings.lines import standings_lines
from tournaments.web.access import managed_event
from tournaments.web.organiser import organiser_page

PODIUM = 3
_SIZES = ((18, "short"), (32, "medium"), (60, "long"))  # by the most letters that suit each


class Keepsake(NamedTuple):
    event: Tournament
    person: Person
    won: tuple[str, ...] = ()
    day: date | None = None

    @property
    def name(self) -> str:
        """Without what tells namesakes apart in a table."""
        return self.person.player.name

    @property
    def size(self) -> str:
        width = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in self.name)
        return next((size for most, size in _SIZES if width <= most), "longest")


@require_safe
def certificates(request: HttpRequest, pk: int) -> HttpResponse:
    tournament, winners = managed_event(request, pk), request.GET.get("for") == "winners"
    snapshots = _asked_for(request, tournament)
    items = [one for own in snapshots for one in _certificates(own) if one.won or not winners]
    return _page(
        request,
        tournament,
        "paper/certificates.html",
        title=_("Certificates"),
        items=items,
        winners=winners,
        undecided=not all(map(_decided, snapshots)),
    )


@require_safe
def place_cards(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = managed_event(request, pk)
    items = [
        Keepsake(snapshot.tournament, person)
        for snapshot in _asked_for(request, tournament)
        for person in _by_name(snapshot)
        if not person.player.withdrawn
    ]
    return _page(request, tournament, "paper/place_cards.html", title=_("Place cards"), items=items)


def _page(
    request: HttpRequest, tournament: Tournament, template: str, **context: object
) -> HttpResponse:
    return organiser_page(request, tournament, template, together=_together(request), **context)


def _together(request: HttpRequest) -> bool:
    return request.GET.get("sections") == "all"


def _asked_for(request: HttpRequest, tournament: Tournament) -> list[Snapshot]:
    sections = sections_with(tournament) if _together(request) else []
    return [snapshot_of(section) for section in sections or [tournament]]


def _by_name(snapshot: Snapshot) -> list[Person]:
    people = (person for person in snapshot.people.values() if not person.erased)
    return sorted(people, key=lambda person: alphabetical(person.name))


def _decided(snapshot: Snapshot) -> bool:
    """Certificates are printed as the last game ends, before anybody finishes the event."""
    tournament, made = snapshot.tournament, len(snapshot.rounds)
    all_made = made == snapshot.format.round_count(tournament, made)
    return tournament.finished or (all_made and all(board.result for board in snapshot.boards))


def _certificates(snapshot: Snapshot) -> list[Keepsake]:
    """Winners first. Nobody else is told their place, and whoever never came gets none."""
    won: dict[int, list[str]] = {}
    people = _by_name(snapshot)
    if _decided(snapshot):
        won = {person.id: [words] for person, words in _podium(snapshot)}
        for entry_id, words in distinctions(snapshot).items():
            won.setdefault(entry_id, []).extend(words)
        came = {p.id for b in snapshot.boards if b.result and b.result.played for p in b.people}
        people = [person for person in people if person.id in came or person.id in won]
    order = {entry_id: index for index, entry_id in enumerate(won)}
    people.sort(key=lambda person: order.get(person.id, len(order)))
    event = snapshot.tournament
    day = event.ends or max(snapshot.event.dates.values(), default=event.starts)
    return [
        Keepsake(event, person, tuple(dict.fromkeys(won.get(person.id, ()))), day)
        for person in people
    ]


def _podium(snapshot: Snapshot) -> list[tuple[Person, str]]:
    if sides := snapshot.format.ranked_sides(snapshot):  # each who played shares the team's place
        seated = {person.id: person for board in snapshot.boards for person in board.people}
        return [
            (seated[pk], f"{_place_words(line.best, line.worst)} · {isolated(line.name)}")
            for line in sides.lines
            for pk in line.entries
            if line.best <= PODIUM and pk in seated
        ]
    return [
        (line.person, _place_words(line.best, line.worst))
        for line in standings_lines(snapshot)
        if line.rank and line.rank <= PODIUM
    ]


def _place_words(best: int, worst: int) -> str:
    # Translators: %(place)s is such as "2nd".
    words = _("%(place)s place") if best == worst else _("Shared %(place)s place")
    return words % {"place": ordinal_place(best, best)}
