import pytest

from decks.models import Deck

VISIBILITIES = ["private", "unlisted", "public"]


@pytest.mark.parametrize("visibility", VISIBILITIES)
def test_who_sees_a_deck(client, api_as, make_deck, owner, viewer, visibility):
    deck, api = make_deck(visibility=visibility), api_as(viewer)
    opens = viewer == owner or visibility != "private"
    is_listed = viewer == owner or visibility == "public"
    replies = [
        client.get(f"/decks/{deck.pk}/"),
        client.get(f"/decks/{deck.pk}/matchups/"),
        api.get(f"/api/v1/decks/{deck.pk}/"),
    ]
    assert [reply.status_code for reply in replies] == [200 if opens else 404] * 3
    assert (deck.pk in client.get("/decks/").text + client.get("/decks/public/").text) == is_listed
    assert (deck.pk in api.get("/api/v1/decks/").text) == is_listed
    assert (deck.name in client.get("/matchups/", {"deck": deck.pk}).text) == opens
    assert client.post(f"/decks/{deck.pk}/fork/").status_code == (302 if opens else 404)


@pytest.mark.parametrize(
    "action", ["edit/", "edit/change/", "edit/text/", "share/", "delete/", "restore/"]
)
def test_only_the_owner_changes_a_deck(client, make_deck, owner, viewer, action):
    deck = make_deck(visibility="public")
    form = {"edit": "add\tmain\tPin", "text": "Pin", "revision": 1, "name": "Taken"}
    form |= {"visibility": "private", "sets": ["examples"]}
    assert client.post(f"/decks/{deck.pk}/{action}", form).status_code == (
        302 if viewer == owner else 404
    )
    assert client.post(f"/decks/mosh-pit/{action}", form).status_code == 404
    assert viewer == owner or Deck.objects.visible_to(None).get(pk=deck.pk).revision == 1


@pytest.mark.parametrize("of_deck", VISIBILITIES)
@pytest.mark.parametrize("of_matchup", VISIBILITIES)
def test_a_matchup_is_no_more_visible_than_its_least_visible_deck(
    client, api, api_as, make_deck, owner, viewer, of_deck, of_matchup
):
    deck = make_deck(visibility="public")
    asked = {"decks": [deck.pk, "mosh-pit"], "games": 1, "visibility": of_matchup}
    matchup = api.post("/api/v1/matchups/", asked).json()["id"]
    Deck.objects.filter(pk=deck.pk).update(visibility=of_deck)
    least = "public" if viewer == owner else min(of_deck, of_matchup, key=VISIBILITIES.index)
    replies = [
        client.get(f"/matchups/{matchup}/"),
        api_as(viewer).get(f"/api/v1/matchups/{matchup}/"),
    ]
    assert [reply.status_code for reply in replies] == [404 if least == "private" else 200] * 2
    assert (matchup in api_as(viewer).get("/api/v1/matchups/").text) == (least == "public")
    cancelled = client.post(f"/matchups/{matchup}/cancel/")
    assert cancelled.status_code == (302 if viewer == owner else 404)
