"""The routes that only give what a page gives."""

from cards.models import CardSet
from tests import examples

API = "/api/v1"


def test_a_deal_gives_out_the_whole_table_or_says_why_not(api):
    url = f"{API}/decks/house-party/deal/"
    dealt = api.get(url, {"seed": 3, "players": 3}).json()
    listed = api.get(f"{API}/decks/house-party/").json()["legality"]["cards"]
    assert sorted(card["name"] for place in dealt["places"] for card in place["cards"]) == sorted(
        card["name"] for card in listed for _ in range(card["count"])
    )
    assert dealt == api.get(url, {"seed": 3, "players": 3}).json()
    assert api.get(url, {"players": 9}).json()["problems"][0]["code"] == "player_count"
    assert api.get(f"{API}/decks/mosh-pit/deal/").json()["errors"][0]["code"] == "not_dealt"


def test_a_decks_picture_and_the_collections_sheet_are_the_pages(api, browser):
    poster = browser.get("/decks/mosh-pit/picture.png").content
    assert api.get(f"{API}/decks/mosh-pit/picture/").content == poster
    api.post(f"{API}/collection/import/", "Name,Quantity\nKilnmouth,2", content_type="text/csv")
    sheet = api.get(f"{API}/collection/export/").content
    assert (b"Kilnmouth" in sheet, sheet) == (True, browser.get("/collection/export/").content)


def test_a_sets_gaps_name_blank_numbers_and_unread_text(api, make_set):
    sheet = "Name,Type,Cost,Text\nFine,Gear,1,\nBlank,Gear,,\nOdd,Gear,1,Hum a card."
    gaps = api.get(f"{API}/sets/{make_set(sheet).pk}/gaps/").json()["results"]
    found = {e["name"]: (e["blanks"], [a["simulated"] for a in e["abilities"]]) for e in gaps}
    assert found == {"Blank": (["Cost"], []), "Odd": ([], [False])}


def test_a_set_is_deleted_for_good_only_when_withdrawn_and_unused(api, make_set, make_deck):
    used, unused = make_set(), make_set("")
    make_deck(sets=[used])
    for card_set, status in ((used, 409), (unused, 204)):
        url = f"{API}/sets/{card_set.pk}/"
        assert api.delete(f"{url}?forever=true").status_code == 400
        api.delete(url)
        assert api.delete(f"{url}?forever=true").status_code == status
    assert [*CardSet.objects.exclude(owner=None)] == [used]


def test_matchups_are_listed_by_deck(api):
    ids = [
        api.post(f"{API}/matchups/", {"decks": ["mosh-pit", rival], "games": 1}).json()["id"]
        for rival in ("bead-bazaar", "forest-family")
    ]
    found = api.get(f"{API}/matchups/?deck=forest-family").json()["results"]
    assert [each["id"] for each in found] == ids[1:]


def test_a_verdict_follows_a_change_that_this_process_never_heard_of(api, run, file_of):
    def problems():
        verdict = api.post(f"{API}/validate/", {"text": examples.DECK_TEXT}).json()
        return [each["code"] for each in verdict["problems"]]

    assert problems() == []
    CardSet.objects.filter(pk="examples").update(is_default=False)
    assert "unknown_card" in problems()
    CardSet.objects.filter(pk="examples").update(is_default=True)
    assert problems() == []
    run("import_cards", file_of("Name,Type\nForest Stage,Token", "errata.csv"), "--set=examples")
    assert "duplicate_card" in problems()
