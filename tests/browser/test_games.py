import re

from playwright.sync_api import expect

from tests.browser.conftest import audit, tap


def test_a_guest_plays_by_keyboard_resumes_concedes_and_watches(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto("/decks/bag-of-tricks/play/")
    page.get_by_label("Who starts").select_option("You")
    tap(page, "Start the game")
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    page.get_by_role("group", name="Battle Deck").last.get_by_role("button").first.click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Call Blue")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("You called Pink")
    page.reload()
    expect(page.locator("#log")).to_contain_text("You called Pink")
    audit(page)

    page.on("dialog", lambda question: question.accept())
    tap(page, "Concede")
    expect(page.locator("#prompt")).to_have_text("Deck Wreckers won.")
    tap(page, "Watch the replay", "link")
    expect(page.locator("#scrub")).to_have_value("0")
    tap(page, "Step forward")
    expect(page.locator("#latest")).to_contain_text("Bag of Tricks called Pink")
    page.locator("#scrub").press("End")
    expect(page.locator("#latest")).to_contain_text("conceded")


def test_rave_realms_field_is_laid_out_as_the_rules_say(page):
    page.goto("/decks/mosh-pit/play/")
    tap(page, "Start the game")
    mine = page.get_by_role("group", name="You", exact=True)
    grounds, stage, booth, queue, camp = (
        mine.get_by_role("group", name=name).bounding_box()
        for name in ("Festival Grounds", "Stage", "DJ Booth", "Queue", "Camp")
    )
    assert grounds["y"] < stage["y"]
    assert booth["y"] < queue["y"] == camp["y"]
    expect(mine.get_by_role("group", name="Hand").get_by_role("button")).to_have_count(7)
    expect(mine.get_by_role("button", name=re.compile(", (Venue|Being)$")).first).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 480})
    mine.get_by_role("group", name="Hand").scroll_into_view_if_needed()
    expect(page.get_by_role("group", name="Totals")).to_be_in_viewport(ratio=1)
    audit(page)
