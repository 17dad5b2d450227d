"""Undo, and edits that arrive late, twice or from a stale tab."""

import html
import json
import re
from unittest.mock import ANY

import pytest

from cards.edits import save_card
from cards.models import Card
from decks.models import Deck
from decks.writes import undo_steps
from tests.decks.views.test_editor import tap


def held(deck):
    deck = Deck.objects.get(pk=deck.pk)
    return {entry.name: entry.count for entry in deck.decklist(deck.owner).entries}


def test_undo_and_redo_walk_through_the_edits(browser, make_deck):
    deck = make_deck("Rewind")
    tap(browser, deck, "add", "main", "Pin")
    tap(browser, deck, "name", "Renamed")
    assert "Undo removing Rewind" in tap(browser, deck, "remove", "Rewind").text
    seen = []
    for verb in ("undo", "undo", "redo", "redo"):
        tap(browser, deck, verb)
        seen.append(sorted(held(deck)))
    assert seen == [["Pin", "Rewind"], ["Rewind"], ["Pin", "Rewind"], ["Pin"]]
    assert "nothing to redo" in tap(browser, deck, "redo").text


def test_a_new_edit_ends_what_could_be_redone(browser, make_deck):
    deck = make_deck("")
    for edit in (("add", "main", "Pin"), ("undo",), ("add", "main", "Rewind")):
        tap(browser, deck, *edit)
    assert undo_steps.piles(deck) == {"undo": [(ANY, "adding Rewind")], "redo": []}


def test_undo_brings_back_a_whole_list_with_its_settings(browser, api, make_deck):
    deck = make_deck("2 Pin\nNo Such Card\n1.5 Rewind\nSideboard\nMist Fan")
    before = api.get(f"/api/v1/decks/{deck.pk}/").json()
    change = {"text": "Headbanger", "sets": ["neon-meadow"], "banned": ["Pin"], "revision": 1}
    api.patch(f"/api/v1/decks/{deck.pk}/", change | {"house_rules": {"mulligans": "one_only"}})
    tap(browser, deck, "undo")
    after = api.get(f"/api/v1/decks/{deck.pk}/").json()
    assert after == before | {"revision": 3, "updated_at": after["updated_at"]}


def test_undo_follows_a_renamed_card(browser, make_deck):
    deck = make_deck("Pin")
    tap(browser, deck, "remove", "Pin")
    save_card(Card.objects.get(name="Pin"), {"Name": "Badge"})
    tap(browser, deck, "undo")
    assert held(deck) == {"Badge": 1}


def test_only_the_latest_steps_are_kept(browser, make_deck, monkeypatch):
    monkeypatch.setattr(undo_steps, "MOST_STEPS", 3)
    deck = make_deck("")
    for _ in range(5):
        tap(browser, deck, "add", "main", "Pin")
    assert [tap(browser, deck, "undo").status_code for _ in range(4)] == [200, 200, 200, 400]
    assert held(deck) == {"Pin": 2}


def test_an_edit_from_a_stale_tab_gets_409_and_the_deck_as_it_is(browser, make_deck):
    deck = make_deck("")
    tap(browser, deck, "add", "main", "Pin", revision=1)
    stale = tap(browser, deck, "add", "main", "Rewind", revision=1, id="b")
    assert (stale.status_code, held(deck)) == (409, {"Pin": 1})
    assert 'data-name="Pin"' in stale.text
    assert 'data-revision="2"' in stale.text
    tap(browser, deck, "add", "main", "Rewind", revision=2, id="b")
    assert held(deck) == {"Pin": 1, "Rewind": 1}


def test_an_edit_whose_answer_was_lost_counts_once(browser, make_deck):
    deck = make_deck("")
    replies = [tap(browser, deck, "add", "main", "Pin", revision=1, id="a") for _ in range(2)]
    assert ([reply.status_code for reply in replies], held(deck)) == ([200, 200], {"Pin": 1})


def test_a_refused_edit_is_not_taken_for_done(browser, make_deck):
    deck = make_deck("")
    replies = [tap(browser, deck, "add", "main", "Nothing", id="a") for _ in range(2)]
    assert [reply.status_code for reply in replies] == [400, 400]


def test_an_answer_names_its_edit_and_any_refusal(browser, make_deck):
    page = tap(browser, make_deck(""), "name", " ", id="a").text
    saved = json.loads(html.unescape(re.search('data-saved="(.*?)"', page)[1]))
    assert (saved["edit"], saved["fields"]["name"]) == ("a", "Sunrise")
    assert "name is 1 to 100" in saved["refusal"]


def test_an_undo_takes_back_the_step_that_it_names_and_leaves_later_ones(browser, make_deck):
    deck = make_deck("Rewind")
    tap(browser, deck, "add", "main", "Pin", id="a")
    tap(browser, deck, "remove", "Rewind", id="b")
    tap(browser, deck, "add", "main", "Mist Fan", id="c")
    walk = [
        (("undo", "a"), ["Mist Fan"]),
        (("undo", "a"), ["Mist Fan"]),  # from a second tab
        (("undo",), []),
        (("redo", "a"), []),  # out of turn
        (("undo",), ["Rewind"]),
        (("redo", "b"), []),
        (("redo", "b"), []),
        (("redo",), ["Mist Fan"]),
        (("redo", "a"), ["Mist Fan", "Pin"]),
    ]
    for edit, cards in walk:
        tap(browser, deck, *edit)
        assert held(deck) == dict.fromkeys(cards, 1), edit


def test_a_house_rule_is_undone_past_a_later_card(browser, make_deck):
    deck = make_deck("")
    tap(browser, deck, "rule-mulligans", "one_only", id="a")
    tap(browser, deck, "add", "main", "Pin")
    tap(browser, deck, "undo", "a")
    assert (Deck.objects.get(pk=deck.pk).house_rules, held(deck)) == ({}, {"Pin": 1})


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (("add", "main", "Pin"), ("remove", "Pin")),
        (("players", "3"), ("players", "4")),
        (("remove", "Pin"), ("add", "main", "Rewind")),  # which had changed nothing
    ],
)
def test_an_undo_that_cannot_be_had_alone_changes_nothing(browser, make_deck, mine, theirs):
    deck = make_deck("")
    tap(browser, deck, *mine, id="a")
    tap(browser, deck, *theirs)
    assert tap(browser, deck, "undo", "a").status_code == 400
    assert Deck.objects.get(pk=deck.pk).revision == 3
