from playwright.sync_api import expect

from tests.browser.steps import press


def test_the_advice_follows_the_typing(phone):
    phone.goto("/tools/format/")
    headline = phone.locator(".verdict h2")
    expect(headline).to_have_text("Play a round robin")
    press(phone, "3+2")
    expect(phone.get_by_label("Minutes each")).to_have_value("3")
    phone.get_by_label("Players", exact=True).fill("30")
    expect(headline).to_have_text("Play a Swiss of 7 rounds")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    phone.get_by_label("Hours available").fill("")
    expect(phone.get_by_role("alert")).to_contain_text("Hours available")
