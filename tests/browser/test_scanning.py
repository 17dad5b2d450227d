"""A phone's camera, through `up --scan` and its real scanning worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Held, audit, forgive, tap
from tests.cards.scanning.photographs import photo_of, require_the_extra
from tests.processes import Site

READING = 120_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require_the_extra()
    with Site(tmp_path_factory.mktemp("scanning"), workers=1, flags=["--scan"]) as running:
        yield running


def take(page, *photos):
    files = [{"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": each} for each in photos]
    page.wait_for_load_state()
    page.get_by_label("Choose photos").set_input_files(files)


def test_a_pile_is_read_reviewed_and_counted(page, site):
    page.goto("/cards/scan/")
    tap(page, "Start scanning")
    page.wait_for_url("**/scan/")
    page.get_by_role("heading", name="Scan a pile").wait_for()
    take(page, photo_of("Rail Breaker", "Fern Hollow"), photo_of("Rail Breaker", layout="white"))
    take(page, photo_of(), b"not a photo")
    expect(page.get_by_text("was not sent: This is not a JPEG")).to_be_visible(timeout=READING)
    forgive(page, "400")
    tap(page, "Leave it")
    expect(page.get_by_text("No card of Rave Realm was found")).to_be_visible(timeout=READING)
    # The scanning worker is not one that plays games.
    assert site.request("/healthz")[1]["workers"] == 1

    first = page.locator(".scan").first
    breaker = first.locator(".scanned", has=page.get_by_alt_text("Rail Breaker"))
    venue = first.locator(".scanned", has=page.get_by_alt_text("Fern Hollow"))
    for label, value in {"Vibe": "3", "Stamina": "2", "Crew": "1", "Cost": "2"}.items():
        expect(breaker.get_by_label(label, exact=True)).to_have_value(value)
    expect(breaker).to_contain_text("Reads as")
    expect(breaker.locator("[data-doubtful][name$=cost]")).to_be_visible()
    for colour in ("Blue", "Red", "Take away Blue"):
        breaker.get_by_role("button", name=colour, exact=True).click()
    venue.get_by_role("button", name="Green", exact=True).click()
    # An edit made while the site is out of reach arrives when it is back.
    page.context.set_offline(True)
    venue.get_by_label("Text", exact=True).fill("Tap: Wibble a card.")
    expect(page.get_by_text("not kept yet")).to_be_visible()
    page.context.set_offline(False)
    expect(venue).to_contain_text("Not simulated")
    forgive(page, "ERR_INTERNET_DISCONNECTED")
    audit(page)

    page.reload()
    expect(breaker.get_by_label("Cost")).to_have_value("2 Red")
    expect(breaker.locator("[data-doubtful][name$=cost]")).to_have_count(0)
    expect(venue.get_by_label("Colour", exact=True)).to_have_value("Green")
    page.context.set_offline(True)
    tap(page, "Accept")
    expect(page.get_by_text("That did not work")).to_be_visible()
    page.context.set_offline(False)
    venue.get_by_label("Copies").fill("12")
    for expected in ("ERR_INTERNET_DISCONNECTED", "htmx:"):
        forgive(page, expected)
    tap(page, "Accept")
    expect(page.get_by_text("13 cards counted")).to_be_visible()
    expect(page.get_by_text("Already in the set, so it is only counted")).to_be_visible()
    tap(page, "Accept")
    expect(page.get_by_text("1 card counted")).to_be_visible()
    page.goto("/collection/")
    expect(page.locator("#total")).to_contain_text("14 copies of 2 Rave Realm cards")


def test_a_deck_laid_out_becomes_a_list_with_its_verdict(page):
    page.goto("/decks/")
    tap(page, "Scan a deck", "link")
    page.wait_for_url("/decks/scan/")
    take(page, photo_of("Kilnmouth", "Fern Hollow", "Fern Hollow", "Flame Jets"))
    listed = page.get_by_label("The list")
    expect(listed).to_contain_text("2 Fern Hollow", timeout=READING)
    expect(page.locator("#legality")).to_have_attribute("data-verdict", "illegal")
    tap(page, "Add a card that was missed")
    expect(page.get_by_label("Name")).to_have_count(4)
    page.get_by_label("Name").last.fill("squad flag")
    expect(listed).to_contain_text("1 Squad Flag")
    audit(page)
    edit = Held(page, "**/scans/*/")
    page.get_by_label("Name").last.fill("Boombox")
    tap(page, "Save as a deck")
    edit.release()
    page.wait_for_url("**/edit/")
    for name in ("Kilnmouth", "Fern Hollow", "Flame Jets", "Boombox"):
        expect(page.locator("#deck-cards")).to_contain_text(name)
