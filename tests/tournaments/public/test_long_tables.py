"""Long tables come a page at a time, and one address cannot ask for dear pages for ever."""

import gzip
import itertools
import re

import pytest

from tests import stage
from tournaments.core.loading import snapshot_of
from tournaments.models import Player
from tournaments.web import dear, paging


@pytest.fixture
def event(club, monkeypatch):
    monkeypatch.setattr(paging, "ROWS", 2)
    monkeypatch.setattr(paging, "WHOLE_UP_TO", 4)
    return stage.swiss(club, [*(f"Player {n}" for n in range(1, 11)), "Zoë Ødegård"], paired=2)


def rows_of(answer):
    return re.findall(r'<tr id="((?:entry|board)-\d+)"', answer.text)


@pytest.mark.parametrize(
    ("route", "arguments", "pages", "rows"),
    [("standings", (), 6, 11), ("crosstable", (), 6, 11), ("round", (1,), 3, 5)],
)
def test_every_row_is_on_one_page_and_can_be_found(client, event, route, arguments, pages, rows):
    address = stage.public(event, route, *arguments)
    assert re.findall(r'href="\?page=(\d)"', client.get(address).text)[-1] == str(pages)
    seen = [row for n in range(1, pages + 1) for row in rows_of(client.get(address, {"page": n}))]
    assert len(set(seen)) == len(seen) == rows
    for wrong in (0, pages + 1, "x"):
        assert client.get(address, {"page": wrong}).status_code == 404
    found = client.get(address, {"find": "odegard, zoe"})
    assert "Zoë Ødegård" in found.text
    assert len(rows_of(found)) <= 1
    assert "Nobody here has that name." in client.get(address, {"find": "<b>"}).text


def test_a_page_says_which_rows_it_has_and_leads_on_from_its_foot(client, owner_client, event):
    tables = [stage.public(event, route) for route in ("standings", "crosstable")]
    for address in (*tables, stage.manage(event, "manage-standings")):
        above, _, below = owner_client.get(address, {"page": 6}).text.rpartition("</table>")
        assert "11–11 / 11" in above and 'href="?page=5"' in below
    assert "\n3–4 / 11</textarea>" in client.get(tables[0], {"page": 2}).text
    assert "\n3–4 / 6</textarea>" in client.get(stage.public(event, "round", 1), {"page": 2}).text
    assert "print-only" not in client.get(tables[0], {"find": "zoe"}).text


def test_a_players_own_page_leads_to_their_place(client, event):
    last = event.entries.get(number=snapshot_of(event).standings.rows[-1].number)
    Player.objects.filter(pk=last.player_id).update(token="last")
    [link] = re.findall(r'href="([^"]*)">\s*Standings', client.get("/me/last/").text)
    assert f"entry-{last.pk}" in rows_of(client.get(link))


def test_pages_keep_the_round_and_the_rows_their_numbers(client, owner_client, event):
    for address in (stage.public(event, "standings"), stage.manage(event, "manage-standings")):
        assert 'href="?after=1&amp;page=2"' in owner_client.get(address, {"after": 1}).text
    page = client.get(stage.public(event, "crosstable"), {"page": 3}).text
    assert re.findall(r'class="index">(\d+)', page) == ["5", "6"]


def test_an_address_that_has_cost_too_much_still_gets_kept_and_ordinary_pages(
    client, event, monkeypatch
):
    monkeypatch.setattr(dear.time, "thread_time", itertools.count(step=20).__next__)
    crosstable, standings = stage.public(event, "crosstable"), stage.public(event, "standings")
    assert client.get(crosstable).status_code == 200
    assert client.get(crosstable, {"shown": "0"}).status_code == 429
    assert client.get(crosstable, {"page": 2}).status_code == 200
    for refused in (f"{crosstable}?page=3", f"{standings}?after=1", "/tools/swiss/"):
        answer = client.get(refused)
        assert (answer.status_code, answer["Retry-After"]) == (429, "60")
    for served in (crosstable, standings, stage.public(event, "round", 1)):
        assert client.get(served).status_code == 200
    assert client.get(crosstable, {"page": 3}, REMOTE_ADDR="192.0.2.1").status_code == 200
    later = dear.time.monotonic() + dear.RETRY_SECONDS
    monkeypatch.setattr(dear.time, "monotonic", lambda: later)
    assert client.get(crosstable, {"page": 4}).status_code == 200


def test_an_organisers_page_is_compressed_and_its_length_tells_nothing(owner_client, event):
    address, accepts = "/manage/c/riverside/roster/", {"Accept-Encoding": "gzip"}
    answers = [owner_client.get(address, headers=accepts).content for _ in range(6)]
    assert "Zoë Ødegård" in gzip.decompress(answers[0]).decode()
    paddings = {answer.index(b"\0", 10) for answer in answers}  # gzip's field for a file's name
    assert len(paddings) > 1


def test_what_players_typed_stays_text_in_rows(client, club):
    event = stage.swiss(club, ["<i>Ann", "<i>Bo", "<i>Cy"], paired=2)
    club.players.update(affiliation="<i>School", title="<i>")
    club.players.filter(name="<i>Bo").update(federation="<i>")
    club.players.filter(name="<i>Cy").update(federation="NED")
    for address in (stage.public(event, "standings"), stage.public(event, "round", 1)):
        page = client.get(address).text
        assert "&lt;i&gt;Bo" in page
        assert "<i>" not in page
