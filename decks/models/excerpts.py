"""What a deck shows of a set that somebody may not open: the cards it holds, and no others.

Its owner may have lost the set, when it was withdrawn or made private. The deck then keeps those
cards as they last saw them. Or the deck is shared, and the set is its owner's private one.
Of a set that a moderator has hidden, only its owner sees the words.
"""

from collections.abc import Sequence

from django.urls import reverse

from cards.catalogue import Shelf, shelf_of
from cards.errata import snapshots_at
from cards.models import NO_PICTURE, Card, Snapshot
from decks.models.contents import Held, Source
from ravebuilder.accounts.models import User
from ravebuilder.engine.names import name_key

_WORDS = ("plays_as", "flavour", "subtypes", "pink_label", "blue_label")


def excerpt(
    deck_id: str, owner: User | None, link: Source, entries: Sequence[Held], viewer: User | None
) -> Shelf | None:
    """None where both the deck's owner and the viewer may open the whole set."""
    card_set = link.card_set
    is_live = card_set.is_open_to(owner)
    if is_live and card_set.is_open_to(viewer):
        return None
    revision = card_set.revision if is_live else max(link.revision, card_set.shared_revision)
    held = _held(shelf_of(card_set), link, entries, revision)
    earlier = snapshots_at(card_set, [card.pk for card in held], revision)
    faces = {card: earlier.get(card.pk) or card.snapshot() for card in held}
    if card_set.is_hidden and not card_set.is_owned_by(viewer):
        faces = {card: masked(card.pk, face) for card, face in faces.items()}
        revision = link.revision  # or the deck's page would quote the errata since
    cards = [shown_alone(card, face, "deck-card", deck_id) for card, face in faces.items()]
    return Shelf(cards, revision, is_excerpt=True)


def masked(card_id: int, face: Snapshot) -> Snapshot:
    """It keeps what a verdict needs. The engine cannot read its text, so a matchup says so."""
    words = {"name": f"Hidden card {card_id}", "text": "A moderator has hidden this card."}
    return face | dict.fromkeys(_WORDS, "") | words


def _held(shelf: Shelf, link: Source, entries: Sequence[Held], revision: int) -> list[Card]:
    ids = {*link.kept, *(entry.card_id for entry in entries)}
    # A name that was unknown when the deck was saved, and that the set has gained since.
    # Any other unknown name stays so, or typing names would be a way to read the set.
    for entry in entries:
        named = None if entry.card_id else shelf.by_key.get(name_key(entry.name))
        if named and link.revision < named.row.added_in <= revision:
            ids.add(named.row.pk)
    return [shelf.by_id[each].row for each in ids if each in shelf.by_id]


def shown_alone(card: Card, content: Snapshot, route: str, *arguments: object) -> Card:
    """Without what belongs to its set rather than to its face, and read at the deck's address."""
    alone = card.as_in(content | NO_PICTURE | {"extra": []})
    alone.key = name_key(alone.name)
    alone.shown_at = reverse(route, args=[*arguments, card.pk])
    return alone
