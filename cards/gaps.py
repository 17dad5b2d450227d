from cards.catalogue import Listed, shelf_of
from cards.models import CardSet


def gaps_in(card_set: CardSet) -> list[Listed]:
    """The cards that a matchup could not play, or not in full."""
    shelf = shelf_of(card_set)
    unread = card_set.rules.unread_among(shelf.printed)
    return [each for each in shelf.current.values() if each.card.blanks or unread(each.card)]
