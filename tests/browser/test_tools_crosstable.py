from playwright.sync_api import expect

from tests.browser.steps import press

URL = "/tools/crosstable/"


def test_typing_and_pasting_on_a_phone(phone):
    phone.goto(URL)
    winner = phone.locator("#placings tbody th").first
    phone.get_by_label("Or paste").fill("Ann\tx\t1\t1\nBo\t1\tx\t0\nCy\t0\t1\tx")
    expect(phone.get_by_role("alert")).to_contain_text("Ann has “1” against Bo, but Bo has “1”.")
    expect(phone.locator("#grid [aria-invalid]")).to_have_count(2)

    phone.get_by_label("Bo – Ann").fill("0")
    expect(winner).to_have_text("Ann")
    expect(phone.locator("#grid [aria-invalid]")).to_have_count(0)
    phone.get_by_label("Cy – Ann").fill("1")
    expect(phone.get_by_label("Ann – Cy")).to_have_value("0")
    expect(winner).to_have_text("Cy")
    expect(phone.get_by_label("Cy – Ann")).to_be_focused()

    press(phone, "Add a player")
    expect(phone.locator("#answer")).to_contain_text("3 games have no result yet")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    press(phone, "Remove Cy")
    expect(winner).to_have_text("Ann")


def test_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto(URL)
    press(page, "Empty the grid")
    page.get_by_label("Player 4 – Player 2").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#placings tbody th").first).to_have_text("Player 4")
    expect(page.locator("#placings tbody tr")).to_have_count(5)
