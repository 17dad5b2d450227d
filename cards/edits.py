"""Changing a set without a sheet. Cells are read as a sheet's are."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Max

from cards import collection, errata
from cards.catalogue import shelf_of
from cards.models import Card, CardSet, Picture
from cards.sheets.columns import LAYOUTS
from cards.sheets.grid import Row
from cards.sheets.layout import Fields
from cards.sheets.rows import Fault, FaultyRowsError, fill_in, read_rows
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

MOST_NAMES_AT_ONCE = 500
# Only with an x, since "808 Crew" is a name.
_COUNTED = re.compile(r"(?:([0-9]{1,4}) ?[x×] )?(.+?)(?: [x×] ?([0-9]{1,4}))?", re.IGNORECASE)
_MAYBE_COUNTED = re.compile(r"([0-9]{1,2}) (.+)")


class FaultyCardError(RefusalError):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(" ".join(f"{each.column}: {each.message}" for each in faults))
        self.faults = faults


def _read(card_set: CardSet, rows: list[Row]) -> tuple[list[Fields], list[Fault]]:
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
    [fields], faults = _read(card_set, [row])
    namesake = shelf_of(card_set).by_key.get(fields.get("key", ""))
    if namesake is not None and namesake.row.pk != card.pk:
        advice = " It is retired: restore or rename it." if namesake.row.is_retired else ""
        faults.append(Fault(1, "Name", f"The set already has {quoted(namesake.row.name)}.{advice}"))
    return fill_in(copy(card), fields), faults


@transaction.atomic
def save_card(
    card: Card,
    cells: Mapping[str, str],
    extra: Mapping[str, str] | None = None,
    *,
    webp: bytes | None = None,
    retired: bool | None = None,
) -> Card:
    """Add the card, or change what is given of it. An empty `webp` takes its picture away."""
    card_set = card.card_set
    card_set.lock()
    card = card_set.cards.get(pk=card.pk) if card.pk else Card(card_set=card_set)
    after, faults = draft(card, cells, extra)
    if faults:
        raise FaultyCardError(faults)
    if retired is not None:
        after.is_retired = retired
    if webp is not None:
        after.picture = hashlib.sha256(webp).hexdigest()[:16] if webp else ""
    if not card.pk:
        _add(card_set, [after])
    elif (change := errata.Erratum(card, after)).is_a_change:
        errata.revise(card_set, errata=[change])
    if webp:
        Picture.objects.update_or_create(card=after, defaults={"webp": webp})
    elif webp is not None:
        Picture.objects.filter(card=after).delete()
    return after


def _add(card_set: CardSet, cards: list[Card], restored: list[Card] | None = None) -> None:
    last = card_set.cards.aggregate(last=Max("position", default=-1))["last"]
    for position, card in enumerate(cards, last + 1):
        card.position = position
    errata.revise(card_set, cards, [errata.erratum(c, is_retired=False) for c in restored or ()])


@dataclass(frozen=True)
class Added:
    new: list[Card]
    known: list[Card]  # which are left as they were


@transaction.atomic
def add_names(card_set: CardSet, text: str, cells: Mapping[str, str], *, owned: bool) -> Added:
    """One card a line, all with these cells. With `owned`, each line adds to the collection."""
    lines = {n: tidy(line) for n, line in enumerate(text.splitlines(), 1) if name_key(line)}
    if not 0 < len(lines) <= MOST_NAMES_AT_ONCE:
        raise RefusalError(f"Type from 1 to {MOST_NAMES_AT_ONCE} names, one a line.", "limit")
    card_set.lock()
    rows: dict[str, Row] = {}
    copies: Counter[str] = Counter()
    doubts: list[Fault] = []
    for number, line in lines.items():
        parts = _COUNTED.fullmatch(line) if len(line) < 300 else None
        before, name, after = parts.groups() if parts else (None, line, None)
        doubt = None if before or after else _MAYBE_COUNTED.fullmatch(name)
        if doubt and not card_set.cards.filter(key=name_key(name)).exists():
            counted, named = quoted(f"{doubt[1]}x {doubt[2]}"), quoted(f"1x {name}")
            advice = f"Write {counted} for copies, or {named} if the number is part of the name."
            doubts.append(Fault(number, "Name", advice))
        rows.setdefault(name_key(name), Row(number, {"Name": name, **cells}))
        copies[name_key(name)] += int(before or after or 1)
    read, faults = _read(card_set, list(rows.values()))
    if faults or doubts:
        raise FaultyRowsError(faults + doubts)
    known = list(card_set.cards.filter(key__in=rows))
    keys = {card.key for card in known}
    new = [fill_in(Card(card_set=card_set), f) for f in read if f["key"] not in keys]
    _add(card_set, new, [card for card in known if card.is_retired])
    if owned and card_set.owner is not None:
        collection.add_copies(card_set.owner, {c.pk: copies[c.key] for c in new + known})
    return Added(new, known)
