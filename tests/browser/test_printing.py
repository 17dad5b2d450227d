import json

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import audit, tap
from tests.browser.test_cards import attach
from tests.cards.printing.test_proxies import SENTENCES
from tests.cards.views.test_card_form import picture

OVERFLOWING = "parts => parts.filter(each => each.scrollHeight > each.clientHeight + 1).length"


def downloaded(page, name, role):
    with page.expect_download() as download:
        tap(page, name, role)
    return download.value.path()


def test_a_long_card_fits_its_face_and_a_picture_can_be_the_whole_card(page):
    page.goto("/new-set/")
    tap(page, "Type names in")
    page.goto(page.url.replace("/add/", "/new-card/"))
    page.get_by_label("Name", exact=True).fill("Owl of the night " * 7)
    page.get_by_label("Type", exact=True).select_option("Being")
    page.get_by_label("Text", exact=True).fill(f"{SENTENCES[:1900]} Hoo.")
    expect(page.locator("#live-face")).to_contain_text("Hoo.")
    assert page.locator("#live-face :is(.frame, .text)").evaluate_all(OVERFLOWING) == 0
    attach(page, "Picture", "owl.jpg", picture(size=(63, 88)))
    page.get_by_label("whole card").check()
    expect(page.locator("#live-face .whole img")).to_be_visible()
    tap(page, "Save")
    expect(page.locator("#found .whole img")).to_have_js_property("naturalWidth", 63)


def test_a_search_is_printed_and_a_deck_goes_to_tabletop_simulator(page):
    page.goto("/sets/neon-meadow/?type=Headliner")
    tap(page, "Print them", "link")
    page.get_by_label("Search cards").fill("kilnmouth")
    page.get_by_label("With backs").check()
    expect(page.get_by_role("status")).to_contain_text("1 card,")
    audit(page)
    assert len(PdfReader(downloaded(page, "Proxies (PDF)", "button")).pages) == 2
    page.goto("/decks/mosh-pit/share/")
    tap(page, "Tabletop Simulator", "link")
    expect(page.locator("#unreachable")).to_contain_text("only this computer")
    audit(page)
    saved = json.loads(downloaded(page, "Download the saved object", "link").read_text())
    assert saved["ObjectStates"][1]["Nickname"] == "Kilnmouth"
