"""What anyone can see of an event."""

from dataclasses import replace

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import select_template
from django.utils.translation import get_language

from tournaments.core.boards import Board, ByeLine
from tournaments.core.fixtures import fixtures, next_fixture
from tournaments.core.frames import frame_of, pairing_in, play_of
from tournaments.core.people import Person
from tournaments.core.sentences import isolated
from tournaments.core.snapshot import Snapshot
from tournaments.public.chat import round_text, standings_text
from tournaments.public.pairing_rows import pairing_rows
from tournaments.standings.beside_names import points_before
from tournaments.standings.explanation import reasons
from tournaments.standings.lines import line_of, lines_on_demand
from tournaments.standings.place_chart import place_chart
from tournaments.standings.viewed import PARAMETERS, table_context
from tournaments.web import paging
from tournaments.web.dear import dear, dear_with
from tournaments.web.kept_pages import NothingUrgent, digest, is_crowded, pairing_only
from tournaments.web.live import live
from tournaments.web.paging import part_of
from tournaments.web.public import after_round, person_or_404, public_page, round_or_404
from tournaments.web.renumbering import PARAMETER, moved_on, poll_address


@live(*PARAMETERS, *paging.PARAMETERS)
@dear_with("after")
def standings(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    table = table_context(request, snapshot)
    title = f"{isolated(snapshot.tournament.name)} · {table['heading']}"
    as_text = table["part"].marked(standings_text(title, table["part"].rows))
    if not snapshot.rounds:
        table["part"] = part_of(request, list(snapshot.people.values()), lambda person: person.name)
    return public_page(request, snapshot, "public/standings.html", as_text=as_text, **table)


@live()
def invitation(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    return public_page(request, snapshot, "public/about_event.html")


@live(PARAMETER, *paging.PARAMETERS)
def round_page(request: HttpRequest, snapshot: Snapshot, number: int) -> HttpResponse:
    if way_on := moved_on(request, snapshot, number):
        return way_on
    round_ = round_or_404(snapshot, number)
    rows: list[Board | ByeLine] = [*round_.boards, *round_.byes]
    part = part_of(request, rows, _names_in)
    before = points_before(snapshot, number)
    boards = [row for row in part.rows if isinstance(row, Board)]
    byes = [row for row in part.rows if isinstance(row, ByeLine)]
    shown = replace(round_, boards=boards, byes=byes)
    return public_page(
        request,
        snapshot,
        "public/round.html",
        round=round_,
        part=part,
        before=before,
        rows=pairing_rows(snapshot, number, part.rows, before),
        as_text=part.marked(round_text(snapshot.tournament, shown)),
        poll_at=poll_address(round_),
    )


def _names_in(row: Board | ByeLine) -> str:
    return f"{row.white.name} {row.black.name}" if isinstance(row, Board) else row.person.name


@live(*paging.PARAMETERS)
@dear
def crosstable(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    lines = lines_on_demand(snapshot, None, None)
    order = [snapshot.people[row.number] for row in snapshot.standings.rows]
    table = snapshot.format.crosstable(snapshot, order)
    part = part_of(request, range(len(order)), lambda at: order[at].name)
    rows = [(at + 1, lines[at], table.rows[at]) for at in part.rows]
    return public_page(
        request, snapshot, "public/crosstable.html", part=part, rows=rows, headings=table.headings
    )


@live("frame")
def player(request: HttpRequest, snapshot: Snapshot, entry_id: int) -> HttpResponse:
    person = person_or_404(snapshot, entry_id)
    frame = digest(
        settings.RELEASE, get_language(), frame_of(snapshot, play_of(snapshot), entry_id)
    )
    sent = request.GET.get("frame", "") if request.GET.get("shown") else ""
    shown_frame, _, shown_pairing = sent.partition("_")
    if shown_frame == frame and (shown_pairing.isdecimal() or not shown_pairing):
        place = _place(snapshot, person)
        return public_page(
            request, snapshot, "public/player_place.html", frame=f"{frame}_{shown_pairing}", **place
        )
    rounds = fixtures(snapshot, person)[person.number]
    coming = next_fixture(snapshot, rounds)
    pairing = pairing_in(coming)
    if pairing_only.get() and pairing and pairing == shown_pairing:
        raise NothingUrgent
    if sent and is_crowded() and pairing not in ("", shown_pairing):
        ahead = {"person": person, "next": coming, "frame": f"_{pairing}"}
        return public_page(request, snapshot, "public/pairing_first.html", **ahead)
    return public_page(
        request,
        snapshot,
        "public/player.html",
        fixtures=rounds,
        next=coming,
        frame=f"{frame}_{pairing}",
        outlook=snapshot.format.outlook(snapshot, person.id),
        performance=snapshot.standings.performance(person.number),
        **_place(snapshot, person),
    )


def _place(snapshot: Snapshot, person: Person) -> dict[str, object]:
    sides = snapshot.format.ranked_sides(snapshot)  # where teams compete, only they have a place
    charted = not sides and not snapshot.format.games_follow_results
    return {
        "person": person,
        "line": line_of(snapshot, person),
        "side": sides and next((one for one in sides.lines if person.id in one.entries), None),
        "chart": place_chart(snapshot, person.number) if charted else None,
    }


@live("after")
@dear_with("after")
def place_explanation(request: HttpRequest, snapshot: Snapshot, entry_id: int) -> HttpResponse:
    person = snapshot.person(entry_id)
    if person is None:
        raise Http404
    after = after_round(request, snapshot)
    table = snapshot.standings_after(after)
    if (own := snapshot.format.place_context(snapshot, table, person)) is not None:
        page = select_template(snapshot.format.template_names("place_explanation")).origin
        return public_page(
            request, snapshot, str(page.template_name), person=person, after=after, **own
        )
    found = reasons(snapshot, table, person)
    return public_page(
        request,
        snapshot,
        "public/place_explanation.html",
        person=person,
        after=after,
        explanation=found,
    )
