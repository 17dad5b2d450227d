"""Changing a set without a sheet. Cells are read as a sheet's are."""

import hashlib
from collections.abc import Mapping
from copy import copy

from django.db.models import Max

from cards import errata
from cards.catalogue import shelf_of
from cards.models import Card, CardSet, HiddenPicture, Picture
from cards.sheets.columns import LAYOUTS
from cards.sheets.grid import Row
from cards.sheets.layout import Fields
from cards.sheets.rows import Fault, fill_in, read_rows
from ravebuilder.accounts.quotas import unlimited
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.races import retried


class FaultyCardError(RefusalError):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(" ".join(f"{each.column}: {each.message}" for each in faults))
        self.faults = faults


def read_cells(card_set: CardSet, rows: list[Row]) -> tuple[list[Fields], list[Fault]]:
    known = [each.row for each in shelf_of(card_set).by_id.values()]
    return read_rows(LAYOUTS[card_set.game], rows, known)


def draft(
    card: Card, cells: Mapping[str, str], extra: Mapping[str, str] | None = None
) -> tuple[Card, list[Fault]]:
    """A copy of the card, which may be unsaved, with those of the cells that can be read."""
    card_set = card.card_set
    needed = () if card.pk else ("Name", *LAYOUTS[card_set.game].required)
    row = Row(
        1,
        {c: cell.strip() for c, cell in (dict.fromkeys(needed, "") | {**cells}).items()},
        {**(extra or {})},
    )
    [fields], faults = read_cells(card_set, [row])
    namesake = shelf_of(card_set).by_key.get(fields.get("key", ""))
    if namesake is not None and namesake.row.pk != card.pk:
        advice = " It is retired: restore, rename or delete it." if namesake.row.is_retired else ""
        faults.append(Fault(1, "Name", f"The set already has {quoted(namesake.row.name)}.{advice}"))
    return fill_in(copy(card), fields), faults


@retried
def save_card(
    card: Card,
    cells: Mapping[str, str],
    extra: Mapping[str, str] | None = None,
    *,
    webp: bytes | None = None,
    whole: bool | None = None,
    retired: bool | None = None,
) -> Card:
    """Add the card, or change what is given of it. An empty `webp` takes its picture away.

    `whole` says whether the picture shows the whole card, as it reads after this change.
    Without it, a new picture is marked as the old one was.
    """
    card_set = card.card_set
    card_set.refresh_from_db()
    card = card_set.cards.get(pk=card.pk) if card.pk else Card(card_set=card_set)
    after, faults = draft(card, cells, extra)
    if faults:
        raise FaultyCardError(faults)
    if retired is not None:
        after.is_retired = retired
    if webp is not None:
        after.picture = picture_digest(webp)
    if whole is not None or after.picture != card.picture:
        after.mark_picture(whole=card.picture_is_whole if whole is None else whole)
    change = errata.Erratum(card, after)
    added = [] if card.pk else at_the_end(card_set, [after])
    changes = [change] if card.pk and change.is_a_change else []
    with unlimited(when=not (cells or extra or webp or whole or retired is False)):
        errata.revise(card_set, added, changes, also=lambda: _store_picture(after, webp))
    return after


def picture_digest(webp: bytes) -> str:
    """For a card that is about to take this picture, or to have none."""
    if not webp:
        return ""
    HiddenPicture.refuse_copy(webp)
    return hashlib.sha256(webp).hexdigest()[:16]


def _store_picture(card: Card, webp: bytes | None) -> None:
    if webp is not None:
        Picture.objects.filter(card=card).delete()
    if webp:
        Picture.objects.create(card=card, webp=webp)


def at_the_end(card_set: CardSet, cards: list[Card]) -> list[Card]:
    last = card_set.cards.aggregate(last=Max("position", default=-1))["last"]
    for position, card in enumerate(cards, last + 1):
        card.position = position
    return cards
