"""Where SQLite and PostgreSQL would differ if left to themselves. CI runs this on both."""

import re

import pytest
from django.apps import apps
from django.db import connection, models

from cards.collection import holdings_of, set_counts
from cards.models import Card, CardSet
from cards.search.results import Results
from cards.search.terms import Search
from decks.models import Deck
from decks.search import find_decks
from tests.decks.views.test_leaks import paths, secrets  # noqa: F401

only_on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="for PostgreSQL")


def test_json_comes_back_as_it_was_stored(make_set):
    value = {"zebra": 1e20, "a": "\0", "mid": [-0.0, 2**70]}
    card_set = make_set(None, column_meanings=value)
    card_set.refresh_from_db()
    assert repr(card_set.column_meanings) == repr(value)


def test_no_model_uses_jsonb():
    fields = [field for model in apps.get_models() for field in model._meta.fields]
    assert not [field for field in fields if type(field) is models.JSONField]


def test_sets_sort_by_code_point(make_set, owner):
    names = ["apple", "Zebra", "Éclair", "a-z", "ab"]
    for name in names:
        make_set("Name,Type\nPin,Gear", name=name)
    assert [each.name for each in CardSet.objects.owned_by(owner)] == sorted(names)
    set_counts(owner, {card.pk: 1 for card in Card.objects.filter(card_set__owner=owner)})
    assert [held.card.card_set.name for held in holdings_of(owner)] == sorted(names)


def test_cards_sort_by_code_point(make_set, owner):
    names = ["ørn", "zip", "a_z", "a1", "ab"]
    card_set = make_set("Name,Type\n" + "".join(f"{name},Gear\n" for name in names))
    found = Results(Search("", owner), [card_set], "name")[:5]
    assert [card.name for card in found] == sorted(names)


@pytest.mark.parametrize(
    ("word", "found"),
    [
        *[("ÉTÉ", 1), ("été", 1), ("ДИСКО", 1), ("(дИ", 1), ("100%", 1), ("é.é", 0), ("%\0", 0)],
        *[("ete", 1), ("e\u0301tè", 1), ("eta", 0), ("[^]\\", 0)],
    ],
)
def test_a_search_ignores_case_and_accents_in_any_alphabet(make_deck, word, found):
    make_deck(name="Été 100% (диско)")
    assert find_decks(Deck.objects.exclude(owner=None), q=word).count() == found


@only_on_postgresql
@pytest.mark.parametrize("odd", ["a%00b", str(2**64)])
def test_no_page_fails_on_a_nul_or_a_huge_number(browser, secrets, odd):  # noqa: F811
    keys = ("q", "set", "deck", "author", "card", "name", "version", "from", "revision", "page")
    left_out = f"^/api/|^/healthz|picture|{secrets[1][1].pk}"
    for path in {path for path, _ in paths(secrets) if not re.search(left_out, path)}:
        reply = browser.get(f"{path}?{'&'.join(f'{key}={odd}' for key in keys)}")
        assert reply.status_code < 500, path
