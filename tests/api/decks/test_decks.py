import pytest

from decks.models import Deck
from decks.starters import STARTERS
from tests.examples import DECK_TEXT

URL = "/api/v1/decks/"


@pytest.fixture
def deck(api):
    reply = api.post(URL, {"name": "Sunrise", "format": "rave-realm", "text": DECK_TEXT})
    assert reply.status_code == 201
    return reply.json()


def test_a_new_deck_is_private_and_reads_back_the_same(api, deck):
    assert (deck["name"], deck["revision"], deck["visibility"]) == ("Sunrise", 1, "private")
    assert api.get(f"{URL}{deck['id']}/").json() == deck


def test_writing_needs_a_token(api_as):
    assert api_as(None).post(URL, {"text": DECK_TEXT}).status_code == 401


def test_lists_can_be_narrowed(api, deck):
    def ids(**query):
        reply = api.get(URL, query).json()
        assert reply["next"] is None
        return [each["id"] for each in reply["results"]]

    assert ids(starter="true", format="rave-realm") == [
        s.id for s in STARTERS if s.format == "rave-realm"
    ]
    assert ids(mine="true") == ids(starter="false") == [deck["id"]]
    assert api.get(URL, {"starter": "perhaps"}).status_code == 400


def test_a_change_raises_the_revision_and_leaves_the_rest(api, deck):
    url = f"{URL}{deck['id']}/"
    renamed = api.patch(url, {"revision": 1, "name": "Sunset"}).json()
    assert (renamed["revision"], renamed["legality"]) == (2, deck["legality"])
    emptied = api.patch(url, {"revision": 2, "cards": [{"name": "pin"}]}).json()
    assert (emptied["name"], emptied["legality"]["total"]) == ("Sunset", 1)
    moved = api.patch(url, {"revision": 3, "sets": ["neon-meadow"]}).json()
    assert "unknown_card" in [problem["code"] for problem in moved["legality"]["problems"]]


def test_a_stale_change_gets_409_and_the_current_deck(api, deck):
    url = f"{URL}{deck['id']}/"
    current = api.patch(url, {"revision": 1, "name": "First"}).json()
    reply = api.patch(url, {"revision": 1, "name": "Second"})
    assert (reply.status_code, reply.json()["deck"]) == (409, current)
    assert api.get(url).json() == current


@pytest.mark.parametrize(
    "change", [{}, {"revision": 1, "text": "10000 Pin"}, {"revision": 1, "format": "chess"}]
)
def test_a_refused_change_saves_no_part_of_itself(api, deck, change):
    url = f"{URL}{deck['id']}/"
    assert api.patch(url, {"name": "Half", **change}).status_code == 400
    assert api.get(url).json() == deck


def test_a_starter_is_forked_not_changed(api):
    assert api.patch(f"{URL}mosh-pit/", {"revision": 1, "name": "Mine"}).status_code == 403
    assert api.delete(f"{URL}mosh-pit/").status_code == 403
    copy = api.post(f"{URL}mosh-pit/fork/").json()
    assert copy["legality"] == api.get(f"{URL}mosh-pit/").json()["legality"]
    assert api.post(f"{URL}mosh-pit/fork/", {"name": "My\npit"}).json()["name"] == "My pit"
    assert Deck.objects.get(pk=copy["id"]).forked_from_id == "mosh-pit"


def test_a_deleted_deck_can_be_restored_until_it_is_deleted_forever(api, deck):
    url = f"{URL}{deck['id']}/"
    assert api.delete(f"{url}?forever=true").status_code == 404
    api.delete(url)
    assert [each["id"] for each in api.get(f"{URL}?deleted=true").json()["results"]] == [deck["id"]]
    assert api.post(f"{url}restore/").status_code == 200
    api.delete(url)
    assert api.delete(f"{url}?forever=true").status_code == 204
    assert api.post(f"{url}restore/").status_code == 404


def test_a_deleted_deck_is_gone(api, deck):
    assert api.delete(f"{URL}{deck['id']}/").status_code == 204
    assert api.get(f"{URL}{deck['id']}/").status_code == 404


def test_a_list_takes_one_more_query_for_each_deck(api, make_deck, django_assert_max_num_queries):
    for _ in range(20):
        make_deck()
    with django_assert_max_num_queries(8 + 20 + len(STARTERS)):
        assert api.get(URL).json()["count"] == 20 + len(STARTERS)
