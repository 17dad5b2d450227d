"""Tells a designer how each ability of a card reads, or why it does not."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.meaning.nouns import Colour
from ravebuilder.engine.realm.text.meaning.steps import Ability, AddEnergy, Follows
from ravebuilder.engine.realm.text.meaning.tree import holds, rewritten
from ravebuilder.engine.realm.text.no_effect import no_effect_among
from ravebuilder.engine.realm.text.parsing import GRAMMAR, counts_as
from ravebuilder.engine.realm.text.passages import Passage
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.text.writing.abilities import explanation
from ravebuilder.engine.realm.text.writing.nouns import stock_name
from ravebuilder.engine.realm.vocabulary import Vocabulary, vocabulary_of
from ravebuilder.engine.text.reports import Explained


def explain(card: RealmCard, among: Sequence[RealmCard]) -> tuple[Explained, ...]:
    vocabulary = vocabulary_of([*among, card])
    return tuple(
        _explained(each, card, vocabulary) for each in read_card(card, vocabulary).passages
    )


def _with_its_colours(ability: Ability, card: RealmCard) -> Ability:
    """Energy of no named colour is a Venue's own."""
    colours = tuple(Colour(fold(each)) for each in card.colours if card.type is CardType.VENUE)

    def coloured(part: object) -> object:
        if isinstance(part, AddEnergy) and part.colours is None and not part.is_any_colour:
            return replace(part, colours=colours)
        return part

    return rewritten(ability, coloured) if colours and not holds(ability, Follows) else ability


def _explained(passage: Passage, card: RealmCard, vocabulary: Vocabulary) -> Explained:
    if passage.ability == Ability() and (stock := counts_as(card)):
        return Explained(passage.text, f"This counts as 1 {stock_name(stock, False)}.")
    if passage.ability is not None:
        meaning = explanation(_with_its_colours(passage.ability, card))
        found = no_effect_among([card], vocabulary, {})
        whys = " ".join(each.why for each in found if each.text == passage.text)
        return Explained(passage.text, meaning, no_effect=whys)

    def reads(text: str) -> bool:
        found = read_card(replace(card, plays_as=text), vocabulary).passages
        return all(each.ability for each in found)

    text, unknown = passage.text, passage.unknown
    nearest = GRAMMAR.lexicon.respelt(text, unknown, reads)
    return Explained(text, "", passage.hint, passage.stop, nearest, unknown, passage.flavour)
