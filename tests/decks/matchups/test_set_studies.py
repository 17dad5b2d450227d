"""Balance, What if and Build, through the queue, the API and the command."""

import json

import pytest

from cards.collection import set_counts
from cards.models import CardSet
from decks.matchups import working
from decks.matchups.models import Pairing, Study
from ravebuilder.engine.studies.running import run_here
from tests.decks.matchups.test_studies import URL, finished, table

SHEET = "Name,Pink,Blue\n" + "".join(f"Raver {n},{10 + 4 * n},{12 + 4 * n}\n" for n in range(20))
QUICK = {"format": "top-raver-hand", "seed": 3, "house_rules": {"round_limit": 10}}


@pytest.fixture
def ravers(make_set):
    return make_set(SHEET, game="boom-ravers")


def test_each_kind_gives_one_result_however_its_games_are_split(api, ravers, monkeypatch):
    monkeypatch.setattr(working, "PLAYING_SECONDS", 0.004)
    for asked in (
        {"kind": "balance", "set": ravers.pk, "games": 300},
        {"kind": "what_if", "set": ravers.pk, "card": "raver 3", "games": 20},
        {"kind": "build", "sets": [ravers.pk], "games": 200},
    ):
        study = finished(api, **asked, **QUICK)
        assert study["result"] == run_here(Study.objects.get(pk=study["id"]).design)
        assert table(api, study)[0]["Seed"] == "3"


def test_the_command_gives_what_the_queue_does(api, run):
    study = finished(api, kind="balance", set="neon-meadow", games=200, seed=5)
    arguments = ("balance", "--set", "neon-meadow", "--games", 200, "--seed", 5)
    assert json.loads(run(*arguments, "--json").out) == study["result"]
    assert run(*arguments).out.startswith(study["headline"])
    assert len(study["result"]["cards"]) + len(study["result"]["untested"]) == 133
    assert "There is no set 'nope'" in run("balance", "--set", "nope").err
    assert max(len(json.dumps(each.setup)) for each in Pairing.objects.filter(stage=0)) < 100


def test_a_sweep_keeps_the_icons_and_a_variant_is_applied_as_an_erratum(
    api, api_as, stranger, make_set
):
    sheet = api.get("/api/v1/sets/neon-meadow/export/?as=csv").content.decode()
    card_set = make_set(sheet, visibility="public")
    asked = {"set": card_set.pk, "card": "Kilnmouth", "games": 2, "visibility": "public"}
    study = finished(api, kind="what_if", **asked)
    variants = study["result"]["variants"]
    assert [each["changes"]["cost"] for each in variants[1:4]] == [
        f"{n} Red Red" for n in (1, 2, 3)
    ]
    assert [each["is_current"] for each in variants].index(True) == 2
    card_set.refresh_from_db()
    assert card_set.revision == 1
    apply = f"{URL}{study['id']}/variants/3/"
    assert api_as(stranger).post(apply).status_code == 403
    assert api.post(apply).json()["cost"] == "3 Red Red"
    assert api.post(f"{URL}{study['id']}/variants/9/").status_code == 404


def test_new_text_is_tried_in_place_of_a_plays_as(api, make_set):
    sheet = "Name,Kind,Pink,Blue,Text,Plays As\nA,,1,2,,\nB,,3,4,,\nS,Special,,,Dance.,Go again.\n"
    card_set = make_set(f"{sheet}T,Special,,,Go again.,\n", game="boom-ravers")
    asked = {"kind": "what_if", "set": card_set.pk, "card": "S", "games": 2}
    reply = api.post(URL, asked | {"variants": [{"text": "Whenever you sneeze, burn a card."}]})
    assert reply.json()["errors"][0]["code"] == "not_simulated"


def test_a_deck_is_built_from_the_collection_with_its_locks_and_saved(api, ravers, owner):
    cards = list(ravers.cards.all())
    set_counts(owner, {card.pk: 1 for card in cards[:14]})
    asked = {"kind": "build", "sets": [ravers.pk], "owned": True, "games": 200} | QUICK
    study = finished(api, **asked, locked=["raver 0"])
    built = study["result"]["decks"][0]
    names = {line["name"] for line in built["cards"]}
    assert {"Raver 0"} < names <= {card.name for card in cards[:14]}
    saved = api.post(f"{URL}{study['id']}/decks/0/")
    assert (saved.status_code, saved.json()["legality"]["verdict"]) == (201, "legal")
    assert saved.json()["house_rules"] == QUICK["house_rules"]
    assert api.patch(f"{URL}{study['id']}/", {"visibility": "public"}).status_code == 400
    assert "too few of Raver 19" in api.post(URL, asked | {"locked": ["Raver 19"]}).text


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"kind": "balance", "set": "nope"}, "unknown_set"),
        ({"kind": "balance", "set": "bass-bunker", "format": "battle-table"}, "deck_count"),
        ({"kind": "balance", "set": "bass-bunker", "format": "rave-realm"}, "mixed_formats"),
        ({"kind": "balance", "set": "bass-bunker", "games": 0}, "limit"),
        ({"kind": "what_if", "set": "neon-meadow", "card": "Kilnmuoth"}, "unknown_card"),
        ({"kind": "what_if", "set": "neon-meadow", "card": "Fern Hollow"}, "limit"),
        (
            {
                "kind": "what_if",
                "set": "neon-meadow",
                "card": "Kilnmouth",
                "variants": [{"pink": 1}],
            },
            "unknown_field",
        ),
        ({"kind": "build", "sets": ["neon-meadow", "bass-bunker"]}, "mixed_formats"),
        ({"kind": "build", "sets": ["neon-meadow"], "deck": "all-style"}, "mixed_formats"),
        ({"kind": "build", "sets": ["neon-meadow"], "owned": True}, "set_too_small"),
    ],
)
def test_what_cannot_be_studied_is_refused_by_name(api, asked, code):
    reply = api.post(URL, asked)
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (400, code)


def test_a_study_is_no_more_visible_than_its_set(api, api_as, stranger, ravers):
    def seen_by(study):
        clients = {"owner": api, "stranger": api_as(stranger), "nobody": api_as(None)}
        return {who for who, each in clients.items() if each.get(study).status_code == 200}

    asked = {"kind": "balance", "set": ravers.pk, "visibility": "public", "games": 2}
    assert api_as(stranger).post(URL, asked).status_code == 400
    mine = api.post(URL, asked)["Location"]
    assert seen_by(mine) == {"owner"}
    this_set = CardSet.objects.filter(pk=ravers.pk)
    this_set.update(visibility="unlisted")
    theirs = api_as(stranger).post(URL, asked)["Location"]
    assert seen_by(mine) == seen_by(theirs) == {"owner", "stranger", "nobody"}
    assert api_as(None).get(URL).json()["results"] == []
    this_set.update(visibility="private")
    assert (seen_by(mine), seen_by(theirs)) == ({"owner"}, set())
    this_set.delete()
    assert seen_by(mine) == {"owner"}


def test_a_guest_can_balance_the_samples_but_within_the_cap(api_as, owner):
    owner.is_guest = True
    owner.save()
    asked = {"kind": "balance", "set": "bass-bunker"}
    assert api_as(owner).post(URL, asked).status_code == 202
    assert "may have 400,000 games" in api_as(owner).post(URL, asked | {"games": 500_000}).text
