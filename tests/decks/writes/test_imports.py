"""However a deck is imported or copied, it keeps its settings or says that it has not."""

import json

import pytest

from decks.models import Deck

DECKS = "/api/v1/decks/"
TABLE = {"players": 4, "house_rules": {"round_limit": 50}, "banned": ["Power Cut"]}
FILE = json.dumps(
    TABLE | {"format": "battle-table", "description": "Porch", "cards": ["40 Needle Nora"]}
)


def settings_of(deck):
    return Deck.objects.values(*TABLE).get(pk=deck.pk)


@pytest.fixture
def table(owner):
    return Deck.objects.get(pk="house-party").fork(owner)


@pytest.mark.parametrize("page", ["import", "text"])
def test_a_list_that_replaces_the_cards_brings_its_settings(browser, table, page):
    before, fields = settings_of(table), {"text": FILE, "mode": "replace", "revision": 1}
    said = browser.post(f"/decks/{table.pk}/edit/{page}/", fields, follow=True).text
    assert settings_of(table) == TABLE
    assert "now has the list’s number of players, house rules and bans" in said
    assert "did not take the list’s description" in said
    browser.post(f"/decks/{table.pk}/edit/change/", {"edit": "undo"})
    assert settings_of(table) == before


def test_a_list_is_added_once_and_says_what_it_left(browser, table):
    for _ in range(2):  # the first answer was lost
        fields = {"text": FILE, "mode": "add", "revision": 1}
        said = browser.post(f"/decks/{table.pk}/edit/import/", fields, follow=True).text
    deck = Deck.objects.get(pk=table.pk)
    assert (deck.verdict().deck.total, deck.players) == (32 + 40, 3)
    assert "did not take the list’s description, number of players, house rules or bans" in said


def test_a_patch_names_the_settings_that_it_ignores(api, table):
    deck = api.patch(f"{DECKS}{table.pk}/", {"text": FILE, "players": 4, "revision": 1}).json()
    assert deck["ignored"] == ["description", "house_rules", "banned"]


@pytest.mark.parametrize(
    ("starter", "expected"),
    [
        ("house-party", "battle-table"),
        ("short-fuses", "battle-hand"),
        ("all-style", "top-raver-hand"),
        ("mosh-pit", "rave-realm"),
    ],
)
def test_a_file_without_a_format_gets_one_of_its_own_game(browser, api, starter, expected):
    text = browser.get(f"/decks/{starter}/export/?as=csv").text
    sent = api.post(DECKS, {"text": text}).json()
    assert (sent["format"], sent["legality"]["verdict"]) == (expected, "legal")
    browser.post("/decks/new/", {"name": "Pasted", "sets": ["neon-meadow"], "text": text})
    pasted = Deck.objects.get(name="Pasted")
    assert (pasted.format, pasted.verdict().is_legal) == (expected, True)


def test_a_chosen_format_stands_and_a_copy_can_have_another(browser, api):
    text = browser.get("/decks/house-party/export/?as=csv").text
    browser.post("/decks/new/?format=rave-realm", {"name": "A", "sets": ["examples"], "text": text})
    deck = Deck.objects.get(name="A")
    assert deck.format == api.post(DECKS, {"text": text, "format": "rave-realm"}).json()["format"]
    assert deck.format == "rave-realm"
    browser.post(f"/decks/{deck.pk}/fork/", {"format": "battle-table"})
    copy = Deck.objects.get(forked_from=deck)
    assert (copy.format, copy.verdict().is_legal) == ("battle-table", True)


@pytest.mark.parametrize(
    ("asked", "lost"),
    [
        ({}, {}),
        ({"version": 1}, {}),
        ({"format": "battle-hand"}, {"players": None}),
        ({"format": "rave-realm"}, {"players": None, "house_rules": {}}),
    ],
)
def test_a_copy_keeps_every_setting_that_its_format_has(api, asked, lost):
    url = f"{DECKS}{api.post(DECKS, {'text': FILE}).json()['id']}/"
    api.post(f"{url}versions/")
    copy = api.post(f"{url}fork/", asked).json()
    expected = TABLE | {"description": "Porch"} | lost
    assert {key: copy[key] for key in expected} == expected
