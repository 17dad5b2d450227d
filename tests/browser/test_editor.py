"""The editor loses nothing, and works by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Held, audit, forgive, sign_up, tap

pytestmark = pytest.mark.slow


def edit_a_copy(page):
    page.goto("/decks/mosh-pit/")
    tap(page, "Copy and edit")
    page.wait_for_url("**/edit/")


def expect_cards(page, count):
    expect(page.locator("#status")).to_contain_text(f"{count} card")
    expect(page.locator("#saving")).to_have_text("Saved")


def test_edits_made_offline_outlive_the_tab(page):
    edit_a_copy(page)
    page.context.set_offline(True)
    for _ in range(3):
        tap(page, "Add another Fern Hollow")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    expect(page.locator("#what-unsaved")).to_contain_text("Fern Hollow; Add another")
    expect(page.get_by_label("Add another Fern Hollow")).to_have_attribute("data-waiting", "3")
    url, other = page.url, page.context.new_page()
    page.close()
    other.context.set_offline(False)
    other.goto(url)
    expect_cards(other, 43)
    other.reload()
    expect_cards(other, 43)
    forgive(page, "ERR_INTERNET_DISCONNECTED")


def test_an_edit_whose_answer_is_lost_counts_once(page):
    edit_a_copy(page)
    # The edit arrives, but a Wi-Fi login page answers.
    page.route("**/change/", lambda route: (route.fetch(), route.fulfill(body="Log in")), times=1)
    tap(page, "Add another Fern Hollow")
    tap(page, "Try again")
    expect_cards(page, 41)
    page.get_by_label("Name", exact=True).fill("")
    expect(page.locator("#saving")).to_have_text("Not saved")


def test_a_late_undo_takes_back_its_own_edit_and_leaves_what_is_being_typed(page):
    edit_a_copy(page)
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Remove Headbanger")
    expect_cards(other, 39)
    tap(page, "Remove Pit Starter")
    expect(page.get_by_role("alert")).to_contain_text("changed somewhere else")
    page.locator("#undo").click()  # of an edit that still waits
    answer = Held(page, "**/change/")
    tap(page, "Apply my edits")
    page.get_by_label("Name", exact=True).fill("Half typ")
    answer.release()
    expect(page.locator("#saving")).to_have_text("Not saved yet")
    page.keyboard.type("ed\n")
    expect_cards(page, 39)
    text = page.request.get(page.url.replace("edit/", "export/")).text()
    assert ("Half typed" in text, "Pit Starter" in text, "Headbanger" in text) == (1, 1, 0)
    forgive(page, "409")


def test_a_second_tap_does_not_hit_the_next_card(page):
    edit_a_copy(page)
    button = page.get_by_role("button", name="Remove Headbanger")
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    box = button.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
        expect_cards(page, 39)


def test_a_repair_asked_for_during_a_save_arrives_and_a_half_typed_field_is_kept(page):
    edit_a_copy(page)
    tap(page, "Remove Headbanger")
    expect_cards(page, 39)
    page.route("**/repair/", lambda route: None, times=1)  # slower than the edit
    tap(page, "Make it legal", "link")
    tap(page, "Remove Pit Starter")
    expect(page.locator("#repair")).to_contain_text("The fewest changes: 2 cards")
    page.get_by_label("Description").fill("Loud")
    page.reload()
    expect(page.get_by_label("Description")).to_have_value("Loud")


@pytest.mark.parametrize(("choice", "cards"), [("Apply my edits", 40), ("Discard", 39)])
def test_a_stale_tab_keeps_its_edits_until_told_what_to_do(page, choice, cards):
    edit_a_copy(page)
    before = page.get_by_label("Description").input_value()
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Remove Headbanger")
    expect_cards(other, 39)
    page.get_by_label("Description").fill("Loud")
    page.get_by_label("Description").blur()
    expect(page.get_by_role("alert")).to_contain_text("changed somewhere else")
    expect(page.locator("#status")).to_contain_text("39 cards")
    tap(page, "Add another Fern Hollow")
    tap(page, choice)
    expect_cards(page, cards)
    expect(page.get_by_label("Description")).to_have_value(
        before if choice == "Discard" else "Loud"
    )
    tap(page, "Add another Fern Hollow")
    expect_cards(page, cards + 1)
    forgive(page, "409")


def test_edits_and_typed_text_outlive_an_expired_sign_in(page):
    sign_up(page, "forgetful")
    edit_a_copy(page)
    typing = page.context.new_page()
    typing.goto(f"{page.url}import/")
    typing.get_by_label("Or paste it").fill("2x Fern Hollow")
    typing.get_by_label("Add to them").check()
    page.context.clear_cookies(name="sessionid")
    tap(typing, "Import")
    expect(typing.get_by_role("alert")).to_contain_text("deleted, or you are signed out")
    tap(page, "Remove Headbanger")
    page.get_by_role("alert").get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill("forgetful")
    page.get_by_label("Password").fill("glow-sticks-4")
    tap(page, "Sign in")
    expect_cards(page, 39)
    tap(typing, "Import")
    expect_cards(typing, 41)
    forgive(page, "404")


def test_a_deck_is_built_from_nothing_by_keyboard(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    keys = page.keyboard

    def tab_to(name):
        for _ in range(40):
            if page.evaluate("document.activeElement.textContent.trim()") == name:
                return keys.press("Enter")
            keys.press("Tab")
        pytest.fail(f"Tab does not reach {name}.")

    page.goto("/decks/new/")
    tab_to("Create and check")
    page.wait_for_url("**/edit/")
    for count, name in enumerate(("kilnmouth", "fern hollow"), 1):
        keys.press("/") if count == 1 else None
        keys.type(name)
        keys.press("Enter")
        expect_cards(page, count)
    for key, count in (("ArrowDown", 2), ("+", 3), ("+", 4), ("-", 3), ("Control+z", 4)):
        keys.press(key)
        expect_cards(page, count)
    keys.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Fern Hollow")
    keys.press("Escape")
    page.reload()
    tab_to("Make it legal")
    expect(page.locator("#apply-repair")).to_be_focused()
    audit(page)
    keys.press("Enter")
    expect(page.locator("#status .badge")).to_have_text("Legal")
    expect(page.locator("#free-slots")).to_contain_text("0 of 3 free slots")
    keys.press("Control+z")
    expect_cards(page, 4)
