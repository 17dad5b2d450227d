import json
import re

import pytest

from cards.models import Card
from decks.games import live_play
from decks.games.models import Game
from decks.models import Deck
from ravebuilder.engine.replays.live_game import LiveGame
from ravebuilder.engine.simulation import matchup

SEED = 424242424242
GAMES = "/api/v1/games/"


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(matchup, "choose_seed", lambda seed: SEED)


@pytest.fixture
def game(api):
    return api.post(GAMES, {"decks": ["mosh-pit", "bead-bazaar"], "first": 0}).json()


def take_first(api, game, **more):
    sent = {"move": game["move"], "action": game["actions"][0]["id"]} | more
    return api.post(f"{GAMES}{game['id']}/actions/", sent)


def code(reply):
    return reply.status_code, reply.json()["errors"][0]["code"]


def data_in(page):
    return json.loads(re.search(r'id="game-data"[^>]*>(.*?)</script>', page.text)[1])


def rivals_secrets(state):
    rival = state.players[1] if hasattr(state, "players") else state.second
    cards = rival.pile.cards() if hasattr(state, "players") else [*rival.hand, *rival.queue]
    return {card.name for card in cards}


def in_the_open(state):
    return json.dumps(state.view(0), ensure_ascii=False)


@pytest.mark.parametrize(
    ("deck", "fields", "moves"),
    [
        ("mosh-pit", {"opponent": "smoke-and-lasers"}, 9),
        ("house-party", {"players": 3}, 4),
        ("all-style", {"opponent": "all-skill", "rule-defend": "true"}, 1),
    ],
)
def test_no_response_holds_a_hidden_card_or_the_seed(client, db, api_as, deck, fields, moves):
    page = client.post(
        f"/decks/{deck}/play/", fields | {"bot": "standard", "first": 1}, follow=True
    )
    sent, data = [page.text], data_in(page)
    row = Game.objects.get()
    for _ in range(moves - 1):
        action = {"move": data["move"], "action": data["actions"][0]["id"], "since": 0}
        reply = client.post(f"/games/{row.pk}/actions/", action)
        data = reply.json()
        sent.append(reply.text)
    api = api_as(row.owner)
    sent += [client.get(f"/games/{row.pk}/{end}", follow=True).text for end in ("", "replay/")]
    sent += [api.get(f"{GAMES}{end}").text for end in ("", f"{row.pk}/", f"{row.pk}/replay/")]

    row.refresh_from_db()
    state = row.matchup().table.deal(SEED, 1)
    public = in_the_open(state)
    for action in row.progress["actions"]:
        state.apply(action)
        public += in_the_open(state)
    hidden = {name for name in rivals_secrets(state) if name not in public}
    assert len(hidden) >= 5
    assert [secret for secret in (*hidden, str(SEED)) if secret in "".join(sent)] == []

    client.post(f"/games/{row.pk}/concede/")
    assert data_in(client.get(f"/games/{row.pk}/"))["seed"] == SEED
    assert hidden <= set(data_in(client.get(f"/games/{row.pk}/replay/"))["cards"])


def test_a_program_plays_a_whole_game_and_gets_each_event_once(api):
    asked = {"decks": ["all-style", "all-skill"], "house_rules": {"round_limit": 6}, "first": 0}
    game = api.post(GAMES, asked).json()
    events = game["events"]
    while game["status"] == "playing":
        last, game = game, take_first(api, game).json()
        events += game["events"]
    assert events == api.get(f"{GAMES}{game['id']}/").json()["events"]
    assert (game["result"]["length"], game["seed"], game["actions"]) == (6, SEED, [])
    assert code(take_first(api, last)) == (409, "game_over")
    replayed = api.get(f"{GAMES}{game['id']}/replay/").json()["recording"]
    assert replayed["result"]["winner"] == game["result"]["winner"]


def test_an_action_counts_once_and_must_be_legal(api, game):
    assert code(take_first(api, game, action=777)) == (400, "illegal_action")
    racing = Game.objects.get()
    now = take_first(api, game).json()
    again = take_first(api, game)
    assert (code(again), again.json()["game"]["board"]) == ((409, "stale_move"), now["board"])
    with pytest.raises(live_play.OutOfStepError):
        live_play.act(racing, 0, game["actions"][1]["id"])
    assert api.get(f"{GAMES}{game['id']}/").json()["board"] == now["board"]


def test_past_choices_are_not_made_again(api, game, monkeypatch):
    take_first(api, game)
    row = Game.objects.get()
    monkeypatch.setitem(matchup.BOTS, "standard", None)
    state = LiveGame(row.matchup(), row.first, row.progress).state
    assert (state.turn, state.actor) == (1, 0)


def test_a_game_keeps_its_cards_when_the_deck_goes(api, owner):
    deck = Deck.objects.get(pk="mosh-pit").fork(owner)
    game = api.post(GAMES, {"decks": [deck.pk, "bead-bazaar"]}).json()
    deck.delete()
    assert take_first(api, game).json()["move"] == 1


def test_a_face_has_its_own_labels(api):
    game = api.post(GAMES, {"decks": ["all-style", "all-skill"], "first": 0}).json()
    top = Card.objects.get(name=game["board"]["tops"][0])
    assert game["cards"][top.name]["pink_label"] == top.pink_label != ""


def test_a_game_of_another_engine_opens_says_why_and_can_be_conceded(api, browser, game):
    Game.objects.update(engine_version="older")
    data = data_in(browser.get(game["url"]))
    assert (data["events"], data["actions"]) == (game["events"], [])
    assert "engine has been updated" in data["prompt"]
    assert code(take_first(api, game)) == (409, "engine_changed")
    assert api.post(f"{GAMES}{game['id']}/concede/").json()["result"]["winner"] == 1
    assert "You conceded." in browser.get(f"/games/{game['id']}/replay/").text


def test_a_game_is_its_owners_alone(game, client, api_as, stranger):
    client.force_login(stranger)
    api, path = api_as(stranger), f"/games/{game['id']}/"
    replies = [
        each.get(root + path + end)
        for each, root in ((client, ""), (api, "/api/v1"))
        for end in ("", "replay/")
    ]
    replies += [client.post(path + end) for end in ("actions/", "concede/")]
    replies += [take_first(api, game), api.post(f"/api/v1{path}concede/")]
    assert {reply.status_code for reply in replies} == {404}
    assert (api.get(GAMES).json()["results"], api_as(None).get(GAMES).status_code) == ([], 401)


def test_a_guests_game_is_adopted_and_goes_with_the_account(client, owner):
    client.post("/decks/car-share/play/", {"players": 4, "bot": "random"})
    assert "Car Share, 4 players" in client.get("/games/").text
    client.post("/accounts/login/", {"login": "owner", "password": "glow-sticks-4"})
    assert Game.objects.get().owner == owner
    owner.close()
    assert not Game.objects.exists()


def test_unfinished_games_are_capped(api, game, monkeypatch):
    monkeypatch.setattr(live_play, "MOST_UNFINISHED", 1)
    assert code(api.post(GAMES, {"decks": ["car-share"]})) == (400, "limit")
    api.post(f"{GAMES}{game['id']}/concede/")
    assert api.post(GAMES, {"decks": ["car-share"]}).status_code == 201


def test_what_cannot_be_played_is_refused_with_the_reason(api, browser, make_deck, stranger):
    short, private = make_deck("1 Rewind"), make_deck(owner=stranger)
    for asked, expected in (
        ({"decks": [private.pk, "mosh-pit"]}, (404, "not_found")),
        ({"decks": ["mosh-pit", "all-style"]}, (400, "mixed_formats")),
        ({"decks": ["car-share"], "bot": "wizard"}, (400, "unknown_bot")),
        ({"decks": ["car-share"], "players": 4, "first": 4}, (400, "limit")),
        ({"decks": ["all-style"] * 9}, (400, "max_length")),
    ):
        assert code(api.post(GAMES, asked)) == expected
    page = browser.post(f"/decks/{short.pk}/play/", {"opponent": "mosh-pit", "bot": "standard"})
    assert (page.status_code, "Sunrise is illegal" in page.text) == (400, True)
    page = browser.post("/decks/mosh-pit/play/", {"opponent": private.pk, "bot": "standard"})
    assert (page.status_code, Game.objects.count()) == (400, 0)
