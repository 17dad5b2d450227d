"""An edit is worked out from the latest revision of its deck, and saved if that is still so."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

from decks.models import Deck, StaleRevisionError
from ravebuilder.races import ConflictError, retried

EDITS_REMEMBERED = 50

# Of the edit that is being applied. None between edits.
current_edit_id: ContextVar[str | None] = ContextVar("current_edit_id", default=None)


def apply_once(
    deck: Deck, edit: Callable[[Deck], Deck], edit_id: str = "", revision: int | None = None
) -> Deck:
    """Give `edit` the latest deck. A call from within another edit is part of that one.

    An editor that never heard the answer sends its edit again, under the same id.
    `revision` is the one that the user saw, where their edit depends on it.
    """
    if current_edit_id.get() is not None:
        return edit(deck)
    token = current_edit_id.set(edit_id)
    try:
        return _attempt(deck.pk, edit, edit_id, revision)
    finally:
        current_edit_id.reset(token)


@retried
def _attempt(deck_id: str, edit: Callable[[Deck], Deck], edit_id: str, seen: int | None) -> Deck:
    deck = latest(deck_id)
    if edit_id in deck.recent_edits:
        return deck
    if seen not in (None, deck.revision):
        raise StaleRevisionError
    return edit(deck)


def latest(deck_id: str) -> Deck:
    """It takes several queries, and a deck that is deleted between them would look empty."""
    deck = Deck.objects.with_lists().get(pk=deck_id)
    if Deck.objects.values_list("revision", flat=True).get(pk=deck_id) != deck.revision:
        raise ConflictError("The deck was changed")
    return deck


@contextmanager
def next_revision(deck: Deck) -> Iterator[Deck]:
    """The transaction of an edit, with the row to save: some fields change without a revision."""
    with transaction.atomic():
        require_unchanged(deck)
        row = deck.next_revision()
        if edit_id := current_edit_id.get():
            row.recent_edits = [*row.recent_edits, edit_id][-EDITS_REMEMBERED:]
        yield row


def require_unchanged(deck: Deck) -> None:
    """Inside a transaction, until the end of which it stays so."""
    if deck.locked().revision != deck.revision:
        raise ConflictError("The deck was changed")
