"""House rules and tables, through the API, the commands and the pages."""

import json

import pytest

from decks.matchups.models import Study
from decks.matchups.working import work
from decks.models import Deck

HAND = {"format": "top-raver-hand", "text": "6 Neon DJ\n1 Power Cut"}


def test_formats_lists_each_rule_with_its_values(api_as):
    formats = {each["id"]: each for each in api_as(None).get("/api/v1/formats/").json()["results"]}
    rules = {rule["name"]: rule for rule in formats["top-raver-table"]["house_rules"]}
    assert len(formats) == 5
    assert rules["boom_score"]["values"] == ["off", "attack", "finisher", "both"]
    assert (rules["specials"]["default"], rules["round_limit"]["max"]) == (False, 10_000)


def test_a_verdict_follows_the_rules_and_says_which_were_changed(api, run, file_of):
    rules = {"specials": True, "defend": False, "round_limit": "50"}
    verdict = api.post("/api/v1/validate/", HAND | {"house_rules": rules}).json()
    assert verdict["verdict"] == "legal"
    assert verdict["house_rules"] == {"round_limit": 50, "specials": True}
    flags = ("--rule=specials=TRUE", "--rule", "round_limit = 50", "--format=top-raver-hand")
    printed = json.loads(run("check_deck", file_of(HAND["text"]), "--json", *flags).out)
    assert printed.items() >= verdict.items()
    query = "?format=top-raver-hand&house_rules=specials=true&house_rules=round_limit=50"
    plain = api.post(f"/api/v1/validate/{query}", HAND["text"], content_type="text/plain")
    assert plain.json() == verdict


@pytest.mark.parametrize(
    ("name", "value", "choices"),
    [
        ("special", "true", "round_limit, defend_stake, failed_boom_score, specials, defend or"),
        ("rearrange", "turns", "has no house rule 'rearrange'"),
        ("defend", 1, "Choose false or true"),
        ("boom_score", ["attack"], "Choose off, attack, finisher or both"),
        ("round_limit", True, "a whole number from 0 to 10,000"),
        ("round_limit", 10_001, "a whole number from 0 to 10,000"),
        ("round_limit", None, "a whole number from 0 to 10,000"),
    ],
)
def test_an_unknown_name_or_value_is_refused_with_the_choices(api, run, name, value, choices):
    rules = {"house_rules": {name: value}}
    hands = ["all-style", "all-skill"]
    for route, body in (("validate", HAND), ("decks", HAND), ("matchups", {"decks": hands})):
        reply = api.post(f"/api/v1/{route}/", body | rules)
        [error] = reply.json()["errors"]
        assert (reply.status_code, error["attr"], choices in error["detail"]) == (
            *(400, "house_rules", True),
        )
    outcome = run("simulate", *hands, f"--rule={name}={value}")
    assert (outcome.status, choices in outcome.err) == (2, True)
    assert not Study.objects.exists()


def test_a_deck_keeps_its_rules_and_a_matchup_checks_it_under_its_own(api):
    deck = api.post("/api/v1/decks/", HAND | {"house_rules": {"specials": True}}).json()
    url = f"/api/v1/decks/{deck['id']}/"
    assert (
        api.patch(url, {"revision": 1, "text": HAND["text"]}).json()["legality"]["problems"] == []
    )
    assert api.post(f"{url}fork/").json()["house_rules"] == {"specials": True}
    asked = {"decks": [deck["id"]] * 2, "games": 10}
    assert api.post("/api/v1/matchups/", asked).json()["problems"][0]["code"] == "deck_size"
    assert (
        api.post("/api/v1/matchups/", asked | {"house_rules": {"specials": True}}).status_code
        == 202
    )
    unsaved = {"decks": [HAND | {"house_rules": {"specials": True}}] * 2}
    assert "send them with the matchup" in api.post("/api/v1/matchups/", unsaved).text
    cleared = api.patch(url, {"revision": 2, "house_rules": {}}).json()
    assert cleared["legality"]["verdict"] == "illegal"


def test_a_dealt_table_gives_one_result_from_the_queue_and_the_command(api, run):
    rules = {"round_limit": 3, "first_boom_turn": 4}
    asked = {"decks": ["house-party"], "games": 210, "seed": 5, "house_rules": rules}
    queued = api.post("/api/v1/matchups/", asked).json()
    work()
    result = api.get(f"/api/v1/matchups/{queued['id']}/").json()["result"]
    flags = [f"--rule={name}={value}" for name, value in rules.items()]
    assert (
        json.loads(run("simulate", "house-party", "--games=210", "--seed=5", "--json", *flags).out)
        == result
    )
    assert [seat["name"] for seat in result["decks"]] == ["Seat 1", "Seat 2", "Seat 3"]
    wins = sum(seat["wins_by"]["most_cards"] for seat in result["decks"])
    assert wins + result["draws"] == result["at_round_limit"] == 210
    assert (sum(result["wins_by_turn_order"]), result["stripped"]["games"]) == (wins, 0)
    assert (result["house_rules"], result["variant"], result["mean_length"]) == (rules, None, 3)


def test_a_result_says_how_early_players_were_stripped(run, file_of):
    bomb = file_of("Battle Deck\n4 Cosmic Performer\n\n12 Neon DJ", "bomb.txt")
    dud = file_of("Battle Deck\n4 Neon DJ\n\n12 Neon DJ", "dud.txt")
    options = ("--format=battle-hand", "--games=10", "--json")
    result = json.loads(run("simulate", bomb, dud, *options).out)
    # The bomb goes off on its first turn: round 1 in five games, and round 2 in the others.
    assert result["stripped"] == {
        "games": 10,
        "median_round": 1,
        "by_round": {"1": 5, "2": 10, "5": 10, "10": 10, "25": 10},
        "comebacks": 0,
    }
    assert "our variant" in result["variant"]


def test_a_report_says_when_boom_scores_decided_the_matchup(run, file_of):
    bomb = file_of("Battle Deck\n4 Cosmic Performer\n\n12 Neon DJ", "bomb.txt")
    dud = file_of("Battle Deck\n4 Neon DJ\n\n12 Neon DJ", "dud.txt")
    asked = ("simulate", bomb, dud, "--format=battle-hand", "--games=10")
    result = json.loads(run(*asked, "--json").out)
    [remark] = result["remarks"]
    assert result["won_by_boom_scores"] == 10
    assert "100.0% of the wins, most of them with Cosmic Performer" in remark
    assert run(*asked).out.splitlines()[1] == remark
    banned = json.loads(
        run(*asked, "--json", "--rule=round_limit=9", "--rule=first_boom_turn=9").out
    )
    assert (banned["won_by_boom_scores"], banned["remarks"]) == (0, [])


def test_mixed_formats_are_refused(api, run):
    [error] = api.post("/api/v1/matchups/", {"decks": ["all-style", "mosh-pit"]}).json()["errors"]
    assert error["code"] == "mixed_formats"
    assert "All Style (Top Raver hand) and Mosh Pit (Rave Realm)" in error["detail"]
    assert "is a battle-table deck" in run("simulate", "house-party", "--format=battle-hand").err


def test_a_tables_page_says_how_it_goes_round_and_deals_it(client, db):
    page = client.get("/decks/house-party/").text
    for fact in ("up to 3 players", "10 cards each", "2 left for the Boom Pile", "8 more cards"):
        assert fact in page
    places = client.get("/decks/house-party/deal/?seed=4").context["places"]
    assert [len(cards) for cards in places.values()] == [10, 10, 10, 2]
    assert [zone for _, zone in places["Seat 2"]].count("battle") == 4
    assert len({card.name for cards in places.values() for card, _ in cards}) == 32
    assert client.get("/decks/house-party/deal/?seed=4").context["places"] == places
    assert len(client.get("/decks/house-party/deal/?players=2").context["places"]) == 2
    assert "needs 40 or more" in client.get("/decks/house-party/deal/?players=4").text
    assert client.get("/decks/mosh-pit/deal/").status_code == 404


def test_the_editor_changes_players_rules_and_single_face_up_copies(client, api, owner):
    client.force_login(owner)

    def edit(deck, *words):
        return client.post(f"/decks/{deck['id']}/edit/change/", {"edit": "\t".join(words)})

    table = api.post("/api/v1/decks/", {"format": "battle-table", "text": "32 Neon DJ"}).json()
    edit(table, "players", "4")
    edit(table, "rule-round_limit", "9")
    edit(table, "rule-rearrange", "turns")
    assert edit(table, "rule-round_limit", "-1").status_code == 400
    saved = Deck.objects.get(pk=table["id"])
    assert (saved.players, saved.house_rules) == (4, {"round_limit": 9, "rearrange": "turns"})
    assert client.get(f"/decks/{table['id']}/deal/").status_code == 400

    hand = api.post("/api/v1/decks/", {"format": "battle-hand", "text": "10 Neon DJ"}).json()
    for zone in ("battle",) * 5 + ("main",):
        edit(hand, "move", zone, "Neon DJ")
    assert Deck.objects.get(pk=hand["id"]).verdict().verdict == "legal"


def test_a_form_keeps_what_still_applies(client, db):
    typed = {
        "games": "77",
        "rule-round_limit": "30",
        "seat_4": "bag-of-tricks",
        "opponent": "mosh-pit",
    }
    form = client.get("/matchups/", {"deck": "short-fuses", **typed}).context["form"]
    kept = [form[name].value() for name in ("games", "seat_4", "opponent")]
    assert [*kept, form.rules["round_limit"].value()] == [
        "77",
        "bag-of-tricks",
        "deck-wreckers",
        "30",
    ]

    asked = {
        "deck": "house-party",
        "players": 2,
        "games": 9,
        "bot": "random",
        "rule-round_limit": 5,
    }
    url = client.post("/matchups/", asked | {"opponent_bot": "standard"}).url
    page = client.post(f"{url}cancel/", follow=True)
    again = client.get(page.context["another"]).context["form"]
    assert [again[name].value() for name in ("deck", "players", "games", "bot")] == [
        *("house-party", "2", "9", "random")
    ]
    assert again.rules["round_limit"].value() == "5"

    switched = client.post("/decks/new/?format=battle-hand", {"switch": "", "text": "4 Neon DJ"})
    assert (switched.context["form"]["text"].value(), switched.context["form"].errors) == (
        "4 Neon DJ",
        {},
    )
