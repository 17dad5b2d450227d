"""The cards that may be suggested for a deck."""

from collections import Counter
from typing import Any

from cards.catalogue import Catalogue
from cards.collection import counts_of
from ravebuilder.engine.legality.repair import Supply


def supply_of(catalogue: Catalogue, *, owned: bool) -> Supply[Any]:
    """With `owned`, no more than the catalogue's viewer has."""
    return Supply(_on_offer(catalogue), _owned(catalogue) if owned else None)


def _on_offer(catalogue: Catalogue) -> list[Any]:
    """A name means its first match, so a retired or closed card hides any later one."""
    whole = {each.pk for each in catalogue.whole_sets}
    hidden: set[str] = set()
    cards = []
    for set_id, shelf in catalogue.shelves.items():
        if set_id in whole:
            cards += [listed.card for key, listed in shelf.current.items() if key not in hidden]
        hidden.update(shelf.by_key)
    return cards


def _owned(catalogue: Catalogue) -> Counter[str]:
    """Copies of one name from any of the sets add up (RD9)."""
    copies = Counter[str]()
    for card_id, count in counts_of(catalogue.viewer).items():
        held = catalogue.with_id(card_id)
        if held and held.game is catalogue.game and (first := catalogue.find(held.card.name)):
            copies[first.card.name] += count
    return copies
