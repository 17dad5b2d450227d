"""The expected format is that of Tabletop Simulator's Knowledge Base."""

import io
from collections import Counter
from zipfile import ZipFile

import pytest
from django.test import Client
from PIL import Image, ImageChops, ImageStat

from cards.deletion import delete_card
from cards.edits import save_card
from cards.models import Picture
from cards.picture_hiding import hide_picture
from cards.printing import card_sheets
from cards.printing.card_sheets import sheets_of
from cards.printing.images import back_image, face_image
from decks.exports import tabletop
from decks.models import Deck
from decks.writes import edits, versions
from ravebuilder.accounts.models import Token
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.web.links import reach_of
from tests.cards.test_whole_pictures import photo

SHEET = """Name,Type,Cost,Vibe,Stamina,Crew,Text
Star,Headliner,2 Red,4,4,1,Rush.
[b]Peg,Gear,1,,,,[Tap]: add 1 Energy. [ff0000]
Rope,Gear,2,,,,"""
LIST = "1 Star\n2 [b]Peg\n1 Rope\n1 Mystery Guest"
WIDTH, HEIGHT = 63, 88


@pytest.fixture(autouse=True)
def small_cards(monkeypatch):
    monkeypatch.setattr(card_sheets, "CARD_WIDTH", WIDTH)
    monkeypatch.setattr(card_sheets, "cached_file", lambda digest, draw: draw())


@pytest.fixture
def box(make_set):
    return make_set(SHEET)


@pytest.fixture
def deck(make_deck, box):
    return make_deck(LIST, [box])


def piles(client, deck_id, query=""):
    return client.get(f"/decks/{deck_id}/export/?as=tts{query}").json()["ObjectStates"]


def fetch(url):
    """As the program does: with no cookie."""
    return Client().get(url)


def sheet_of(card):
    return card["CustomDeck"][str(card["CardID"] // 100)]


def cut_out(card):
    sheet = sheet_of(card)
    image = Image.open(io.BytesIO(fetch(sheet["FaceURL"]).content))
    assert (image.mode, image.size) == (
        "RGB",
        (sheet["NumWidth"] * WIDTH, sheet["NumHeight"] * HEIGHT),
    )
    row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
    return image.crop((column * WIDTH, row * HEIGHT, (column + 1) * WIDTH, (row + 1) * HEIGHT))


def is_like(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 6


def is_red(card):
    return is_like(cut_out(card), Image.new("RGB", (WIDTH, HEIGHT), "red"))


def test_each_card_has_its_name_its_text_and_its_place_on_a_sheet(browser, deck, box):
    main, star = piles(browser, deck.pk)
    cards = main["ContainedObjects"]
    assert (main["Name"], main["Transform"]["rotZ"]) == ("DeckCustom", 180)
    assert (star["Name"], star["Transform"]["rotZ"]) == ("Card", 0)
    assert main["Transform"]["posX"] != star["Transform"]["posX"]
    assert main["DeckIDs"] == [each["CardID"] for each in cards] == [100, 100, 101, 102]
    assert [each["Nickname"] for each in cards] == ["(b)Peg", "(b)Peg", "Rope", "Mystery Guest"]
    assert cards[0]["Description"] == "Gear\nCost 1\n[Tap]: add 1 Energy. (ff0000)"
    assert star["Description"] == "Headliner\nCost 2 Red\n4/4, Crew 1\nRush."
    faces = [face_image(each, WIDTH) for each in (*box.cards.all(), "Mystery Guest")]
    for place, card in enumerate([star, *cards[1:]]):
        shown = cut_out(card)
        assert [is_like(shown, face) for face in faces] == [n == place for n in range(4)]
    back = Image.open(io.BytesIO(fetch(sheet_of(star)["BackURL"]).content))
    last = sheet_of(star)["NumWidth"] * sheet_of(star)["NumHeight"] - 1
    assert is_like(cut_out(star | {"CardID": 100 + last}), back)
    assert is_like(back, back_image(RAVE_REALM, WIDTH))


def test_every_starter_is_whole_with_its_headliner_or_battle_deck_apart(client, db):
    for starter in Deck.objects.starters():
        decklist, objects = starter.decklist(), piles(client, starter.pk)
        found = [
            Counter(card["Nickname"] for card in pile.get("ContainedObjects", [pile]))
            for pile in objects
        ]
        apart = Counter({e.name: e.count for e in decklist.entries if e.zone is not Zone.MAIN})
        assert found == [each for each in (decklist.copies() - apart, apart) if each]
        for pile in objects:
            assert {*pile["CustomDeck"]} == {
                str(n // 100) for n in pile.get("DeckIDs", [pile.get("CardID")])
            }


def test_sheets_of_any_number_of_cards_are_within_the_limits(monkeypatch):
    monkeypatch.undo()
    for count in range(1, 100):
        sheets = sheets_of(RAVE_REALM, ["Owl"] * count)
        assert sum(len(each.cards) for each in sheets) == count
        for each in sheets:
            assert 2 <= each.across <= 10
            assert 2 <= each.down <= 7
            assert len(each.cards) < each.across * each.down  # the last place is the hidden card's
            assert max(each.across, each.down * 88 / 63) * card_sheets.CARD_WIDTH <= 4096


def test_a_private_decks_addresses_last_until_its_owner_revokes_them(deck, api, api_as, stranger):
    def address():
        objects = api.get(f"/api/v1/decks/{deck.pk}/export/?as=tts").json()["ObjectStates"]
        return sheet_of(objects[1])["FaceURL"]

    first, route = address(), f"/api/v1/decks/{deck.pk}/sheets/"
    assert (address(), deck.pk in first) == (first, False)
    assert api_as(stranger).delete(route).status_code == 404
    assert fetch(first).status_code == 200
    assert api.delete(route).status_code == 204
    assert [fetch(each).status_code for each in (address(), first)] == [200, 404]


def test_the_page_warns_before_any_address_is_made(browser, deck, settings):
    page = browser.get(f"/decks/{deck.pk}/tabletop/").text
    warnings = ("This deck is private", "<b>Shoebox</b>", "will see blank cards")
    assert max(map(page.index, warnings)) < page.index("as=tts")
    assert not deck.tabletop_sheets.exists()
    settings.SITE_URL = "https://decks.example.org"
    assert not any(each in browser.get("/decks/mosh-pit/tabletop/").text for each in warnings)
    assert sheet_of(piles(browser, deck.pk)[1])["FaceURL"].startswith(settings.SITE_URL)


def test_an_old_object_keeps_its_cards_and_a_changed_card_gets_a_new_address(browser, deck, box):
    rope = piles(browser, deck.pk)[0]["ContainedObjects"][2]
    before = cut_out(rope)
    edits.change_count(deck, "[b]Peg", Zone.MAIN, -2)
    assert is_like(cut_out(rope), before)
    old = sheet_of(piles(browser, deck.pk)[1])["FaceURL"]
    save_card(box.cards.get(name="Rope"), {"Cost": "3"})
    assert sheet_of(piles(browser, deck.pk)[1])["FaceURL"] != old


def test_a_visitors_object_keeps_a_private_card_as_it_was_exported(deck, box):
    edits.revise(deck, visibility="unlisted")
    card = save_card(box.cards.get(name="Rope"), {}, webp=photo(), whole=True)
    url = sheet_of(piles(Client(), deck.pk)[1])["FaceURL"]
    exported = fetch(url).content
    edits.change_count(deck, "Rope", Zone.MAIN, -1)
    assert fetch(url).content == exported
    save_card(card, {"Text": "A secret."}, whole=True)
    edits.change_count(deck, "Mystery Guest", Zone.MAIN, -1)
    assert fetch(url).content == exported


@pytest.mark.parametrize("remove", [delete_card, lambda card: card.card_set.hide()])
def test_a_card_that_left_the_deck_goes_when_it_is_deleted_or_hidden(deck, box, remove):
    edits.revise(deck, visibility="unlisted")
    rope = piles(Client(), deck.pk)[0]["ContainedObjects"][2]
    edits.change_count(deck, "Rope", Zone.MAIN, -1)
    deck.steps.all().delete()  # a card in the undo history cannot be deleted
    remove(box.cards.get(name="Rope"))
    assert is_like(cut_out(rope), face_image(tabletop.GONE, WIDTH))


def test_a_read_only_token_gives_nothing_private_an_address(deck, api):
    Token.objects.update(read_only=True)
    reply = api.get(f"/api/v1/decks/{deck.pk}/export/?as=tts")
    assert (reply.status_code, "read_only_token" in reply.text) == (403, True)
    assert not deck.tabletop_sheets.exists()
    assert api.get("/api/v1/decks/mosh-pit/export/?as=tts").status_code == 200


def test_the_pages_say_when_pictures_are_left_out(browser, make_set, make_deck):
    deck = make_deck(sets=[make_set()], visibility="unlisted")
    versions.publish(deck)
    for page in (f"/decks/{deck.pk}/tabletop/", f"/decks/{deck.pk}/share/"):
        assert "are left out" in Client().get(page).text
        assert "are left out" not in browser.get(page).text
        assert "A version has no pictures" in browser.get(f"{page}?version=1").text
    edits.revise(deck, visibility="private")
    pages = (browser.get(f"/decks/{deck.pk}/tabletop/{query}") for query in ("", "?version=1"))
    assert ["their pictures" in each.text for each in pages] == [True, False]


def test_only_the_owners_sheets_have_a_private_sets_pictures(browser, deck, box):
    star = save_card(box.cards.get(name="Star"), {}, webp=photo(), whole=True)
    edits.revise(deck, visibility="public")
    mine, theirs = (piles(each, deck.pk)[1] for each in (browser, Client()))
    assert (is_red(mine), is_red(theirs)) == (True, False)
    edits.revise(deck, visibility="private")
    assert (is_red(mine), fetch(sheet_of(theirs)["FaceURL"]).status_code) == (True, 404)
    hide_picture(Picture.objects.get(pk=star.pk))
    assert not is_red(mine)


def test_no_address_shows_what_is_hidden_or_deleted(browser, deck, box):
    save_card(box.cards.get(name="Star"), {}, webp=photo(), whole=True)
    star = piles(browser, deck.pk)[1]
    box.hide()
    assert not is_red(star)
    assert piles(browser, deck.pk)[1]["Nickname"].startswith("Hidden card")
    for close, reopen in ((deck.discard, deck.restore), (deck.hide, deck.unhide)):
        close()
        assert fetch(sheet_of(star)["FaceURL"]).status_code == 404
        assert browser.get(f"/decks/{deck.pk}/export/?as=tts").status_code in (400, 404)
        reopen()
        assert fetch(sheet_of(star)["FaceURL"]).status_code == 200


def test_a_version_keeps_its_cards_as_they_were_published(browser, make_set, make_deck):
    box = make_set()
    deck = make_deck(sets=[box])
    versions.publish(deck)
    star = piles(browser, deck.pk, "&version=1")[1]
    save_card(box.cards.get(name=star["Nickname"]), {"Text": "Guard."})
    assert piles(browser, deck.pk, "&version=1")[1] == star
    assert fetch(sheet_of(star)["FaceURL"]).status_code == 200


def test_only_the_latest_sheets_are_kept(browser, deck, box, monkeypatch):
    monkeypatch.setattr(tabletop, "MOST_SHEETS_KEPT", 2)
    urls = []
    for cost in "3435":
        save_card(box.cards.get(name="Rope"), {"Cost": cost})
        urls.append(sheet_of(piles(browser, deck.pk)[1])["FaceURL"])
    assert [fetch(url).status_code for url in urls] == [200, 404, 200, 200]


def test_the_files_have_every_copy_and_make_no_address(browser, deck):
    archive = ZipFile(io.BytesIO(browser.get(f"/decks/{deck.pk}/export/?as=sheets").content))
    assert {name: Image.open(archive.open(name)).size for name in archive.namelist()} == {
        "deck-1-width-3-height-2-number-4.jpg": (3 * WIDTH, 2 * HEIGHT),
        "headliner-1-one-card.jpg": (WIDTH, HEIGHT),
        "back.jpg": (WIDTH, HEIGHT),
    }
    assert not deck.tabletop_sheets.exists()


@pytest.mark.parametrize(("text", "words"), [("", "no cards"), ("90 Rope\n" * 5, "has 450")])
def test_an_empty_or_a_huge_deck_is_refused(browser, make_deck, box, text, words):
    reply = browser.get(f"/decks/{make_deck(text, [box]).pk}/export/?as=tts")
    assert (reply.status_code, words in reply.text) == (400, True)


@pytest.mark.parametrize("last", [0, 1])
def test_no_page_offers_a_file_of_over_360_cards(browser, make_deck, box, last):
    deck = make_deck("90 Rope\n" * 4 + "1 Star" * last, [box])
    pages = "".join(browser.get(f"/decks/{deck.pk}/{each}/").text for each in ("tabletop", "share"))
    assert [f"as={kind}" in pages for kind in ("tts", "sheets", "pdf")] == [not last] * 3


def test_how_far_an_address_reaches():
    hosts = {
        "computer": ["127.0.0.1:8000", "localhost", "[::1]:8000", "0.0.0.0", "a.localhost"],
        "network": ["192.168.1.5", "10.0.0.2", "100.64.0.1", "[fd00::1]", "den", "den.local"],
        "internet": ["decks.example.org", "93.184.216.34:8000", "home.example.org"],
    }
    for reach, some in hosts.items():
        assert [reach_of(f"http://{host}/") for host in some] == [reach] * len(some)
