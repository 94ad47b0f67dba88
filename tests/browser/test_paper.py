"""The sheets as Chromium prints them, read back from the PDF."""

import re
import subprocess
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe

from tests.stage import manage, round_robin, swiss
from tests.tools import find_pdftotext

LONG_NAME = "Wolfeschlegelsteinhausen-Bergerdorff, Maximus"
EVENT = "Winter Open"
MARGIN = 33  # points, just under 12 mm
TABLES = ["print-boards", "print-names", "print-standings", "print-crosstable"]


class Page(NamedTuple):
    width: float
    height: float
    words: list  # (text, left, top, right, bottom)
    letters: str  # in the order drawn and without spaces, so that a wrapped name is whole


def names(count):
    return [LONG_NAME, "W" * 45, *(f"Player {number:03}x" for number in range(count - 2))]


def squeezed(text):
    return "".join(text.split())


def printed(page, size):
    pdf = page.pdf(format=size, prefer_css_page_size=True)

    def read(option):
        command = [find_pdftotext(), option, "-", "-"]
        return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()

    boxes = re.findall(r'<page width="(.*?)" height="(.*?)">(.*?)</page>', read("-bbox"), re.DOTALL)
    word = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
    return [
        Page(
            float(width),
            float(height),
            [(text, *map(float, box)) for *box, text in re.findall(word, body)],
            squeezed(raw),
        )
        for (width, height, body), raw in zip(boxes, read("-raw").split("\f")[:-1], strict=True)
    ]


def assert_whole(pages, everybody, times=1):
    for name in everybody:
        assert sum(page.letters.count(squeezed(name)) for page in pages) == times, name
    for page in pages:
        assert squeezed(EVENT) in page.letters
        for text, left, top, right, bottom in page.words:
            assert MARGIN <= left <= right <= page.width - MARGIN, text
            assert 0 <= top <= bottom <= page.height, text


def assert_full_size(pages):
    """Chromium hides an overflow by shrinking everything, which the 14-point heading betrays."""
    for page in pages:
        assert max(bottom - top for text, _, top, _, bottom in page.words if text == "Winter") > 15


def test_sixty_boards_print_whole(organiser, club):
    everybody = names(120)
    event = swiss(club, everybody, name=EVENT, planned_rounds=3)
    for route in [*TABLES, "print-blank-crosstable", "print-slips", "print-cards"]:
        organiser.goto(manage(event, route))
        for size in ("A4", "Letter"):
            pages = printed(organiser, size)
            assert_whole(pages, everybody, 2 if route in ("print-names", "print-cards") else 1)
            if route in TABLES:
                assert_full_size(pages)
            for page in pages:
                starts = page.letters.count(squeezed(EVENT))
                if route == "print-slips":
                    assert page.letters.count("signature") == 2 * starts
                if route == "print-cards":
                    assert page.letters.count("Opponent") == starts


def test_a_wide_crosstable_goes_landscape_in_blocks(organiser, club):
    everybody = names(30)
    event = round_robin(club, everybody, name=EVENT)
    for route in ("print-crosstable", "print-blank-crosstable"):
        organiser.goto(manage(event, route))
        blocks = organiser.locator(".paper").count()
        assert blocks > 1
        for size in ("A4", "Letter"):
            pages = printed(organiser, size)
            assert all(page.width > page.height for page in pages)
            assert_whole(pages, everybody, blocks)
            assert_full_size(pages)


def test_every_sheet_suits_a_phone(open_page, owner_client, club):
    event = round_robin(club, names(5), name=EVENT)
    page = open_page(owner_client, viewport={"width": 360, "height": 740}, color_scheme="dark")
    page.add_init_script("window.print = () => { window.printed = true; }")
    page.goto(manage(event, "print") + "?round=2")
    sheets = ["Pairings by board", "Pairings by name", "Result slips", "Standings", "Crosstable"]
    for sheet in [*sheets, "Blank crosstable", "Schedule cards", "QR poster"]:
        page.locator(".list").get_by_role("link", name=sheet, exact=True).click()
        page.get_by_role("button", name="Print").click()
        assert page.evaluate("window.printed")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, sheet
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
        page.get_by_role("link", name="All sheets").click()
