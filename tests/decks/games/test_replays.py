import pytest

from decks.matchups.models import Pairing, Study
from decks.matchups.queue.notable_games import record_games
from decks.matchups.queue.submission import queue_matchup
from decks.models import Deck
from ravebuilder.engine.simulation.steps import run

TELLING = [
    {"game": 3, "why": "the longest"},
    {"game": 1, "why": "a <b>comeback</b>"},
    {"game": 3, "why": "the closest"},
]


@pytest.fixture
def study(owner):
    decks = [Deck.objects.get(pk=name) for name in ("mosh-pit", "bead-bazaar")]
    return queue_matchup(owner, decks, games=5, seed=1)


@pytest.fixture
def stored(study):
    pairing = study.pairings.get()
    replays = run(record_games(pairing.matchup(), TELLING))
    return [pairing.replays.create(**fields) for fields in replays]


def test_stored_games_are_listed_once_each(study, stored, api, browser):
    listed = api.get(f"/api/v1/matchups/{study.pk}/replays/").json()
    assert [(each["game"], each["why"]) for each in listed["results"]] == [
        (3, "the longest; the closest"),
        (1, "a <b>comeback</b>"),
    ]
    assert "&lt;b&gt;comeback" in browser.get(listed["results"][0]["url"]).text


def test_only_a_stored_game_outlives_the_engine(study, stored, api, browser, monkeypatch):
    path = f"/matchups/{study.pk}/replays"
    before = api.get(f"/api/v1{path}/3/").json()
    assert api.get(f"/api/v1{path}/2/").json()["why"] is None
    Study.objects.update(engine_version="older")
    monkeypatch.delattr(Pairing, "matchup")
    assert api.get(f"/api/v1{path}/3/").json() == before
    assert before["outcome"] in browser.get(f"{path}/3/").text
    assert api.get(f"/api/v1{path}/2/").json()["errors"][0]["code"] == "engine_changed"
    page = browser.get(f"{path}/2/")
    assert (page.status_code, "the engine has been updated" in page.text) == (409, True)


def test_a_replay_is_as_visible_as_its_matchup(study, stored, client, api_as):
    path, api = f"/matchups/{study.pk}/replays/", api_as(None)
    for visibility, status in (("private", 404), ("unlisted", 200)):
        Study.objects.update(visibility=visibility)
        for end in ("", "1/", "2/"):
            replies = client.get(path + end), api.get(f"/api/v1{path}{end}")
            assert [each.status_code for each in replies] == [status, status]


def test_games_and_pairings_that_do_not_exist_are_refused(study, browser, api):
    path = f"/matchups/{study.pk}/replays/"
    assert browser.get(f"{path}?game=4").url == f"{path}4/"
    for end, status in (("5/", 404), ("0/?pairing=1", 404), ("0/?pairing=-1", 400)):
        replies = browser.get(path + end), api.get(f"/api/v1{path}{end}")
        assert [each.status_code for each in replies] == [status, status]
    assert "numbered 0 to 4" in browser.get(f"{path}{10**30}/").text
