"""Nothing is misread: properties of generated, documented and model-written text."""

import random
import re
from dataclasses import replace

import pytest

from ravebuilder.engine.realm.text.meaning.steps import Follows, Step
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from tests.ravebuilder.engine.realm.meanings import (
    AMONG,
    documented_examples,
    explain,
    in_its_meaning,
    played_as,
    realm,
    sheet,
)
from tests.ravebuilder.engine.realm.wordings import derived_sentences, odd_abilities, one_of_each

# A meaningful word, and what it is changed to: its opposite, another, or itself with one more.
CHANGES = [
    *((r"\byou control\b", "you don't control"), (r"\byou have\b", "you don't have")),
    *((r"\bdon't ", ""), (r"\bcan't\b", "can"), (r"\bunless\b", "if"), (r"\bnon-", "")),
    *((r"\bwith(?= [A-Z][a-z]+[.,])", "without"), (r"\bor more\b", "or less"), (r"\b30\b", "31")),
    *((r"\+(?=[1-9])", "-"), (r"\buntap\b", "tap"), (r"\btop\b", "bottom"), (r"\bRed\b", "Blue")),
    *((r"\bgains(?= \d)", "loses"), (r"\bKandi\b", "Ground Score"), (r"\bDJ\b", "Spirit")),
    *((r"\btarget Being\b", "target tapped Being"), (r"\btarget Being\b", "each Being")),
    *((r"\beach Being\b", "each Green Being"), (r"\bdraw\b", "never draw"), (r"\bmay ", "")),
    *((r"\byour opponent\b(?!')", "each player"), (r"\bdies\b", "enters"), (r"\bVibe\b", "Crew")),
    *((r"\buntil end of turn\b", "until your next turn"), (r"\bdestroy\b", "exile")),
    *((r"\.$", " twice."), (r"\.$", " (if you have 7 Kandi)."), (r"\.$", " unless it rains.")),
]


@pytest.fixture(scope="module")
def odd_cards():
    kinds = ("Being", "Instant", "Equipment", "Quest")
    texts = [*one_of_each(seed=1), *odd_abilities(380, seed=1)]
    on_each_kind = ([realm(text, kind) for kind in kinds] for text in texts)
    return [card for each in on_each_kind if (card := next(filter(played_as, each), None))]


def test_the_odd_cards_have_every_kind_of_step(odd_cards):
    readings = (read_card(card, vocabulary_of([*AMONG, card])) for card in odd_cards)
    kinds = {type(part) for each in readings for part in parts(each.meaning)}
    assert Follows in kinds
    assert set(Step.__args__) - kinds == set()


def test_an_explanation_reads_back_to_the_same_meaning(odd_cards):
    written = [*sheet("designer-realm.csv"), *sheet("designer-realm-fresh.csv")]
    documented = [realm(text, kind) for kind, text in documented_examples()]
    cards = filter(played_as, [*odd_cards, *written, *documented])
    assert [c.text for c in cards if played_as(in_its_meaning(c)) != played_as(c)] == []


def test_changing_a_word_changes_the_meaning_or_leaves_the_text_unread(odd_cards):
    chooser, same = random.Random(2), []
    for card in (each for each in odd_cards if not re.search(r"\b0\b", each.text)):  # 0 of anything
        places = [(m.span(), new) for old, new in CHANGES for m in re.finditer(old, card.text)]
        for (start, end), new in chooser.sample(places, min(4, len(places))):
            changed = replace(card, text=card.text[:start] + new + card.text[end:])
            if played_as(changed) == played_as(card):
                same.append((card.text, changed.text))
    assert same == []


@pytest.mark.parametrize("kind", ["Being", "Instant"])
def test_any_sentence_of_the_grammar_is_explained_or_refused(kind):
    explained = [explain(realm(text, kind)) for text in derived_sentences(600, seed=3)]
    read = [each for each in explained if all(passage.meaning for passage in each)]
    assert 50 < len(read) < len(explained)
