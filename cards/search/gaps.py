from cards.catalogue import Listed, shelf_of
from cards.models import CardSet
from cards.search.unsimulated import unsimulated_in


def gaps_in(card_set: CardSet) -> list[Listed]:
    """The cards that a matchup could not play, or not in full."""
    unsimulated = unsimulated_in(card_set)
    cards = shelf_of(card_set).current.values()
    return [each for each in cards if each.card.blanks or each.row.pk in unsimulated]
