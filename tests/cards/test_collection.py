import pytest

from cards import collection
from cards.edits import save_card
from cards.models import Card

HTMX = {"HX-Request": "true"}


def held(user):
    return {each.card.name: each.count for each in collection.holdings_of(user)}


def tap(client, name, change):
    url = f"{Card.objects.get(name=name).get_absolute_url()}count/"
    return client.post(url, {"change": change}, headers=HTMX).text


def test_taps_count_copies_and_stop_at_none(browser, owner):
    assert [tap(browser, "Pin", change) for change in (1, 1, -1, -1, -1)] == [*"12100"]
    assert held(owner) == {}


def test_a_guest_keeps_their_collection_on_signing_in(client, owner):
    ids = dict(Card.objects.values_list("name", "pk"))
    collection.set_counts(owner, {ids["Pin"]: 3, ids["Rewind"]: 1})
    for name in ("Pin", "Sticker", "Rewind", "Rewind"):
        tap(client, name, 1)
    client.post("/accounts/login/", {"login": "owner", "password": "glow-sticks-4"})
    assert held(owner) == {"Pin": 3, "Sticker": 1, "Rewind": 2}


def test_a_sheet_of_counts_is_all_or_nothing(browser, owner):
    sheet = "Card Name;Qty\ncafe tent;3\nNeon DJ;1\nCafé Tent;2\n"
    page = browser.post("/collection/import/", {"text": sheet + "Glow Vender;1\nPin;few\n;2"}).text
    assert "Did you mean &#x27;Glow Vendor&#x27;" in page
    assert "Row 7, Name" in page
    assert "The name is missing" in page
    assert ("Row 6, Quantity" in page, held(owner)) == (True, {})
    browser.post("/collection/import/", {"text": sheet})
    assert held(owner) == {"Café Tent": 5, "Neon DJ": 1}


def test_an_export_imports_to_the_same_counts(browser, api, make_set, owner):
    make_set("Name,Type,Quantity\n=Pin,Gear,2\nPin,Gear,3")
    tap(browser, "Rewind", 1)
    collection.set_counts(owner, {Card.objects.get(card_set="examples", name="Pin").pk: 7})
    before, data = collection.counts_of(owner), browser.get("/collection/export/").content
    collection.holdings_of(owner).delete()
    api.post("/api/v1/collection/import/", data, content_type="text/csv")
    assert (collection.counts_of(owner), b"'=Pin" in data) == (before, True)


@pytest.mark.parametrize(
    ("change", "retired", "shown"),
    [
        ({}, False, {"Dome": 4, "Lake": 2}),
        ({}, True, {"Lake": 2}),
        ({"visibility": "private"}, False, {}),
        ({"withdrawn": True}, False, {}),
    ],
)
def test_total_page_search_and_export_agree_on_an_unlisted_set(
    browser, api, make_set, owner, stranger, change, retired, shown
):
    box = make_set("Name,Type\nDome,Venue\nLake,Venue", owner=stranger, visibility="unlisted")
    dome, lake = box.cards.all()
    collection.set_counts(owner, {dome.pk: 4, lake.pk: 2})
    save_card(dome, {}, retired=retired)
    box.change(**change)
    page = browser.get("/collection/", {"collection": "Owned"}).context
    assert page["totals"] == ([("Rave Realm", sum(shown.values()), len(shown))] if shown else [])
    assert {card.name: card.owned for card in page["page"]} == shown
    assert (box in page["sets"]) == bool(shown)
    for route in ("collection/", "cards/?q=owned"):
        cards = api.get(f"/api/v1/{route}").json()["results"]
        assert {card["name"]: card["owned"] for card in cards} == shown
    rows = [row.split(",") for row in browser.get("/collection/export/").text.splitlines()[1:]]
    assert {row[0]: int(row[1]) for row in rows} == shown
    assert collection.counts_of(owner) == {dome.pk: 4, lake.pk: 2}


def test_nobody_else_sees_a_collection(api, api_as, stranger):
    url = f"/api/v1/sets/examples/cards/{Card.objects.get(name='Pin').pk}/"
    assert api.put(f"{url}owned/", {"count": 3}).json()["owned"] == 3
    assert [card["owned"] for card in api.get("/api/v1/collection/").json()["results"]] == [3]
    for other in (api_as(stranger), api_as(None)):
        assert other.get(url).json()["owned"] == 0
        assert other.get("/api/v1/cards/?q=owned").json()["count"] == 0
