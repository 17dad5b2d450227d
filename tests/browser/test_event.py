from playwright.sync_api import expect

from tests.browser.conftest import audit, tap

PASTE = "Player: Ann\n7 Nedle Nora\nPlayer: Bo\n6 Wax Poetic"


def test_an_organiser_keeps_a_paste_over_a_reload_and_fixes_a_name(page):
    page.goto("/decks/events/")
    page.get_by_label("Or paste lists").fill(PASTE)
    page.get_by_label("Format", exact=True).select_option("top-raver-hand")
    page.reload()
    expect(page.get_by_label("Or paste lists")).to_have_value(PASTE)
    tap(page, "Check the lists")
    tap(page, "Use Needle Nora")
    expect(page.locator("#verdicts .badge")).to_have_text(["Illegal", "Legal"])
    audit(page)
    tap(page, "Events", "link")
    page.wait_for_url("/decks/events/")
    expect(page.get_by_label("Or paste lists")).to_have_value("")
