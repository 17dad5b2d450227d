import html
import re

import pytest

from cards.edits import save_card
from cards.models import Card
from decks.models import Deck
from tests.examples import DECK_TEXT


def tap(browser, deck, *edit, **fields):
    url = f"/decks/{deck.pk}/edit/change/"
    return browser.post(url, {"edit": "\t".join(edit)} | fields, headers={"HX-Request": "true"})


def verdict(deck):
    return Deck.objects.get(pk=deck.pk).verdict()


def test_each_tap_is_saved_and_answered_with_the_verdict(browser, make_deck):
    deck = make_deck()
    assert (
        "39 cards: a deck needs exactly 40" in tap(browser, deck, "remove", "main", "Rewind").text
    )
    assert 'data-verdict="legal"' in tap(browser, deck, "add", "main", "Mist Fan").text
    deck.refresh_from_db()
    names = {entry.name for entry in deck.decklist().entries}
    assert (deck.revision, "Rewind" in names, "Mist Fan" in names) == (3, False, True)


def test_the_headliner_can_be_swapped(browser, make_deck):
    deck = make_deck()
    tap(browser, deck, "remove", "headliner", "DJ Moonbeam, First Light")
    tap(browser, deck, "add", "main", "DJ Undertow")
    assert verdict(deck).is_legal


def test_a_legendary_dj_can_be_marked_as_the_headliner(browser, make_deck):
    card = Card.objects.get(name="DJ Moonbeam, First Light")
    save_card(card, {"Type": "Being"})
    deck = make_deck()
    assert not verdict(deck).is_legal
    tap(browser, deck, "move", "headliner", card.name)
    assert verdict(deck).is_legal


def test_a_suggestion_is_accepted_in_one_tap(browser, make_deck):
    deck = make_deck(DECK_TEXT.replace("Glow Vendor", "Glow Vender"))
    assert "Use Glow Vendor" in browser.get(f"/decks/{deck.pk}/edit/").text
    tap(browser, deck, "correct", "Glow Vender", "Glow Vendor")
    assert verdict(deck).is_legal


@pytest.mark.parametrize(
    "edit", [("add", "main", "Nothing"), ("add", "moon", "Pin"), ("name", "x" * 101), ("",)]
)
def test_a_bad_edit_saves_nothing(browser, make_deck, edit):
    deck = make_deck()
    assert tap(browser, deck, *edit).status_code == 400
    assert Deck.objects.get(pk=deck.pk).revision == 1


def test_text_saved_from_a_stale_tab_is_refused_and_kept(browser, make_deck):
    deck = make_deck()
    tap(browser, deck, "remove", "main", "Rewind")
    page = browser.post(f"/decks/{deck.pk}/edit/text/", {"text": "3 Pin", "revision": 1})
    assert (page.status_code, "3 Pin" in page.text, verdict(deck).deck.total) == (409, True, 39)
    browser.post(f"/decks/{deck.pk}/edit/text/", {"text": "3 Pin", "revision": 2})
    assert verdict(deck).deck.total == 3


def test_a_list_over_the_limit_stays_in_the_form(browser):
    page = browser.post("/decks/new/", {"name": "A", "sets": ["examples"], "text": "10000 Pin"})
    assert (page.status_code, "9,999 copies" in page.text, "10000 Pin" in page.text) == (400, 1, 1)
    assert not Deck.objects.filter(name="A").exists()


def test_saving_changes_the_name_and_sets_and_names_stay_text(browser, make_deck):
    deck = make_deck("Headbanger")
    form = {"name": "<b>Loud</b>", "sets": ["examples", "neon-meadow"]}
    page = browser.post(f"/decks/{deck.pk}/edit/", form, follow=True).text
    assert ("&lt;b&gt;Loud" in page, "<b>Loud" in page) == (True, False)
    assert verdict(deck).deck.unknown == []


def test_a_deleted_deck_can_be_restored(browser, make_deck):
    deck = make_deck()
    browser.post(f"/decks/{deck.pk}/delete/")
    assert browser.get(deck.get_absolute_url()).status_code == 404
    assert browser.post(f"/decks/{deck.pk}/restore/", follow=True).status_code == 200


def test_only_a_deleted_deck_can_be_purged(browser, make_deck):
    deck = make_deck()
    assert browser.post(f"/decks/{deck.pk}/purge/").status_code == 404
    deck.discard()
    browser.post(f"/decks/{deck.pk}/purge/")
    assert not Deck.objects.filter(pk=deck.pk).exists()


def test_a_deck_follows_its_card_through_a_rename(make_deck):
    deck = make_deck()
    save_card(Card.objects.get(name="Glow Vendor"), {"Name": "Glow Merchant"})
    assert verdict(deck).is_legal
    assert "Glow Merchant" in [entry.name for entry in verdict(deck).deck.entries]


def test_a_deck_keeps_its_sets_when_the_defaults_change(make_deck, run, file_of):
    deck = make_deck()
    run("import_cards", file_of("Name,Type\nGlow Vendor,Gear"), "--set=newer", "--default")
    assert verdict(deck).is_legal


def test_an_older_tab_saves_only_what_was_changed_in_it(browser, make_deck):
    deck = make_deck()
    as_opened = {"name": "Sunrise", "description": "", "sets": ["examples"]}
    form = as_opened | {f"initial-{key}": value for key, value in as_opened.items()}
    url = f"/decks/{deck.pk}/edit/"
    assert all(f'name="{key}"' in browser.get(url).text for key in form)
    browser.post(url, form | {"description": "Early"})
    browser.post(url, form | {"name": "Sunset"})
    deck.refresh_from_db()
    assert (deck.name, deck.description) == ("Sunset", "Early")


def test_going_back_never_shows_an_old_verdict(browser, make_deck):
    url = make_deck().get_absolute_url()
    for path in ("/", "/decks/", url, f"{url}edit/", f"{url}matchups/", "/matchups/"):
        assert "no-store" in browser.get(path)["Cache-Control"]


def test_a_buttons_address_opened_on_its_own_explains_itself(browser):
    page = browser.get("/decks/mosh-pit/fork/")
    assert (page.status_code, "belongs to a button" in page.text) == (405, True)


def test_a_table_takes_each_card_found_that_it_lacks(browser, make_set):
    box = make_set("Name,Category,Pink,Blue\nA,DJ,1,1\nB,DJ,1,1\nC,MC,1,1")
    fields = {"name": "Box", "sets": box.pk, "text": "2 A"}
    browser.post(f"/decks/new/?set={box.pk}", fields)
    deck = Deck.objects.get(name="Box")
    assert 'value="each&#9;type=DJ"' in browser.get(f"/decks/{deck.pk}/edit/search/?type=DJ").text
    tap(browser, deck, "each", "type=DJ")
    assert list(deck.entries.values_list("name", "count")) == [("A", 2), ("B", 1)]


def test_without_javascript_a_tap_returns_to_its_search(browser, make_deck):
    url = f"/decks/{make_deck().pk}/edit/"
    assert f'action="{url}change/?q=mist"' in browser.get(f"{url}?q=mist").text
    reply = browser.post(f"{url}change/?q=mist", {"edit": "add\tmain\tMist Fan"})
    assert reply.url == f"{url}?q=mist#found"


def test_the_repair_page_applies_only_what_it_showed(browser, make_deck):
    deck = make_deck()
    url = f"/decks/{deck.pk}/edit/"

    def button(page):
        return {"edit": html.unescape(re.search('value="(repair.*?)"', page.text)[1])}

    tap(browser, deck, "remove", "Rewind")
    shown = button(browser.get(f"{url}repair/"))
    tap(browser, deck, "remove", "Glow Vendor")
    page = browser.post(f"{url}change/", shown, follow=True)
    assert ("Nothing was changed" in page.text, verdict(deck).deck.total) == (True, 38)
    browser.post(f"{url}change/", button(page))
    assert verdict(deck).is_legal


def test_the_type_menu_finds_every_kind_of_drop(browser, make_set, make_deck):
    kinds = ("Party Favor", "Instant", "Equipment", "Gear", "Being")
    box = make_set("Name,Type\n" + "\n".join(f"A {kind},{kind}" for kind in kinds))
    page = browser.get(f"/decks/{make_deck('', sets=[box]).pk}/edit/search/?type=Drop").text
    assert re.findall('data-name="A (.*?)"', page) == list(kinds[:3])
