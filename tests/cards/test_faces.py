import html
import io
import re

import pytest
from PIL import Image

from cards.edits import save_card
from cards.models import Card
from cards.printing import images


@pytest.fixture
def card(make_set):
    sheet = "Name,Type,Cost,Vibe,Stamina,Crew,Text\nOwl & Co,Being,2 Red,3,4,1,Rush."
    return make_set(sheet, visibility="unlisted").cards.get()


def route(card):
    return f"/api/v1/sets/{card.card_set_id}/cards/{card.pk}/"


def preview(client, card):
    page = client.get(card.get_absolute_url()).text
    found = re.findall(r'property="og:([\w:]+)" content="([^"]*)"', page)
    return {name: html.unescape(value) for name, value in found}


def test_a_chat_fetches_a_face_with_no_token_at_the_sites_own_address(card, client, settings):
    settings.SITE_URL = "https://decks.example.org"
    url = client.get(route(card)).json()["face"]
    assert url == f"https://decks.example.org{route(card)}face/"
    reply = client.get(f"{url}?v=2", headers={"Accept": "image/*"})
    image = Image.open(io.BytesIO(reply.content))
    assert (reply["Content-Type"], image.format, image.size) == ("image/png", "PNG", (630, 880))
    assert (image.getpixel((0, 0))[3], image.getpixel((315, 0))[3]) == (0, 255)
    assert client.head(url)["Content-Length"] == str(len(reply.content))


def test_a_face_is_drawn_once_until_it_changes_and_closes_with_its_set(card, client, monkeypatch):
    url = f"{route(card)}face/"
    first = client.get(url)
    kept = {"If-None-Match": first["ETag"]}
    save_card(card, {"Plays As": "Stomp."})
    with monkeypatch.context() as patch:
        patch.delattr(images, "face_image")
        assert client.get(url).content == first.content
        assert client.get(url, headers=kept).status_code == 304
    save_card(card, {"Vibe": "9"})
    assert client.get(url, headers=kept).content not in (b"", first.content)
    card.card_set.change(visibility="private")
    assert client.get(url, headers=kept).status_code == 404


def test_a_link_shows_the_card_and_errata_change_its_images_address(card, client, browser):
    before = preview(client, card)
    assert before["title"] == "Owl & Co"
    assert before["description"] == "Being · Cost 2 Red · 3/4, Crew 1 · Rush."
    client.logout()
    assert client.get(before["image"]).content == client.get(f"{route(card)}face/").content
    save_card(card, {"Vibe": "9"})
    assert preview(client, card)["image"] != before["image"]


def test_a_private_card_has_no_preview_and_is_under_no_other_set(card, browser):
    card.card_set.change(visibility="private")
    assert preview(browser, card) == {}
    other = Card.objects.filter(card_set="examples").first()
    assert browser.get(f"/cards/{card.card_set_id}/{other.pk}/face.png").status_code == 404


def test_a_decks_cards_have_faces_for_whoever_may_open_their_set(card, make_deck, api, client):
    card.card_set.change(visibility="private")
    url = f"/api/v1/decks/{make_deck('1 Owl & Co', [card.card_set], visibility='public').pk}/cards/"
    faces = [each.get(url).json()["cards"][0]["face"] for each in (api, client)]
    assert faces == [f"http://testserver{route(card)}face/", None]
