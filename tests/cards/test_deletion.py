import pytest

from cards import collection
from cards.catalogue import Catalogue
from cards.edits import save_card
from cards.models import Card, CardSet, Holding, Picture, SearchEntry
from decks.events.models import Event
from decks.lists.reader import read_text
from decks.models import Deck, DeckVersion, VersionCard
from decks.writes import undo_steps


@pytest.fixture
def box(make_set):
    return make_set("Name,Type,Quantity\nTpyo,Gear,2\nTpyo Two,Gear,1", visibility="public")


@pytest.fixture
def card(box):
    return box.cards.get(name="Tpyo")


def route(card):
    return f"/api/v1/sets/{card.card_set_id}/cards/{card.pk}/"


def event_of(user, box, text, **fields):
    event = Event.objects.create(owner=user, name="Sunrise", sets=[box.pk], **fields)
    event.lists.create(content=text.encode())


def test_an_unused_card_goes_with_all_that_is_its_own(browser, api, make_deck, owner, box, card):
    make_deck("1 Tpyo Two", [box])
    event_of(owner, box, "1 Tpyo Two")
    save_card(card, {"Cost": "1"}, webp=b"picture")
    url = f"{card.get_absolute_url()}delete/"
    assert "Delete for good" in browser.get(url).text
    assert "Tpyo was deleted" in browser.post(url, follow=True).text
    for model in (Holding, Picture, SearchEntry):
        assert not model.objects.filter(card=card.pk).exists()
    box.refresh_from_db()
    assert Catalogue([box]).find("Tpyo") is None
    assert collection.totals_of(owner) == [("Rave Realm", 1, 1)]
    assert box.revisions.first().summary == "Deleted Tpyo."
    for number in (1, 2, 3):
        assert browser.get(f"/sets/{box.pk}/history/{number}/").status_code == 200
        assert api.get(f"/api/v1/sets/{box.pk}/revisions/{number}/").status_code == 200
    assert save_card(Card(card_set=box), {"Name": "Tpyo", "Type": "Venue"}).pk != card.pk


def test_the_api_deletes_only_when_its_owner_says_forever(api, api_as, stranger, card):
    assert api_as(stranger).delete(f"{route(card)}?forever=true").status_code == 403
    assert api.delete(f"{route(card)}?forever=perhaps").status_code == 400
    assert api.delete(route(card)).status_code == 204
    assert api.get(route(card)).json()["retired"]
    assert api.delete(f"{route(card)}?forever=true").status_code == 204
    assert api.get(route(card)).status_code == 404


def in_a_draft(deck, card):
    catalogue = Catalogue([CardSet.objects.get(pk=card.card_set_id)])
    return deck.store(read_text("1 Tpyo", catalogue), catalogue)


def in_an_undo_step(deck, card):
    before = in_a_draft(deck, card).contents
    deck.entries.all().delete()
    undo_steps.remember(Deck.objects.get(pk=deck.pk), before)


def in_a_version(deck, card):
    [version] = DeckVersion.objects.bulk_create([DeckVersion(deck=deck, number=3, stored={})])
    VersionCard.objects.create(version=version, card=card, face={})


DECK, EVENT = "your deck 'Sunrise'", "your event 'Sunrise'"
FIXED = {"Typo": "Tpyo"}
USES = [
    (DECK, in_a_draft),
    (DECK, lambda deck, card: deck.entries.create(name="TPYO", count=1)),
    (DECK, lambda deck, card: Deck.objects.filter(pk=deck.pk).update(banned=["Tpyo"])),
    (f"the undo history of {DECK}", in_an_undo_step),
    (f"version 3 of {DECK}", in_a_version),
    ("your deleted deck 'Sunrise'", lambda deck, card: in_a_draft(deck, card).discard()),
    (EVENT, lambda deck, card: event_of(deck.owner, card.card_set, "2x tpyo")),
    (EVENT, lambda deck, card: event_of(deck.owner, card.card_set, "", banned=["tpyo"])),
    (EVENT, lambda deck, card: event_of(deck.owner, card.card_set, "1 Typo", corrections=FIXED)),
]


@pytest.mark.parametrize(("said", "use"), USES)
def test_a_card_in_use_stays_and_says_what_uses_it(api, make_deck, box, card, said, use):
    use(make_deck("1 Tpyo Two", [box]), card)
    reply = api.delete(f"{route(card)}?forever=true")
    [error] = reply.json()["errors"]
    assert (reply.status_code, error["code"]) == (409, "card_in_use")
    assert f"Tpyo is used by {said}." in error["detail"]
    assert not api.get(route(card)).json()["retired"]


def test_other_peoples_decks_and_events_are_only_counted(browser, make_deck, stranger, box, card):
    decks = [make_deck("1 Tpyo", [box], owner=stranger) for _ in range(2)]
    event_of(stranger, box, "1 Tpyo")
    page = browser.post(f"{card.get_absolute_url()}delete/").text
    assert "2 decks of other people" in page
    assert "1 event of somebody else" in page
    secrets = ["Sunrise", "stranger", Event.objects.get().pk, *(deck.pk for deck in decks)]
    assert [each for each in secrets if each in page] == []
