import pytest

from cards.collection import set_counts
from cards.edits import save_card
from cards.models import Card, CardSet
from decks.models import Deck, StaleRevisionError
from decks.writes import edits, repairs
from ravebuilder.engine.legality.decklist import Zone
from tests.examples import DECK_TEXT

URL = "/api/v1/repair/"
ONE_GEAR = DECK_TEXT.replace("1 Shade Canopy\n", "")


def url_of(deck):
    return f"/api/v1/decks/{deck.pk}/repair/"


def added(reply):
    return [change["name"] for change in reply.json()["changes"] if change["count"] > 0]


def own(user, *names, card_set="examples", count=1):
    cards = Card.objects.filter(card_set=card_set, name__in=names)
    set_counts(user, {card.pk: count for card in cards})


def test_anyone_gets_the_changes_and_a_list_that_validates(api_as):
    client, fields = api_as(None), {"sets": ["examples"], "banned": ["Shade Canopy", "Bead Box"]}
    reply = client.post(URL, {"text": DECK_TEXT + "???\nSideboard\nPin", **fields}).json()
    assert [(c["count"], c["name"], c["zone"]) for c in reply["changes"]] == [
        (-1, "Shade Canopy", "main"),
        (1, "Camp Wagon", "main"),
    ]
    assert (reply["size"], reply["missing"], reply["drops_unreadable"]) == (2, [], True)
    again = client.post("/api/v1/validate/", {"text": reply["text"], **fields}).json()
    assert again["verdict"] == reply["legality"]["verdict"] == "legal"
    assert [warning["cards"] for warning in again["warnings"]] == [["Pin"]]


@pytest.mark.parametrize("start", ["\n", "Kilnmouth", "Sugarglass\nMoss Sprite", "12 Lagoon Stage"])
def test_a_deck_completed_from_the_samples_can_pay_for_every_card(api, start):
    reply = api.post(f"{URL}?sets=neon-meadow", start, content_type="text/plain")
    legality = reply.json()["legality"]
    assert (legality["verdict"], legality["warnings"]) == ("legal", [])
    cards = Card.objects.filter(card_set="neon-meadow", name__in=added(reply))
    assert len({icon for card in cards for icon in card.icons}) <= 2


@pytest.mark.parametrize(
    ("fields", "status", "code"),
    [
        ({"text": "", "owned": True}, 401, "not_authenticated"),
        ({"text": "", "format": "battle-hand"}, 400, "no_repair"),
        ({"text": "", "owned": "perhaps"}, 400, "invalid"),
        ({"text": "", "onwed": True}, 400, "unknown_field"),
        ({}, 400, "invalid"),
    ],
)
def test_a_bad_request_is_refused(api_as, fields, status, code):
    reply = api_as(None).post(URL, fields)
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (status, code)


def test_applying_saves_what_was_proposed(api, make_deck):
    deck = make_deck("Pin\nPin\nGlow Vendr\n???")
    deck = edits.revise(deck, house_rules={"headliner_in_deck": False}, banned=["Rewind"])
    proposal = api.get(url_of(deck)).json()
    assert Deck.objects.get(pk=deck.pk).revision == proposal["revision"] == 2
    saved = api.post(url_of(deck), {"revision": 2}).json()
    assert (saved["revision"], saved["banned"]) == (3, ["Rewind"])
    assert saved["legality"] == proposal["legality"]
    assert (saved["legality"]["verdict"], saved["legality"]["total"]) == ("legal", 41)


def test_a_stale_revision_gets_409_and_the_current_deck(api, make_deck):
    deck = make_deck(ONE_GEAR)
    current = api.patch(f"/api/v1/decks/{deck.pk}/", {"revision": 1, "name": "New"}).json()
    reply = api.post(url_of(deck), {"revision": 1})
    assert (reply.status_code, reply.json()["deck"]) == (409, current)
    assert api.post(url_of(deck), {}).status_code == 400


def test_apply_repairs_the_list_of_the_revision_that_it_is_given(make_deck):
    deck = make_deck(ONE_GEAR)
    edits.change_count(deck, "Camp Wagon", Zone.MAIN, 2)
    with pytest.raises(StaleRevisionError):
        repairs.apply(deck, owned=False, revision=1)
    saved = repairs.apply(deck, owned=False, revision=2)
    assert saved.verdict().is_legal
    assert saved.entries.get(name="Camp Wagon").count == 1


@pytest.mark.parametrize(
    ("visibility", "who", "statuses"),
    [
        ("private", "owner", (200, 200)),
        ("private", "stranger", (404, 404)),
        ("private", None, (404, 401)),
        ("unlisted", "stranger", (200, 403)),
        ("public", None, (200, 401)),
    ],
)
def test_viewers_may_ask_and_only_the_owner_applies(
    request, api_as, make_deck, visibility, who, statuses
):
    deck = make_deck(ONE_GEAR, visibility=visibility)
    client = api_as(who and request.getfixturevalue(who))
    asked, applied = client.get(url_of(deck)), client.post(url_of(deck), {"revision": 1})
    assert (asked.status_code, applied.status_code) == statuses
    assert Deck.objects.get(pk=deck.pk).verdict().is_legal == (who == "owner")


def test_owned_means_the_askers_collection(api, api_as, owner, stranger, make_deck):
    deck = make_deck(ONE_GEAR, visibility="public")
    own(owner, "Shade Canopy")
    own(stranger, "Camp Wagon")
    assert added(api.get(url_of(deck), {"owned": "true"})) == ["Shade Canopy"]
    assert added(api_as(stranger).get(url_of(deck), {"owned": "true"})) == ["Camp Wagon"]
    assert api_as(None).get(url_of(deck), {"owned": "true"}).status_code == 401
    saved = api.post(url_of(deck), {"revision": 1, "owned": True}).json()
    assert saved["legality"]["cards"][-1]["name"] == "Shade Canopy"


def test_copies_from_two_sets_add_up(owner, make_set, make_deck):
    sets = [make_set(), CardSet.objects.get(pk="examples")]
    for each in sets:
        own(owner, "Forest Stage", card_set=each, count=4)
    deck = make_deck(DECK_TEXT.replace("8 Forest Stage\n", ""), sets)
    catalogue = deck.catalogue(owner)
    (change,) = repairs.repair_of(
        deck.rules, deck.list_in(catalogue), catalogue, owned=True
    ).changes
    assert (change.name, change.count) == ("Forest Stage", 8)


def test_a_short_collection_is_described_and_nothing_is_saved(api, owner, make_deck):
    cards = Card.objects.filter(card_set="examples")
    spared = cards.filter(type="Being")[8:]
    own(owner, *(card.name for card in cards if card not in spared), count=9)
    deck, message = make_deck(""), "Your collection has 8 Beings in these sets; a deck needs 10."
    assert api.get(url_of(deck), {"owned": "true"}).json()["missing"] == [message]
    reply = api.post(url_of(deck), {"revision": 1, "owned": True})
    (error,) = reply.json()["errors"]
    assert (reply.status_code, error["code"], error["detail"]) == (400, "cannot_repair", message)
    assert Deck.objects.get(pk=deck.pk).revision == 1


def test_a_stranger_is_offered_nothing_from_a_private_set(
    api, api_as, stranger, make_set, make_deck
):
    deck = make_deck(ONE_GEAR, [make_set()], visibility="public")
    assert len(added(api.get(url_of(deck)))) == 1
    for client in (api_as(stranger), api_as(None)):
        reply = client.get(url_of(deck)).json()
        assert (reply["changes"], len(reply["missing"])) == ([], 1)
        assert "closed to you" in reply["notes"][0]
        assert client.post(URL, {"text": "", "sets": [deck.sets[0].pk]}).status_code == 400


def test_an_owner_is_offered_nothing_from_a_set_that_they_lost(api, stranger, make_set, make_deck):
    theirs = make_set(owner=stranger, visibility="public")
    deck = make_deck(DECK_TEXT.replace("8 Forest", "7 Forest"), [theirs])
    theirs.change(visibility="private")
    assert api.get(url_of(deck)).json()["changes"] == []


def test_a_retired_card_is_not_added_nor_a_namesake_that_it_hides(api, make_set, make_deck):
    first = make_set()
    for card in first.cards.filter(name__in=["Bead Box", "Camp Wagon", "Solar Charger"]):
        assert api.delete(f"/api/v1/sets/{first.pk}/cards/{card.pk}/").status_code < 300
    first.refresh_from_db()
    deck = make_deck(ONE_GEAR, [first, CardSet.objects.get(pk="examples")])
    reply = api.get(url_of(deck))
    assert (added(reply), reply.json()["size"]) == (["Shade Canopy"], 1)


def test_a_digest_refuses_a_repair_that_an_erratum_has_changed(api, make_deck):
    deck = make_deck(ONE_GEAR)

    def proposed():
        return {"revision": 1, "digest": api.get(url_of(deck)).json()["digest"]}

    shown = proposed()
    save_card(Card.objects.get(name="Glow Vendor"), {"Type": "Gear"})
    assert api.post(url_of(deck), shown).json()["errors"][0]["code"] == "stale_repair"
    assert api.post(url_of(deck), proposed()).json()["legality"]["verdict"] == "legal"
