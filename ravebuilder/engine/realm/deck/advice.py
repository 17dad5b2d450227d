"""Warnings about a Rave Realm deck. They never change its verdict."""

from collections.abc import Iterator, Sequence

from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.verdict import Problem, no_effect_warning
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.play.amounts import Fixed
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.text.no_effect import no_effect_among
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from ravebuilder.engine.text.reports import NoEffect


def advice(deck: Decklist[RealmCard]) -> Iterator[Problem]:
    yield from missing_colours(deck)
    unusual = tuple(card.name for card, _ in deck.known if card.has_unusual_crew)
    if unusual:  # RD14
        message = f"Printed cards have a Crew Score of 1 to 3, unlike {listed(unusual)}."
        yield Problem("unusual_crew", message, unusual)
    for each in without_effect(deck, [card for card, _ in deck.known]):
        yield no_effect_warning(each.card, each.text, each.why)


def without_effect(deck: Decklist[RealmCard], among: Sequence[RealmCard]) -> Iterator[NoEffect]:
    cards = [card for card, _ in deck.known]
    return no_effect_among(cards, vocabulary_of(among), deck.house_rules)


def usual_yield(source: CardDef) -> int:
    """How much Energy a source makes. An amount that varies counts as 1."""
    amount = source.source.yields if source.source else None
    return amount.number if isinstance(amount, Fixed) else 1


def missing_colours(deck: Decklist[RealmCard]) -> Iterator[Problem]:
    """Colours need not match the Headliner, but a card should be payable (RD12)."""
    cards = [card for card, _ in deck.known]
    vocabulary = vocabulary_of(cards)
    sources = [
        (definition.makes, usual_yield(definition) * e.count)
        for card, e in deck.known
        if (definition := read_card(card, vocabulary).definition).source is not None
    ]
    for colour in sorted({colour for card in cards for colour in card.icons}):
        bit = vocabulary.bit(colour)
        supply = sum([energy for makes, energy in sources if makes & bit])
        stuck = tuple([card.name for card in cards if card.icons.count(colour) > supply])
        if stuck:
            amount = "too little" if supply else "no"
            message = f"The deck makes {amount} {colour} Energy to pay for {listed(stuck)}."
            yield Problem("missing_colour", message, stuck, {"colour": colour})
