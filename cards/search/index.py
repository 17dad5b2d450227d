"""The columns that a search scans, worked out from each card as it is saved."""

from django.db import transaction

from cards.models import Card, CardSet
from ravebuilder.engine.names import fold

# Raise this when the columns would come out differently: stored sets are then indexed again.
INDEX_VERSION = 1
COLUMNS = (
    *("search_name", "search_types", "search_text", "search_colours", "search_keywords"),
    "total_cost",
)


def whole(*items: str) -> str:
    """A list in which SQL's LIKE can find a whole item, or after a space the start of any word."""
    return "".join(f"| {fold(item)} " for item in items) + "|" if items else ""


def index_card(card: Card) -> None:
    printed = card.printed
    card.search_name = fold(card.name)
    card.search_types = f"{whole(*printed.types)} {fold(printed.other_types)}"
    card.search_text = fold(card.text)
    card.search_colours = whole(*dict.fromkeys(printed.hues))
    card.search_keywords = whole(*sorted(card.card_set.rules.keywords(printed)))
    card.total_cost = None if card.cost is None else card.cost + len(card.icons)


def colours_in(card_set: CardSet) -> list[str]:
    pairs = card_set.cards.current().order_by().values_list("icons", "colours").distinct()
    return sorted({colour for icons, made in pairs for colour in (*icons, *made)})


def index_outdated_sets() -> None:
    for card_set in CardSet.objects.exclude(index_version=INDEX_VERSION):
        with transaction.atomic():
            card_set.lock()
            cards = list(card_set.cards.all())
            for card in cards:
                index_card(card)
            Card.objects.overwrite(cards)
            card_set.colours, card_set.index_version = colours_in(card_set), INDEX_VERSION
            card_set.save()
