from playwright.sync_api import expect

from tests.browser.conftest import audit, forgive, tap
from tests.cards.sheets.test_files import ROWS, workbook
from tests.cards.test_plays_as import UNREAD
from tests.cards.views.test_card_form import picture


def attach(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "a/b", "buffer": data})


def test_a_player_types_a_box_in_and_fills_a_card_out(page):
    page.goto("/")
    tap(page, "Add your own cards", "link")
    tap(page, "Type names in")
    for card_type, names, button in (
        ("Venue", "8x Big Top", "Add these"),
        ("Being", "Owl", "Done"),
    ):
        page.get_by_text(card_type, exact=True).first.click()
        page.get_by_label("Names").fill(names)
        tap(page, button)
    tap(page, "Owl", "link")
    tap(page, "One more Owl")
    expect(page.get_by_label("Copies of Owl")).to_have_text("2")
    tap(page, "Edit card", "link")
    attach(page, "Picture", "owl.jpg", picture())
    page.get_by_label("Vibe").fill("4")
    page.get_by_label("Text", exact=True).fill("When this enters, drwa 2 cards.")
    expect(page.locator("#live-reading mark")).to_have_text("drwa")
    expect(page.locator("#live-face")).to_contain_text("4/?")
    expect(page.locator("#live-face img")).to_be_visible()
    tap(page, "Save")
    page.get_by_text("More filters").click()
    page.get_by_label("Search cards").fill("owned>1 vibe>=4")
    expect(page.locator("#found .card")).to_have_count(1)
    expect(page.locator("#found img")).to_have_js_property("naturalWidth", 800)
    tap(page, "Build a deck", "link")
    tap(page, "Create and check")
    page.get_by_label("Search cards").fill("t:venue")
    expect(page.locator("#found li")).to_have_count(1)
    tap(page, "Add Big Top")
    expect(page.locator("#status")).to_contain_text("1 card")


def test_a_designer_maps_a_column_imports_and_then_reads_the_errata(page):
    rows = [[cell.replace("Cost", "Price") for cell in row] for row in ROWS]
    page.goto("/new-set/")
    tap(page, "Import a spreadsheet")
    attach(page, "A file", "set.xlsx", workbook(Cards=rows))
    tap(page, "Preview")
    expect(page.locator("#preview")).to_contain_text("for lack of numbers")
    page.get_by_label("Price").select_option("Cost")
    expect(page.locator("#preview")).not_to_contain_text("for lack of numbers")
    tap(page, "Import")
    tap(page, "Import a sheet", "link")
    page.get_by_label("Or paste").fill("Name\tType\tPrice\nBass Drop\tParty Favor\t5")
    tap(page, "Preview")
    tap(page, "Import")
    tap(page, "revision 2", "link")
    tap(page, "Changed Bass Drop.", "link")
    expect(page.locator(".errata")).to_have_text("Bass Drop Cost 35")


def test_a_pile_survives_a_dropped_connection_and_a_double_tap_counts_it_once(page):
    page.goto("/new-set/")
    tap(page, "Type names in")
    page.get_by_text("Venue", exact=True).click()
    page.get_by_label("Names").fill("8x Big Top")
    page.context.set_offline(True)
    tap(page, "Add these")
    expect(page.get_by_role("alert")).to_contain_text("still here")
    page.context.set_offline(False)
    checks = []
    page.on("request", lambda request: request.method == "HEAD" and checks.append(request))
    page.get_by_role("button", name="Add these").evaluate("b => { b.click(); b.click() }")
    expect(page.get_by_label("Copies of Big Top")).to_have_text("8")
    assert len(checks) == 1
    page.goto("/collection/?q=owned")
    page.get_by_label("One more Big Top").evaluate("b => { b.click(); b.click() }")
    expect(page.locator("#total")).to_contain_text("10 copies of 1")
    page.route("**/count/", lambda route: route.fulfill(body="Log in to the Wi-Fi"))
    tap(page, "One more Big Top")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_label("Copies of Big Top")).to_have_text("10")
    page.unroute("**/count/")
    page.reload()
    page.context.set_offline(True)
    tap(page, "One more Big Top")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    forgive(page, "Error Code 200")
    forgive(page, "htmx:")
    forgive(page, "ERR_INTERNET_DISCONNECTED")


def test_a_designer_mends_a_gap_in_place(page):
    page.goto("/new-set/")
    tap(page, "Import a spreadsheet")
    page.get_by_label("Or paste").fill(f"Name,Type,Cost,Text\nHat,Instant,X+1 Red,{UNREAD}")
    tap(page, "Preview")
    tap(page, "Import")
    tap(page, "What bots cannot play yet", "link")
    page.get_by_label("Plays As of Hat").fill("Draw a card.")
    expect(page.locator(".gap")).to_contain_text("Reads as")
    tap(page, "Save Hat")
    expect(page.locator(".gap")).to_contain_text("Games use this Plays As")
    audit(page)
    page.reload()
    expect(page.locator("main")).to_contain_text("all text is simulated")
