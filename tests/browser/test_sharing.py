from playwright.sync_api import expect

from tests.browser.conftest import audit, tap


def test_a_guest_publishes_and_shares_and_a_stranger_forks(page, chromium):
    page.goto("/decks/mosh-pit/")
    tap(page, "Copy and edit")
    audit(page)
    tap(page, "Done")
    tap(page, "Hands", "link")
    for button, words in (("Mulligan", "7 cards"), ("Mulligan", "6 cards"), ("Draw", "7 cards")):
        before = page.locator("#hand h2").text_content()
        tap(page, button, "link")
        expect(page.locator("#hand h2")).not_to_have_text(before)
        expect(page.locator("#hand h2")).to_contain_text(words)
    audit(page)
    tap(page, "Versions", "link")
    page.get_by_label("Notes").fill("**Stomp** early")
    audit(page)
    tap(page, "Publish version 1")
    expect(page.locator(".notes strong")).to_have_text("Stomp")
    tap(page, "Share", "link")
    page.get_by_label("Unlisted").check()
    tap(page, "Save")
    tap(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    audit(page)
    with chromium.new_context() as elsewhere:
        stranger = elsewhere.new_page()
        stranger.goto(page.locator("#link").input_value())
        expect(stranger.get_by_label("Against")).to_be_visible()
        audit(stranger)
        tap(stranger, "Copy and edit")
        tap(stranger, "Done")
        expect(stranger.locator(".deck-head")).to_contain_text("(copy), version 1, by a guest")


def test_the_other_main_pages_have_no_serious_finding(page):
    pages = ("", "decks/public/", "decks/new/", "decks/house-party/", "cards/?q=kandi", "sets/")
    for path in (*pages, "matchups/", "rules/?q=mulligan"):
        page.goto(f"/{path}")
        audit(page)
