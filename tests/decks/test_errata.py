"""What becomes of a deck when its set changes or is closed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cards.edits import save_card
from cards.models import Card, CardSet
from decks.models import Deck
from ravebuilder.accounts.guests import remove_absent_guests
from ravebuilder.accounts.models import User
from tests.examples import DECK_TEXT


@pytest.fixture
def box(make_set, stranger):
    """Somebody else's."""
    return make_set(owner=stranger, visibility="public")


@pytest.fixture
def deck(make_deck, box):
    return make_deck(sets=[box])


def change(box, name, retired=None, **cells):
    save_card(box.cards.get(name=name), cells, retired=retired)


def verdict(deck):
    return Deck.objects.get(pk=deck.pk).verdict(deck.owner)


def costs(deck):
    return {card.name: card.cost for card, _ in verdict(deck).deck.known}


def tap(browser, deck, *edit):
    return browser.post(f"/decks/{deck.pk}/edit/change/", {"edit": "\t".join(edit)}).status_code


def test_a_draft_that_became_illegal_says_why(browser, box, deck):
    change(box, "Glow Vendor", Type="Gear")
    change(box, "Glow Vendor", Name="Glow Stall")
    change(box, "Pin", Cost="9")  # which it does not hold
    page = browser.get(deck.get_absolute_url())
    [erratum] = page.context["shown"].errata
    assert [tuple(vars(each).values()) for each in erratum.differences] == [
        ("Name", "Glow Vendor", "Glow Stall"),
        ("Type", "Being", "Gear"),
    ]
    assert ("9 Beings" in page.text, "<del>Being</del><ins>Gear</ins>" in page.text) == (True, True)


def test_a_retired_card_stays_in_the_deck_with_a_warning(box, deck):
    change(box, "Rewind", retired=True)
    assert verdict(deck).is_legal
    assert [(w.code, w.cards) for w in verdict(deck).warnings] == [("retired_card", ("Rewind",))]


def test_two_cards_can_swap_names_under_a_deck(box, deck):
    for old, new in (("Rewind", "x"), ("Mist Fan", "Rewind"), ("x", "Mist Fan")):
        change(box, old, Name=new)
    assert (costs(deck)["Mist Fan"], "Rewind" in costs(deck)) == (2, False)


def test_a_list_with_an_old_name_is_offered_the_new_one(api, box):
    change(box, "Rewind", Name="Spinback")
    reply = api.post("/api/v1/validate/", {"text": DECK_TEXT, "sets": [box.pk]}).json()
    assert (reply["verdict"], reply["problems"][0]["suggestions"]) == ("unverified", ["Spinback"])


@pytest.mark.parametrize("closing", [{"withdrawn": True}, {"visibility": "private"}])
def test_a_deck_keeps_its_cards_as_they_were_when_their_set_was_closed(
    browser, api, box, deck, closing
):
    change(box, "Rewind", Cost="5")
    box.change(**closing)
    change(box, "Rewind", Cost="7", Name="Secret Plan")
    assert (verdict(deck).is_legal, costs(deck)["Rewind"]) == (True, 5)
    assert api.post("/api/v1/matchups/", {"decks": [deck.pk] * 2, "games": 1}).status_code == 202

    assert [tap(browser, deck, verb, "main", "Rewind") for verb in ("remove", "add")] == [302] * 2
    assert tap(browser, deck, "add", "main", "Mist Fan") == 400
    typed = {"revision": 3, "text": DECK_TEXT + "mist fan\nMist Fon", "sets": [box.pk]}
    seen = [api.patch(f"/api/v1/decks/{deck.pk}/", typed)]
    rewind, other = (box.cards.get(name=name).pk for name in ("Secret Plan", "Mist Fan"))
    seen += [browser.get(f"/decks/{deck.pk}/{page}") for page in ("", "edit/", f"cards/{rewind}/")]
    for reply in seen:
        assert "Rewind" in reply.text
        assert not [name for name in ("Secret Plan", "Mist Fan", "Sticker") if name in reply.text]
    assert browser.get(f"/decks/{deck.pk}/cards/{other}/").status_code == 404

    box.change(withdrawn=False, visibility="public")
    assert costs(deck)["Secret Plan"] == 7


def test_a_name_that_the_set_gained_before_it_was_closed_is_kept_too(make_deck, box):
    deck = make_deck("Late Entry\nLater Still", sets=[box])
    save_card(Card(card_set=box), {"Name": "Late Entry", "Type": "Gear"})
    box.change(withdrawn=True)
    save_card(Card(card_set=box), {"Name": "Later Still", "Type": "Gear"})
    assert list(costs(deck)) == ["Late Entry"]


def test_a_shared_deck_shows_only_its_own_cards_of_a_private_set(
    client, api_as, make_deck, box, owner
):
    box.change(visibility="private")
    deck = make_deck(DECK_TEXT + "Mist Fon", sets=[box], owner=box.owner, visibility="public")
    api = api_as(owner)
    fork = Deck.objects.get(pk=api.post(f"/api/v1/decks/{deck.pk}/fork/").json()["id"])
    change(box, "Rewind", Cost="7")
    seen = [client.get(deck.get_absolute_url()), api.get(f"/api/v1/decks/{deck.pk}/")]
    assert [box.pk in reply.text for reply in seen] == [False, False]
    seen += [api.post("/api/v1/matchups/", {"decks": [deck.pk] * 2})]
    assert [("Mist Fon" in r.text, "Mist Fan" in r.text) for r in seen] == [(True, False)] * 3
    assert (costs(deck)["Rewind"], costs(fork)["Rewind"]) == (7, 2)


def test_a_set_that_a_deck_uses_cannot_be_deleted(client, box, deck, make_set):
    unused = make_set(owner=box.owner)
    client.force_login(box.owner)
    for each in (box, unused):
        assert client.post(f"/sets/{each.pk}/delete/").status_code == 400
        client.post(f"/sets/{each.pk}/withdraw/")
        client.post(f"/sets/{each.pk}/delete/")
    assert list(CardSet.objects.filter(owner=box.owner)) == [box]


def test_other_peoples_decks_outlive_the_guest_who_made_their_set(box, deck, make_deck, make_set):
    make_deck(owner=box.owner, sets=[make_set(owner=box.owner), box])
    long_ago = timezone.now() - timedelta(days=91)
    User.objects.filter(pk=box.owner_id).update(is_guest=True, last_seen=long_ago)
    remove_absent_guests()
    [left] = CardSet.objects.filter(name="Shoebox")
    assert (verdict(deck).is_legal, left.is_open_to(None), left.cards.count()) == (True, False, 29)


def test_another_set_that_holds_a_name_is_added_in_one_tap(browser, make_deck, make_set):
    own = make_set("Name,Type\nHush Money,Gear")
    deck = make_deck("Hush Money")
    assert "Use the set Shoebox too" in browser.get(f"/decks/{deck.pk}/edit/").text
    tap(browser, deck, "set", own.pk)
    assert list(costs(deck)) == ["Hush Money"]
