"""Searches for near spellings are counted, and running out never gives a wrong verdict."""

from unittest.mock import Mock

import pytest

from api.decks.serializers import lists
from cards import catalogue as limits
from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.bans import banned_names

BATCH = "/api/v1/validate/batch/"


def results(client, texts):
    """Each under conditions of its own, which share one budget all the same."""
    decks = [{"text": text, "players": n + 2} for n, text in enumerate(texts)]
    return client.post(BATCH, {"decks": decks}, "application/json").json()["results"]


def suggested(verdict):
    return [each["suggestions"] for each in verdict["problems"] if each["code"] == "unknown_card"]


def test_thirty_lists_with_five_typos_each_get_every_suggestion_among_50_000_cards():
    budget = limits.Budget()
    for _ in range(30 * 5):
        budget.suggest(50_000)
        budget.read(50_000)
    assert budget.suggesting > 0


def test_a_batch_runs_out_of_suggestions_and_reads_its_lists_the_same(client, db, monkeypatch):
    texts = [f"Fern Holow{n} (seven)\n1 Kilnmouht{n}\n1 Pit Starter" for n in range(3)]
    before = results(client, texts)
    monkeypatch.setattr(limits, "MOST_SUGGESTIONS", 2)
    after = results(client, texts)
    assert [suggested(each)[-1] for each in after] == [["Kilnmouth"], ["Kilnmouth"], []]
    assert [(r["verdict"], r["cards"]) for r in after] == [
        (r["verdict"], r["cards"]) for r in before
    ]


def test_a_list_that_cannot_be_read_within_the_budget_is_refused_alone(client, db, monkeypatch):
    monkeypatch.setattr(limits, "MOST_READING_STEPS", 2 * limits.FEWEST_STEPS)
    refused, clean = results(client, ["Aaa\nBbb\nCcc", "1 Fern Hollow"])
    assert refused["errors"][0]["code"] == "limit"
    assert clean["total"] == 1


def test_bans_are_kept_when_the_budget_is_spent(catalogue):
    catalogue.budget.reading = 0
    assert banned_names(["No such card"], catalogue) == ("No such card",)


@pytest.mark.parametrize("url", ["/", "/decks/", "/decks/public/", "/api/v1/decks/"])
def test_a_list_of_decks_looks_for_no_names(browser, make_deck, monkeypatch, url):
    make_deck("1 Fern Holow", visibility="public")
    for search in ("_search", "other_sets"):
        monkeypatch.setattr(Catalogue, search, lambda *_: pytest.fail("It searched."))
    assert "Sunrise" in browser.get(url).text


def test_one_deck_still_has_suggestions(api, make_deck):
    deck = make_deck("1 Fern Holow", CardSet.objects.for_lookup((), None))
    assert suggested(api.get(f"/api/v1/decks/{deck.pk}/").json()["legality"]) == [["Fern Hollow"]]


@pytest.mark.parametrize(("starter", "readings"), [("mosh-pit", 1), ("deck-wreckers", 2)])
def test_a_new_deck_with_no_format_is_read_once_a_game(api, monkeypatch, starter, readings):
    text = api.get(f"/api/v1/decks/{starter}/export/").text.partition("\n\n")[2]
    monkeypatch.setattr(lists, "read_text", spy := Mock(wraps=lists.read_text))
    assert api.post("/api/v1/decks/", {"text": text}).json()["legality"]["verdict"] == "legal"
    assert spy.call_count == readings
