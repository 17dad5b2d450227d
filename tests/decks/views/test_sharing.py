import io
import re

import pytest
from PIL import Image

from decks.models import Deck
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone

SHEET = "Name,Type\nSecret Sauce,Gear\nHidden Gem,Gear\nNever Played,Gear"


def test_sharing_says_first_which_private_cards_it_shows(
    browser, api, make_deck, make_set, catalogue
):
    deck = make_deck(sets=[make_set(SHEET), *catalogue.sets])
    edits.change_count(deck, "Rewind", Zone.MAIN, -1)
    versions.publish(edits.change_count(deck, "Hidden Gem", Zone.MAIN, 1))
    edits.change_count(deck, "Hidden Gem", Zone.MAIN, -1)
    url = f"/decks/{deck.pk}/share/"
    told = re.search(r'name="told" value="(\w+)"', browser.get(url).text)[1]
    edits.change_count(deck, "Secret Sauce", Zone.MAIN, 1)

    page = browser.post(url, {"visibility": "public", "told": told})
    assert (page.status_code, Deck.objects.get(pk=deck.pk).visibility) == (400, "private")
    assert "From Shoebox: Hidden Gem; Secret Sauce</li>" in page.text
    private = api.get(f"/api/v1/decks/{deck.pk}/").json()["private_cards"]
    assert private == ["Hidden Gem", "Secret Sauce"]

    told = re.search(r'name="told" value="(\w+)"', page.text)[1]
    browser.post(url, {"visibility": "public", "told": told})
    assert Deck.objects.get(pk=deck.pk).visibility == "public"
    assert "any private card that you add" in browser.get(f"/decks/{deck.pk}/edit/").text


def test_a_link_has_a_picture_and_uses_the_sites_address(client, make_deck, settings):
    settings.SITE_URL = "https://decks.example.org"
    deck = make_deck(visibility="unlisted", name='"><b>Loud')
    page = client.get(deck.get_absolute_url()).text
    assert 'og:title" content="&quot;&gt;&lt;b&gt;Loud"' in page
    assert "noindex" in page
    path = re.search(r'og:image" content="https://decks.example.org([^"]+)', page)[1]
    assert Image.open(io.BytesIO(client.get(path).content)).size == (1200, 630)
    share = client.get(f"/decks/{deck.pk}/share/").text
    assert f'value="https://decks.example.org/decks/{deck.pk}/"' in share


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", {"Dawn", "Dusk", "Table"}),
        ("format=battle-table", {"Table"}),
        ("q=daw", {"Dawn"}),
        ("author=STRANGER", {"Dusk"}),
        ("card=glow vend", {"Dawn"}),
        ("card=undertow", {"Dusk"}),
        ("headliner=moonbeam", {"Dawn"}),
        ("headliner=glow vendor", set()),
        ("card=secret sauce", {"Dusk"}),
        ("card=undertow&author=owner", set()),
    ],
)
def test_the_public_browser(client, api_as, make_deck, make_set, catalogue, stranger, query, found):
    sets = [make_set(SHEET, owner=stranger), *catalogue.sets]
    make_deck(name="Dawn", visibility="public")
    make_deck("DJ Undertow\nSecret Sauce", sets, name="Dusk", visibility="public", owner=stranger)
    make_deck("", name="Table", visibility="public", format="battle-table")
    make_deck(name="Dawn, hidden", visibility="unlisted")
    page = client.get(f"/decks/public/?{query}").context["decks"]
    assert {shown.deck.name for shown in page if shown.deck.owner} == found
    listed = api_as(None).get(f"/api/v1/decks/?starter=false&{query}").json()["results"]
    assert {deck["name"] for deck in listed} == found


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_a_forks_credit_gives_no_link_away(
    client, api_as, make_deck, stranger, owner, viewer, visibility
):
    original = make_deck(visibility="unlisted", name="Original")
    fork = edits.revise(original.fork(stranger, "Mine"), visibility="public")
    edits.revise(original, visibility=visibility)
    told = (
        visibility == "public" or viewer == owner or (viewer, visibility) == (stranger, "unlisted")
    )
    for reply in (
        client.get(fork.get_absolute_url()),
        api_as(viewer).get(f"/api/v1/decks/{fork.pk}/"),
    ):
        assert (original.pk in reply.text, "Original" in reply.text) == (told, told)
