"""A tuning that locks cards and goes on, through its pages and the API."""

import pytest

from decks.matchups.models import Pairing, Status, Study
from decks.matchups.queue import quotas
from decks.matchups.working import work
from decks.models import Deck
from tests.decks.matchups.test_setup import link, submit, values
from tests.decks.matchups.test_studies import TUNE, URL, finished, table

GOOD = [f"Good {n}" for n in range(4)]
SHEET = "Name,Pink,Blue\nDud,0,0\nFlop,1,1\nPet,2,2\nWall,90,90\n" + "".join(
    f"{name},99,99\n" for name in GOOD
)


@pytest.fixture
def hands(api, make_set):
    asked = {"format": "top-raver-hand", "sets": [make_set(SHEET, game="boom-ravers").pk]}
    lists = ("4 Good 0\nDud\nFlop\nPet", "7 Wall")
    return [api.post("/api/v1/decks/", asked | {"text": text}).json()["id"] for text in lists]


def test_every_step_is_applied_in_one_tap_and_one_edit(browser, api, api_as, stranger, hands):
    typed = {"field": hands[1:], "games": 100, "seed": 1, "rule-round_limit": 1}
    url = f"/matchups/new/tune/?deck={hands[0]}"
    url = submit(browser, url, locked=["Pet", "Good 0"], most_swaps=2, **typed).url
    work()
    study, page = api.get(f"{URL}{Study.objects.get().pk}/").json(), browser.get(url)
    assert sorted(row["Out"] for row in table(api, study)) == ["All the swaps", "Dud", "Flop"]
    again = values(browser.get(link(page, "Set up another")))
    assert (again["locked"], again["most_swaps"]) == (["Good 0", "Pet"], "2")
    assert (f"{url}steps/" in page.text, "/swaps/" in page.text) == (True, False)
    assert api_as(stranger).post(f"{URL}{study['id']}/steps/").status_code == 404
    assert "Swapped: 2 cards" in browser.post(f"{url}steps/", follow=True).text
    deck = Deck.objects.get(pk=hands[0])
    held = deck.decklist(deck.owner).copies()
    assert (held.total(), held.keys() - {*GOOD, "Wall"}, deck.revision) == (7, {"Pet"}, 2)
    assert "✓ Applied" in browser.get(url).text
    assert api.post(f"{URL}{study['id']}/steps/").json()["errors"][0]["code"] == "stale_swap"


def test_a_tuning_of_the_last_release_finishes_and_opens(api, browser, hands):
    asked = TUNE | {
        "deck": hands[0],
        "field": hands[1:],
        "games": 100,
        "house_rules": {"round_limit": 1},
    }
    expected = finished(api, **asked)["result"]
    study = Study.objects.get(pk=api.post(URL, asked).json()["id"])
    study.options["options"] = {k: study.options["options"][k] for k in ("candidates", "owned")}
    study.save()
    Pairing.objects.update(setup=None)
    work()
    study.refresh_from_db()
    assert study.result == expected
    newer = ("locked", "most_swaps", "steps", "change")
    Study.objects.update(reading={k: v for k, v in expected.items() if k not in newer})
    assert "/swaps/0/" in browser.get(study.get_absolute_url()).text
    assert len(table(api, {"id": study.pk})) == len(expected["swaps"])
    assert api.post(f"{URL}{study.pk}/steps/").status_code == 404


def test_the_usual_games_shrink_to_fit_a_guests_cap_and_typed_ones_do_not(client, db):
    url = "/matchups/new/tune/?deck=all-style&most_swaps=10"
    submit(client, url)
    study = Study.objects.get()
    assert 0.85 * quotas.GUESTS_CAP[0] < study.work <= quotas.GUESTS_CAP[0]
    study.end(Status.CANCELLED)
    assert "Ask for fewer" in client.post(url, values(client.get(url)) | {"games": 10_000}).text


def test_an_unknown_lock_is_refused(api):
    error = api.post(URL, TUNE | {"locked": ["Nobody"]}).json()["errors"][0]
    assert (error["code"], error["attr"]) == ("unknown_card", "locked")
