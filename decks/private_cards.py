"""Which cards of closed sets other people see by opening a shared deck."""

from collections import defaultdict

from cards.models import CardSet
from decks.models import Deck, VersionCard


def private_cards(deck: Deck) -> dict[str, list[str]]:
    """Their names by their set's, for the draft and its versions. Only its owner is told."""
    catalogue = deck.catalogue(None)
    found: dict[str, set[str]] = defaultdict(set)
    for card_set in catalogue.sets:
        shelf = catalogue.shelves[card_set.pk]
        if _is_exposed(card_set) and shelf.by_id:
            names = (each.card.name for each in shelf.by_id.values())
            found[card_set.name_for(deck.owner)].update(names)
    shown = {pk for shelf in catalogue.shelves.values() if shelf.is_excerpt for pk in shelf.by_id}
    published = VersionCard.objects.filter(version__deck=deck)
    for each in published.exclude(card__in=shown).select_related("card__card_set"):
        if _is_exposed(each.card.card_set):
            found[each.card.card_set.name_for(deck.owner)].add(str(each))
    return {title: sorted(names) for title, names in found.items()}


def _is_exposed(card_set: CardSet) -> bool:
    return not (card_set.is_shared or card_set.is_hidden)
