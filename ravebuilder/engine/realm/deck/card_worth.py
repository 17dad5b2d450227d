"""Rules of thumb for a card's worth, from its face alone."""

from collections.abc import Callable

from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of

DEAR = 5


def power(card: RealmCard) -> float:
    """Roughly what a card gives beyond its cost. Very costly cards are seldom played."""
    worth = 2.0 * bool(card.text) - 3 * max(card.total_cost - DEAR, 0)
    if card.is_being:
        body = (card.vibe or 0) + (card.stamina or 0) / 2 + (card.crew or 0)
        worth += min(body - 1.5 * card.total_cost, 4)
    return worth


def promise_for(deck: Decklist[RealmCard]) -> Callable[[RealmCard], float | None]:
    """A function that scores a card for this deck.

    It returns None for a card that does nothing or cannot be paid for, and for a Venue that makes
    no colour that the deck needs.
    """
    cards = [card for card, _ in deck.known]
    vocabulary = vocabulary_of(cards)
    makes = 0
    for card in cards:
        makes |= read_card(card, vocabulary).definition.makes
    needed = {icon for card in cards for icon in card.icons}

    def promise(card: RealmCard) -> float | None:
        if card.type is CardType.VENUE:
            return None if needed and card.colours and needed.isdisjoint(card.colours) else 0
        is_payable = all(vocabulary.has_colour(c) and makes & vocabulary.bit(c) for c in card.icons)
        acts = card.text or card.is_being or card.type is CardType.TOKEN
        return power(card) if is_payable and acts else None

    return promise
