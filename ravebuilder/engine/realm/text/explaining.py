"""Tells a designer how each ability of a card reads, or why it does not."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.text.parsing import GRAMMAR
from ravebuilder.engine.realm.text.passages import Passage
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.text.writing.abilities import explanation
from ravebuilder.engine.realm.vocabulary import Vocabulary, vocabulary_of
from ravebuilder.engine.text.reports import Explained
from ravebuilder.engine.text.words import words_of


def explain(card: RealmCard, among: Sequence[RealmCard]) -> tuple[Explained, ...]:
    vocabulary = vocabulary_of([*among, card])
    return tuple(
        _explained(each, card, vocabulary) for each in read_card(card, vocabulary).passages
    )


def _explained(passage: Passage, card: RealmCard, vocabulary: Vocabulary) -> Explained:
    if passage.ability is not None:
        return Explained(passage.text, explanation(passage.ability))

    def reads(text: str) -> bool:
        found = read_card(replace(card, plays_as=text), vocabulary).passages
        return all(each.ability for each in found)

    text, unknown = passage.text, passage.unknown
    nearest = GRAMMAR.lexicon.respelt(text, [w for w in words_of(text) if w.span in unknown], reads)
    return Explained(text, "", passage.hint, passage.stop, nearest, unknown, passage.flavour)
