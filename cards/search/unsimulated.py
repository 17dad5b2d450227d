"""Stores which cards have text that is not simulated.

Reading is too slow for the transaction that saves a card, so an entry is read when it is next
asked about. The answer lasts until the card, its set's vocabulary or the engine changes.
"""

from django.db import transaction
from django.db.models import Q, QuerySet

from cards.catalogue import shelf_of
from cards.models import CardSet, SearchEntry
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.refusal import RefusalError

# Each batch is stored as it is read, so a request that is cut short loses little.
BATCH = 500


def outdated() -> Q:
    return ~Q(read_by=engine_version())


def read_outdated(entries: QuerySet[SearchEntry]) -> None:
    """Bring `is_unsimulated` up to date in these. Call it outside any transaction."""
    waiting = entries.filter(outdated()).order_by()
    for set_id in list(waiting.values_list("card_set", flat=True).distinct()):
        ids = waiting.filter(card_set=set_id).values_list("pk", flat=True)
        while batch := set(ids[:BATCH]):
            for card_set in CardSet.objects.filter(pk=set_id):  # as it is now, unless deleted
                _store(card_set, batch, _unsimulated(card_set, batch))


def unsimulated_in(card_set: CardSet) -> set[int]:
    """The ids of those of its cards that are not retired."""
    entries = SearchEntry.objects.filter(card_set=card_set, is_retired=False)
    read_outdated(entries)
    return set(entries.filter(is_unsimulated=True).values_list("pk", flat=True))


def _unsimulated(card_set: CardSet, ids: set[int]) -> set[int]:
    shelf, unread_among = shelf_of(card_set), card_set.rules.unread_among
    unread = unread_among(shelf.printed)

    def is_unsimulated(card_id: int) -> bool:
        each = shelf.by_id[card_id]
        if not each.row.is_retired:
            return bool(unread(each.card))
        try:
            return bool(unread_among([*shelf.printed, each.card])(each.card))
        except RefusalError:  # with its colours, the set has too many to be read
            return True

    return set(filter(is_unsimulated, ids & shelf.by_id.keys()))  # one may have been deleted since


@transaction.atomic
def _store(card_set: CardSet, ids: set[int], unsimulated: set[int]) -> None:
    """Nothing is stored if the set was changed while it was being read."""
    unchanged = CardSet.objects.filter(pk=card_set.pk, revision=card_set.revision)
    if unchanged.select_for_update(no_key=True):
        for answer, group in ((True, unsimulated), (False, ids - unsimulated)):
            entries = SearchEntry.objects.filter(pk__in=group)
            entries.update(is_unsimulated=answer, read_by=engine_version())
