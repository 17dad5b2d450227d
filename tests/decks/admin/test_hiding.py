import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.edits import save_card
from cards.models import CardSet, HiddenPicture, Picture
from cards.pictures import as_webp
from decks.events.models import Event
from decks.matchups.queue.submission import queue_matchup
from decks.models import Deck
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone
from tests.decks.admin.conftest import drawing
from tests.decks.views.test_leaks import everything, words_in

SHEET = "Name,Type,Cost,Text,Flavour,Subtypes\nXyzzy Card,Gear,1,Xyzzy text,Xyzzy joke,Xyzzy"


@pytest.fixture
def box(make_set):
    return make_set(SHEET, name="Xyzzy Set", visibility="public")


@pytest.fixture
def deck(box, make_deck, catalogue):
    """Public and published, with a card of the box."""
    deck = make_deck(sets=[box, *catalogue.sets], visibility="public")
    edits.change_count(deck, "Rewind", Zone.MAIN, -1)
    deck = edits.change_count(deck, "Xyzzy Card", Zone.MAIN, 1)
    versions.publish(deck)
    return deck


def matchup(user, deck):
    rival = Deck.objects.get(pk="mosh-pit")
    return queue_matchup(user, [deck, rival], games=2, visibility="public")


def test_a_hidden_deck_and_set_are_read_at_no_address(
    client, api_as, press, owner, stranger, box, deck
):
    fork = edits.revise(deck.fork(stranger), visibility="public")
    versions.publish(fork)
    save_card(box.cards.get(), {"Text": "Xyzzy erratum"})
    study = matchup(stranger, edits.revise(deck, name="Xyzzy Deck"))
    shared = matchup(owner, fork).get_absolute_url()
    client.force_login(stranger)
    routes = [shared, "/matchups/", f"/api/v1/decks/{fork.pk}/", f"/decks/{fork.pk}/versions/1/"]
    assert all("Xyzzy" in client.get(each).text for each in routes[1:])
    assert client.get(shared).status_code == 200

    press(deck, "hide")
    press(box, "hide")

    replies = dict(everything(client, api_as(stranger), (box, [deck, fork], study)))
    assert [path for path, reply in replies.items() if "Xyzzy" in words_in(reply)] == []
    assert sum("Hidden card" in words_in(reply) for reply in replies.values()) > 15
    assert client.get(shared).status_code == 404


def test_showing_a_set_again_gives_its_cards_back_to_a_deck_that_was_edited(
    client, press, stranger, box, deck
):
    fork = deck.fork(stranger)
    press(box, "hide")
    assert "Xyzzy" not in client.get(deck.get_absolute_url()).text
    assert edits.revise(fork, name="Mine").verdict(stranger).is_legal
    press(box, "unhide")
    assert "Xyzzy Card" in Deck.objects.get(pk=fork.pk).decklist(stranger).copies()


@pytest.mark.parametrize("kind", ["deck", "set"])
def test_its_owner_is_told_and_cannot_share_it_until_it_is_shown_again(
    browser, api, api_as, press, box, deck, kind
):
    row = deck if kind == "deck" else box
    url = f"/api/v1/{kind}s/{row.pk}/"
    press(row, "hide")
    page = browser.get(row.get_absolute_url()).text
    assert f"A moderator has hidden this {kind}" in page
    assert "Xyzzy Card" in page
    now = api.get(url).json()
    assert now["hidden"]
    for visibility in ("public", "unlisted"):
        revision = {"revision": now["revision"]} if kind == "deck" else {}
        refused = api.patch(url, {"visibility": visibility} | revision)
        assert (refused.status_code, "A moderator has hidden" in refused.text) == (400, True)
    assert api_as(None).get(url).status_code == 404
    press(row, "unhide")
    assert api_as(None).get(url).json()["visibility"] == "public"


def test_a_copy_of_a_hidden_deck_is_hidden(browser, press, deck):
    press(deck, "hide")
    browser.post(f"/decks/{deck.pk}/fork/")
    assert Deck.objects.get(forked_from=deck).is_hidden


def test_deleting_spares_other_peoples_decks_and_events(client, press, stranger, box, deck):
    fork = deck.fork(stranger)
    version = versions.publish(fork)
    event = Event.objects.create(owner=stranger, sets=[box.pk])
    press(deck, "delete")
    press(box, "delete")
    client.force_login(stranger)
    for each in (fork, version, event):
        page = client.get(each.get_absolute_url())
        assert (page.status_code, "Xyzzy" in page.text) == (200, False)
    assert not Deck.objects.filter(pk=deck.pk).exists()
    assert CardSet.objects.get(pk=box.pk).owner is None


def test_a_set_that_no_deck_uses_is_deleted_whole_after_a_question(staff, press, box):
    assert "for good" in staff.post(f"/admin/cards/cardset/{box.pk}/do/delete/").text
    assert CardSet.objects.get(pk=box.pk).is_shared
    press(box, "delete")
    assert not CardSet.objects.filter(pk=box.pk).exists()


@pytest.mark.parametrize("button", ["hide", "delete"])
def test_what_is_bundled_stays(press, button):
    for row in (Deck.objects.get(pk="mosh-pit"), CardSet.objects.get(pk="neon-meadow")):
        assert "does not apply" in press(row, button)


@pytest.mark.parametrize(("button", "comes_back"), [("hide", 2), ("delete", 0)])
def test_a_picture_leaves_every_card_and_cannot_be_sent_again(
    browser, press, make_set, box, button, comes_back
):
    webp = as_webp(drawing())
    card, _ = (save_card(each.cards.get(), {}, webp=webp) for each in (box, make_set(SHEET)))
    press(Picture.objects.get(pk=card.pk), button)
    assert not Picture.objects.exists()
    assert "taken the picture off Xyzzy Card" in browser.get(box.get_absolute_url()).text

    for data in (drawing(), webp, drawing((450, 300))):
        form = {"picture": SimpleUploadedFile("a.png", data), "name": card.name, "type": "Gear"}
        page = browser.post(f"{card.get_absolute_url()}edit/", form)
        assert "A moderator has hidden this picture" in page.text
        assert "Choose the picture again" not in page.text
    assert not Picture.objects.exists()
    HiddenPicture.refuse_copy(as_webp(drawing(turn=180)))

    press(HiddenPicture.objects.first(), "unhide")
    assert (Picture.objects.count(), HiddenPicture.objects.count()) == (comes_back, 0)


def test_what_is_hidden_is_not_called_private(client, owner, box, deck):
    box.hide()
    deck.hide()
    client.force_login(owner)
    for each in (box, deck):
        assert "Rave Realm · hidden" in " ".join(client.get(each.get_absolute_url()).text.split())
    assert "Hidden by a moderator" in client.get("/sets/").text


def test_trying_to_share_a_hidden_set_keeps_what_was_typed(client, owner, box):
    box.hide()
    client.force_login(owner)
    typed = {"name": box.name, "description": "Cleaned up", "visibility": "public"}
    refused = client.post(f"/sets/{box.pk}/settings/", typed)
    assert (refused.status_code, "Cleaned up" in refused.text) == (400, True)
