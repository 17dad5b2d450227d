"""What a player does while a request is on its way is neither lost nor mistaken."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Held, tap


@pytest.mark.parametrize("next_names", ["Owl", ""])
def test_a_pile_is_saved_as_it_was_when_tapped(page, next_names):
    page.goto("/new-set/")
    tap(page, "Type names in")
    page.get_by_text("Venue", exact=True).click()
    page.get_by_label("Names").fill("8x Big Top")
    check = Held(page, page.url)
    page.get_by_role("button", name="Add these").click()
    page.get_by_text("Being", exact=True).click()
    page.get_by_label("Names").fill(next_names)
    check.release()
    expect(page.locator(".rows .name")).to_have_text(["Big Top Venue"])


def test_a_search_typed_before_the_scripts_arrive_is_made(page):
    script = Held(page, "**/htmx*.js")
    page.goto("/cards/", wait_until="commit")
    page.get_by_label("Search cards").fill("bramble bouncer")
    script.release()
    expect(page.locator("#found .card")).to_have_count(1)


def test_a_name_typed_before_the_editor_starts_is_saved(page):
    page.goto("/decks/mosh-pit/")
    script = Held(page, "**/outbox*.js")
    tap(page, "Copy and edit")
    page.get_by_label("Name", exact=True).fill("Early Bird")
    page.get_by_label("Name", exact=True).blur()
    script.release()
    tap(page, "Done")
    expect(page.get_by_role("heading", level=1)).to_have_text("Early Bird")


def test_a_column_chosen_while_a_preview_is_on_its_way_stays_chosen(page):
    page.goto("/new-set/")
    tap(page, "Import a spreadsheet")
    page.get_by_label("Or paste").fill("Name,Type,Aaa,Bbb\nHat,Instant,2,Draw a card.")
    tap(page, "Preview")
    page.wait_for_load_state()
    preview = Held(page, page.url)
    page.get_by_label("Aaa").select_option("Cost")
    page.get_by_label("Bbb").select_option("Text")
    preview.release()
    expect(page.locator("#preview .card")).to_contain_text("Draw a card.")
