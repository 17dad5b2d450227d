"""The table that a search scans, written as each card is saved."""

import hashlib
import re
from collections.abc import Iterable, Sequence

from django.db import transaction

from cards.models import Card, CardSet, SearchEntry
from cards.models.sets import searchable
from ravebuilder.database import PreparedRows
from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.races import ConflictError, retried

# Raise this when an entry would come out differently: stored sets are then indexed again.
INDEX_VERSION = 2


def whole(*items: str) -> str:
    """A list in which SQL's LIKE can find a whole item, or after a space the start of any word."""
    return "".join(f"| {searchable(item)} " for item in items) + "|" if items else ""


def words_of(text: str) -> str:
    """With a space before each word, even in "Spirit/Vendor"."""
    return re.sub(r"[-/,;:&+()·\s]+", " ", f" {searchable(text)}")


def _numbers(card: RealmCard | BoomCard) -> dict[str, int | None]:
    """A blank is 0 only where games take it so: a Venue's or Token's cost, and a Boom Score."""
    if isinstance(card, RealmCard):
        cost = None if "Cost" in card.blanks else card.total_cost
        return {"cost": cost, "vibe": card.vibe, "stamina": card.stamina, "crew": card.crew}
    battles = card.has_stats or not card.is_special
    boom = (card.boom_score or 0) if battles else card.boom_score  # BS4
    return {"pink": card.pink, "blue": card.blue, "boom": boom}


def _entry(card: Card) -> SearchEntry:
    printed = card.printed
    return SearchEntry(
        card_set_id=card.card_set_id,
        position=card.position,
        is_retired=card.is_retired,
        name=searchable(card.name),
        types=f"{whole(*printed.types)}{words_of(printed.other_types)}",
        colours=whole(*dict.fromkeys(printed.hues)),
        keywords=whole(*sorted(card.card_set.rules.keywords(printed))),
        text=searchable(card.text),
        flavour=searchable(card.flavour),
        **_numbers(printed),
    )


def entries_of(cards: Iterable[Card]) -> PreparedRows:
    return PreparedRows(SearchEntry, map(_entry, cards))


def index_cards(card_set: CardSet, cards: Sequence[Card], entries: PreparedRows) -> None:
    """Inside the transaction that saves the cards, with the entries that were made before it."""
    entries.write(card_id=[card.pk for card in cards])
    current = card_set.cards.current().order_by()
    pairs = current.values_list("icons", "colours").distinct()
    card_set.colours = sorted({colour for icons, made in pairs for colour in (*icons, *made)})
    # One card's colours and subtypes can change how the text of any other reads.
    vocabulary = card_set.colours, sorted(current.values_list("type", "subtypes").distinct())
    digest = hashlib.sha256(repr(vocabulary).encode()).hexdigest()
    if digest != card_set.vocabulary_digest:
        SearchEntry.objects.filter(card_set=card_set).exclude(read_by="").update(read_by="")
    card_set.vocabulary_digest = digest
    card_set.index_version = INDEX_VERSION
    card_set.save(update_fields=["search_name", "colours", "vocabulary_digest", "index_version"])


@retried
def index_outdated_sets() -> None:
    for card_set in CardSet.objects.exclude(index_version=INDEX_VERSION):
        revision, cards = card_set.revision, list(card_set.cards.all())
        entries = entries_of(cards)
        with transaction.atomic():
            card_set.lock()
            if card_set.revision != revision:
                raise ConflictError
            index_cards(card_set, cards, entries)
