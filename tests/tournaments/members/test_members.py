"""What the club keeps about its members: listed, downloaded, merged, erased and kept private."""

import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests import stage
from tests.routes import World
from tests.stage import manage, text
from tests.tournaments.members.test_list_import import ROSTER, confirm
from tournaments.core.loading import snapshot_of
from tournaments.members import personal
from tournaments.members.actions import change_player, merge_players
from tournaments.members.describing import told_apart
from tournaments.members.erasing import erase_player
from tournaments.models import Player, Tournament

FULL = {
    **{name: 1401 + at for at, name in enumerate(personal.RATINGS)},
    "given_name": "Quentina",
    "family_name": "Xylander",
    "public_name": "Queenie",
    "affiliation": "=1+1",
    "title": "WIM",
    "federation": "LIE",
    "fide_id": "55544433",
    "national_id": "00123",
    "sex": "w",
    "born": "1961-11",
    "email": "qx@example.org",
    "language": "de",
    "notes": "@owes the kitty",
}


def stored(club, *names):
    return list(club.players.order_by("pk").values(*names))


def test_merging_and_erasing_know_every_column_and_relation():
    """A new one needs handling in `merge_players` and `erase_player`, then a place here."""
    relations = {
        one.name for one in Player._meta.get_fields(include_hidden=True) if not one.concrete
    }
    columns = {one.name for one in Player._meta.get_fields() if one.concrete}
    assert relations == set(personal.RELATIONS)
    assert columns == {*personal.DETAILS, *personal.OTHER_COLUMNS}
    assert FULL.keys() == set(personal.DETAILS)


def test_a_merge_keeps_every_detail_and_erasing_leaves_none(club):
    stage.new_event(club, ["Quentina Xylander"])
    other = Player.objects.get()
    change_player(other, FULL | {"former": True})
    kept = Player.objects.create(club=club, name="Xylander, Quentina", notes="Has a key")
    merge_players(club, kept.pk, other.pk)
    notes = "Has a key\n@owes the kitty"
    assert stored(club, *FULL, "former") == [FULL | {"notes": notes, "former": False}]
    erase_player(kept)
    assert not any(Player.with_erased.values_list(*FULL).get())


def test_private_details_reach_no_public_page(club, client):
    world = World(club)
    club.players.update(email=FULL["email"], notes=FULL["notes"], family_name="Xylander")
    for _name, address in world.pages(world.swiss):
        if address.startswith(("/t/", "/c/")):
            page = client.get(address).getvalue()
            assert not [word for word in (b"qx@", b"kitty", b"Xylander") if word in page], address


@pytest.mark.parametrize("chosen", [False, True])
def test_with_short_names_schools_and_categories_are_the_organisers_choice(club, chosen):
    club.short_names = True
    club.save()
    event = stage.new_event(club, ["Al Ek", "Al Ek", "Zed Unusual"], public_details=chosen)
    first, _second, third = club.players.order_by("pk")
    change_player(first, {"affiliation": "Hill", "born": "2018", "sex": "w"})
    change_player(third, {"public_name": "Unusual Z."})
    one, _two, three = snapshot_of(Tournament.objects.get(pk=event.pk), public=True).people.values()
    assert (one.name, three.name) == ("Al E. (Hill)" if chosen else "Al E. (#1)", "Unusual Z.")
    assert bool({c.kind for c in one.categories} & {"junior", "women"}) is chosen
    assert bool(one.player.sex) is chosen


def test_the_download_has_no_formula_and_imports_back_unchanged(club, owner_client):
    Player.objects.create(club=club, name="=HYPERLINK(A1)", former=True, **FULL)
    for name in ("Al Ek", "Al Ek", "GM Fan 2010", "Open"):
        Player.objects.create(club=club, name=name, on_roster=name != "Open")
    columns = ("name", "on_roster", "former", *FULL)
    before = stored(club, *columns)
    data = owner_client.get(f"{ROSTER}members.xlsx").content
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}

    def add_again():
        page = owner_client.post(ROSTER, {"file": SimpleUploadedFile("m.xlsx", data)})
        assert not page.context["preview"].list.notes
        answers = {line.row.line: "new" for line in page.context["preview"].lines}
        return page, answers

    page, _answers = add_again()
    assert "nobody to add" in text(page)
    assert confirm(owner_client, ROSTER, page).status_code == 302
    assert stored(club, *columns) == before
    club.players.all().delete()
    confirm(owner_client, ROSTER, *add_again())
    assert sorted(stored(club, *columns), key=repr) == sorted(before, key=repr)


def test_the_list_sorts_filters_and_marks(club, owner_client):
    event = stage.new_event(club)
    ada = Player.objects.create(club=club, name="Ada Zorn", fide_standard=1500, fide_rapid=1900)
    bea = Player.objects.create(club=club, name="Bea Aho", rating=1600)

    def shown(query):
        return [line["player"] for line in owner_client.get(f"{ROSTER}?{query}").context["lines"]]

    assert shown("sort=rating") == shown("sort=family") == [bea, ada]
    assert shown("sort=rapid") == shown("sort=nonsense") == [ada, bea]
    owner_client.post(f"{ROSTER}status/", {"status": "former", "player": [ada.pk]})
    assert (shown("show=former"), shown("show=active")) == ([ada], [bea])
    assert "Ada Zorn" not in text(owner_client.get(manage(event, "manage-entries")))


def test_doubles_never_read_alike(club):
    stage.new_event(club, ["Al Ek"])
    Player.objects.update(rating=None)
    Player.objects.bulk_create(Player(club=club, name="Al Ek") for _ in range(2))
    lines = list(told_apart(club.players.order_by("pk")).values())
    assert len(set(lines)) == 3 and lines[0] == "last in Club night"
