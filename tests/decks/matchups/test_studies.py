"""Gauntlets, grids, comparisons and tunings, through the queue."""

import csv
import io

import pytest

from cards.collection import set_counts
from cards.edits import save_card
from decks.matchups import leases
from decks.matchups.models import Chunk, Study
from decks.matchups.queue import quotas
from decks.matchups.working import work
from decks.models import Deck
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone
from tests.decks.matchups.test_queue import claim, complete, start_worker

URL = "/api/v1/studies/"
HANDS = ["all-style", "all-skill", "all-rounders"]
SHORT = {"house_rules": {"round_limit": 10}, "seed": 7, "games": 40}
TUNE = {"kind": "tune", "deck": "all-style", "field": ["all-skill"]} | SHORT


def finished(api, **asked):
    reply = api.post(URL, asked)
    assert reply.status_code == 202, reply.json()
    while Study.objects.active().exists():
        work()
    study = api.get(reply["Location"]).json()
    assert (study["status"], study["played"]) == ("done", study["games"]), study["error"]
    return study


def table(api, study):
    text = api.get(f"{URL}{study['id']}/export/?as=csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_gauntlet_is_its_matchups_added_up(api, browser):
    study = finished(api, kind="gauntlet", deck="all-style", **SHORT)
    alone = [
        finished(api, kind="matchup", decks=["all-style", rival], **SHORT | {"seed": 7 + n})
        for n, rival in enumerate(HANDS[1:])
    ]
    wins = [each["result"]["decks"][0]["wins"] for each in alone]
    assert [int(row["Wins"]) for row in table(api, study)] == [*wins, sum(wins)]
    pairings = api.get(f"{URL}{study['id']}/pairings/").json()["results"]
    assert [each["result"] for each in pairings] == [each["result"] for each in alone]
    assert "All Style wins" in browser.get(study["url"]).text
    page = browser.get(f"{study['url']}pairings/1/").text
    assert "All-Rounders" in page
    assert f"/replays/{alone[1]['result']['telling_games'][0]['game']}/?pairing=1" in page
    assert browser.get(f"{study['url']}pairings/2/").status_code == 404
    assert [each["kind"] for each in api.get("/api/v1/matchups/").json()["results"]] == [
        "matchup"
    ] * 2


def test_a_grids_cells_face_each_other(api, browser):
    study = finished(api, kind="grid", decks=HANDS, **SHORT)
    rows = study["result"]["decks"]
    pairing = api.get(f"{URL}{study['id']}/pairings/").json()["results"][2]
    assert pairing["decks"] == [1, 2]
    wins = [rows[1]["against"][2]["wins"], rows[2]["against"][1]["wins"]]
    assert wins == [deck["wins"] for deck in pairing["result"]["decks"]]
    assert sum(row["wins"] for row in rows) + study["result"]["draws"] == 3 * 40
    assert browser.get(study["url"]).text.count("/pairings/") == 6
    assert api.get(f"{URL}{study['id']}/export/?as=json").json() == study["result"]


def sides(study):
    return [
        {line["card"]["name"]: line["card"] for line in entrant.contender["cards"]}
        for entrant in Study.objects.get(pk=study["id"]).entrants.all()
    ]


def test_two_revisions_of_a_set_reach_the_field_too(api, make_deck, make_set):
    card_set = make_set()
    deck, rival = (make_deck(sets=[card_set]).pk for _ in range(2))
    card = card_set.cards.get(name="Glow Vendor")
    save_card(card, {"Cost": "9", "Name": "Glow Van"})
    save_card(card_set.cards.get(name="Rewind"), {"Text": "Draw a card."})
    before = {"deck": deck, "set_revisions": {card_set.pk: 1}}
    study = finished(
        api, kind="compare", before=before, after={"deck": deck}, field=[rival], games=4
    )
    costs = [(side.get("Glow Vendor") or side["Glow Van"])["cost"] for side in sides(study)]
    assert costs == [card.cost, card.cost, 9, 9]
    assert [(each["name"], each["after"]) for each in study["result"]["errata"]] == [
        ("Rewind", "Draw a card.")
    ]


def test_two_versions_are_compared_on_the_page(browser, api, make_deck):
    deck = make_deck()
    versions.publish(deck)
    edits.swap(deck, [("Rewind", "Mist Fan", Zone.MAIN)])
    form = browser.get(f"/matchups/new/compare/?deck={deck.pk}").context["form"]
    asked = {f"{side.prefix}-list": side["list"].value() for side in form.sides}
    asked |= {"deck": deck.pk, "field": ["mosh-pit"], "games": 4, "bot": "standard"}
    url = browser.post("/matchups/new/compare/", asked | {"after-rule-mulligans": "one_only"}).url
    work()
    study = api.get(f"{URL}{Study.objects.get().pk}/").json()
    assert ["Rewind" in side for side in sides(study)[::2]] == [True, False]
    assert study["result"]["after"]["house_rules"] == {"mulligans": "one_only"}
    assert study["result"]["cards"] == [
        {"name": "Mist Fan", "count": 1},
        {"name": "Rewind", "count": -1},
    ]
    assert "Before: Sunrise v1" in browser.get(url).text
    assert "<h1> After: " in " ".join(browser.get(f"{url}pairings/1/").text.split())
    row = table(api, study)[0]
    assert (row["Seed"], row["House rules before"]) == (str(study["seed"]), "")
    assert row["House rules after"].startswith("Mulligans")


def test_tables_for_different_numbers_are_compared_on_the_page(browser):
    asked = {"deck": "house-party", "before-list": "draft", "after-list": "all-nighter"}
    browser.post("/matchups/new/compare/", asked | {"players": 3, "games": 2, "bot": "random"})
    assert Study.objects.get().options["bots"] == ["random"] * 3


def test_a_house_rule_is_compared_at_a_table_by_who_goes_first(api, browser):
    before, after = ({"deck": "car-share", "house_rules": {"round_limit": n}} for n in (1, 9))
    study = finished(api, kind="compare", before=before, after=after, games=60)
    pairings = api.get(f"{URL}{study['id']}/pairings/").json()["results"]
    first = [each["result"]["wins_by_turn_order"][0] / 60 for each in pairings]
    change = study["result"]["going_first"]
    assert ([change["before"], change["after"]], study["result"]["change"]) == (first, None)
    assert "Whoever goes first" in browser.get(study["url"]).text


@pytest.fixture
def tuned(api, owner, make_set):
    """A hand of seven with one useless card, and a set with one good card to spare."""
    stats = [f"Card {n},{40 + 5 * n},{70 - 5 * n}" for n in range(6)]
    sheet = "\n".join(["Name,Pink,Blue", *stats, "Dud,0,0", "Star,95,95"])
    asked = {"format": "top-raver-hand", "sets": [make_set(sheet, game="boom-ravers").pk]}
    text = "\n".join([*(f"Card {n}" for n in range(6)), "Dud"])
    deck = api.post("/api/v1/decks/", asked | {"text": text}).json()["id"]
    study = finished(api, **TUNE | {"deck": deck, "field": [deck], "games": 200})
    return Deck.objects.get(pk=deck), study


def test_a_confirmed_swap_is_applied_in_one_tap_and_only_once(
    browser, api, api_as, stranger, tuned
):
    deck, study = tuned
    assert "Star in place of Dud gains" in study["headline"]
    assert table(api, study)[0]["In"] == "Star"
    assert "/swaps/0/" in browser.get(study["url"]).text
    assert api_as(stranger).post(f"{URL}{study['id']}/swaps/0/").status_code == 404
    assert api.patch(f"{URL}{study['id']}/", {"visibility": "public"}).status_code == 400
    page = browser.post(f"{study['url']}swaps/0/", follow=True).text
    assert f"Star is now in {deck.name}, in place of Dud." in page
    page = browser.get(study["url"]).text
    assert (page.count("Applied"), "/swaps/0/" in page) == (1, False)
    assert set(deck.entries.values_list("name", flat=True)) & {"Star", "Dud"} == {"Star"}
    again = api.post(f"{URL}{study['id']}/swaps/0/")
    assert (again.status_code, again.json()["errors"][0]["code"]) == (400, "stale_swap")
    page = browser.post(f"{study['url']}swaps/0/", follow=True).text
    assert ("no longer holds" in page, "/swaps/1/" in page) == (True, True)


def test_two_swaps_cannot_both_use_the_one_spare_copy(api, owner, tuned):
    deck, study = tuned
    set_counts(owner, {deck.sets[0].cards.get(name="Star").pk: 1})
    Study.objects.update(reading=study["result"] | {"owned": True})
    assert [each["in"] for each in study["result"]["swaps"][:2]] == ["Star", "Star"]
    first, second = (api.post(f"{URL}{study['id']}/swaps/{n}/") for n in (0, 1))
    assert (first.status_code, second.json()["errors"][0]["code"]) == (200, "stale_swap")
    assert deck.entries.get(name="Star").count == 1


def test_a_tuning_that_is_restarted_on_a_new_engine_gives_the_same_result(api):
    asked = {"kind": "tune", "deck": "all-style", "field": ["all-skill"], **SHORT, "games": 10}
    expected = finished(api, **asked)["result"]
    study = Study.objects.get(pk=api.post(URL, asked).json()["id"])
    while not study.pairings.filter(stage=1, result__isnull=False).exists():
        complete(claim())
    Study.objects.active().update(engine_version="older")
    start_worker()
    leases.restart_outdated_studies()
    assert not Chunk.objects.filter(pairing__study=study, pairing__stage=1).exists()
    while Study.objects.active().exists():
        work()
    assert Study.objects.get(pk=study.pk).result == expected


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"kind": "league"}, "Choose matchup, gauntlet"),
        ({"kind": "grid", "decks": ["mosh-pit"] * 17}, "2 to 16 decks"),
        ({"kind": "grid", "decks": ["mosh-pit", "all-style"]}, "different formats"),
        ({"kind": "grid", "decks": HANDS, "bots": ["random", "expert"]}, "One bot"),
        ({"kind": "grid", "decks": ["mosh-pit"] * 16, "games": 50_000}, "comes to 6,000,000"),
        ({"kind": "gauntlet", "deck": "house-party"}, "dealt out"),
        ({"kind": "gauntlet", "deck": "mosh-pit", "field": []}, "1 to 16 decks"),
        ({"kind": "gauntlet", "deck": {"text": "Pin"}}, "a deck needs exactly 40"),
        ({"kind": "tune", "deck": {"text": "Pin"}}, "Only a saved deck"),
        ({"kind": "tune", "deck": "mosh-pit", "owned": True}, "No card in your collection"),
        ({"kind": "compare", "before": {"deck": "mosh-pit"}}, "required"),
        (
            {
                "kind": "compare",
                "before": {"deck": "mosh-pit", "set_revisions": {"examples": 1}},
                "after": {"deck": "mosh-pit"},
            },
            "None of the decks takes cards from a set 'examples'",
        ),
    ],
)
def test_a_bad_study_is_refused_with_its_cause(api, asked, cause):
    reply = api.post(URL, asked)
    assert (reply.status_code, Study.objects.exists()) == (400, False)
    assert cause in reply.text


def test_the_cap_on_queued_work_frees_up_as_work_ends(api):
    largest = {"decks": ["mosh-pit", "all-hands"], "games": 5000, "bots": ["expert"]}
    ids = [api.post("/api/v1/matchups/", largest).json()["id"]]
    Study.objects.update(work=quotas.CAP[0] - 199)
    refusal = api.post("/api/v1/matchups/", largest | {"games": 1}).json()["errors"][0]
    assert (refusal["code"], "cancel one" in refusal["detail"]) == ("queue_full", True)
    api.post(f"{URL}{ids[0]}/cancel/")
    assert api.post("/api/v1/matchups/", largest | {"games": 1}).status_code == 202


def test_a_guests_cap_is_smaller(client, db):
    asked = {"deck": "mosh-pit", "field": ["all-hands"], "games": 10, "bot": "standard"}
    pages = [client.post("/matchups/new/gauntlet/", asked) for _ in range(6)]
    assert [page.status_code for page in pages] == [302] * 5 + [400]
    assert "A guest may have 400,000 games queued, in up to 5 studies" in pages[-1].text


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_a_study_is_no_more_visible_than_a_deck_in_its_field(
    api, client, api_as, make_deck, visibility
):
    deck = make_deck(visibility=visibility)
    asked = {"kind": "gauntlet", "deck": "mosh-pit", "field": [deck.pk], "games": 2}
    study = finished(api, visibility="public", **asked)
    pages = [client.get(f"{study['url']}{end}") for end in ("", "export/", "pairings/0/")]
    pages += [api_as(None).get(f"{URL}{study['id']}/{end}") for end in ("", "export/", "pairings/")]
    assert {page.status_code for page in pages} == {404 if visibility == "private" else 200}
    assert (study["id"] in api_as(None).get(URL).text) == (visibility == "public")
