import json

import pytest

from decks.matchups.models import Study
from decks.matchups.working import work
from tests.examples import DECK, DECK_TEXT

URL = "/api/v1/matchups/"
ASKED = {"decks": ["mosh-pit", "all-hands"], "games": 30, "seed": 3}


def test_every_kind_of_entry_gives_the_result_that_simulate_does(api, make_deck, run):
    saved = make_deck(name="realm-deck").pk
    entries = [saved, {"id": saved}, {"name": "realm-deck", "text": DECK_TEXT}]
    replies = [api.post(URL, ASKED | {"decks": [entry, "mosh-pit"]}) for entry in entries]
    assert {(r.status_code, r.json()["status"], r.json()["played"]) for r in replies} == {
        (202, "queued", 0)
    }
    work()
    expected = json.loads(run("simulate", DECK, "mosh-pit", "--games=30", "--seed=3", "--json").out)
    for reply in replies:
        done = api.get(reply["Location"]).json()
        assert (done["status"], done["played"], done["result"]) == ("done", 30, expected)


def test_decks_that_are_not_legal_are_refused_with_their_problems(api, make_deck):
    unverified = {"text": DECK_TEXT.replace("Rewind", "Rewnd")}
    reply = api.post(URL, {"decks": [make_deck(DECK_TEXT + "Pin").pk, unverified]})
    problems = [(problem["deck"], problem["code"]) for problem in reply.json()["problems"]]
    assert (reply.status_code, problems) == (400, [(0, "deck_size"), (1, "unknown_card")])
    assert not Study.objects.exists()


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"decks": []}, 400),
        ({"decks": ["mosh-pit"]}, 400),
        ({"decks": ["mosh-pit", None]}, 400),
        ({"decks": ["mosh-pit", ["all-hands"]]}, 400),
        ({"decks": ["mosh-pit", {"id": "all-hands", "version": 1}]}, 404),
        ({"decks": ["mosh-pit", "absent"]}, 404),
        ({"games": 0}, 400),
        ({"games": 1_000_001}, 400),
        ({"seed": 2**53}, 400),
        ({"bots": ["clever"]}, 400),
        ({"bots": "random"}, 400),
    ],
)
def test_a_bad_request_queues_nothing(api, change, status):
    reply = api.post(URL, ASKED | change)
    assert (reply.status_code, Study.objects.count()) == (status, 0)
    assert status == 404 or reply.json()["errors"][0]["attr"].startswith(*change)


def test_the_largest_matchup_is_accepted_with_a_generated_seed(api):
    reply = api.post(URL, {"decks": ASKED["decks"], "games": 1_000_000}).json()
    assert (reply["games"], 0 <= reply["seed"] < 2**53) == (1_000_000, True)


def test_somebody_elses_private_deck_cannot_be_played(api_as, stranger, make_deck):
    assert api_as(stranger).post(URL, {"decks": [make_deck().pk, "mosh-pit"]}).status_code == 404


def test_an_idempotency_key_queues_once_for_each_user(api, api_as, stranger):
    key = {"Idempotency-Key": "message-17"}
    first, again = (api.post(URL, ASKED, headers=key).json()["id"] for _ in range(2))
    assert first == again != api_as(stranger).post(URL, ASKED, headers=key).json()["id"]
    assert api.post(URL, ASKED | {"games": 31}, headers=key).status_code == 409


def test_only_the_owner_cancels_and_only_before_the_end(api, api_as, stranger):
    done = api.post(URL, ASKED)["Location"]
    work()
    queued = api.post(URL, ASKED | {"visibility": "public"})["Location"]
    assert api_as(stranger).post(f"{queued}cancel/").status_code == 403
    assert api.post(f"{queued}cancel/").json()["status"] == "cancelled"
    assert api.post(f"{done}cancel/").json()["status"] == "done"
