"""Adding a pile of cards by name."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from cards import collection, errata
from cards.edits import add_cards, read_cells
from cards.models import Card, CardSet
from cards.sheets.grid import Row
from cards.sheets.layout import Fields
from cards.sheets.rows import Fault, FaultyRowsError, fill_in
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

MOST_NAMES_AT_ONCE = 500
# Only with an x, since "808 Crew" is a name.
_COUNT = r"([0-9]{1,4} ?[x×]|[x×] ?[0-9]{1,4})"
_COUNTED = re.compile(rf"(?:{_COUNT} )?(.+?)(?: \(?{_COUNT}\)?)?", re.IGNORECASE)
_MAYBE_COUNTED = re.compile(r"([0-9]{1,2}) (.+)")


@dataclass(frozen=True)
class Added:
    new: list[Card]
    corrected: list[Card]  # which were retired, or of another type
    known: list[Card]  # which are left as they were


@transaction.atomic
def add_names(card_set: CardSet, text: str, cells: Mapping[str, str], *, owned: bool) -> Added:
    """One card a line, all with these cells. With `owned`, each line adds to the collection.

    A corrected card is the same copies typed again, so its count starts afresh.
    """
    card_set.lock()
    typed, copies = _read_pile(card_set, text, cells)
    stored = {card.key: card for card in card_set.cards.filter(key__in=typed)}
    new = [fill_in(Card(card_set=card_set), typed[key]) for key in typed if key not in stored]
    retyped = [_retyped(card, typed[key]) for key, card in stored.items()]
    changes = [each for each in retyped if each.is_a_change]
    add_cards(card_set, new, changes)
    corrected = [each.after for each in changes]
    if owned and card_set.owner is not None:
        collection.set_counts(card_set.owner, {card.pk: 0 for card in corrected})
        collection.add_copies(
            card_set.owner, {c.pk: copies[c.key] for c in (*new, *stored.values())}
        )
    return Added(new, corrected, [each.before for each in retyped if not each.is_a_change])


def _retyped(card: Card, fields: Fields) -> errata.Erratum:
    """A current card keeps its capitals and accents, which nobody types just to count it."""
    name = fields["name"] if card.is_retired else card.name
    return errata.erratum(card, **fields | {"name": name, "is_retired": False})


def _read_pile(
    card_set: CardSet, text: str, cells: Mapping[str, str]
) -> tuple[dict[str, Fields], Counter[str]]:
    """By each name's key, the card's fields and its number of copies."""
    lines = {n: tidy(line) for n, line in enumerate(text.splitlines(), 1) if name_key(line)}
    if not 0 < len(lines) <= MOST_NAMES_AT_ONCE:
        raise RefusalError(f"Type from 1 to {MOST_NAMES_AT_ONCE} names, one a line.", "limit")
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
        if before and after:  # so "1x Turbo X2" is the way to type such a name
            name = line[len(before) + 1 :]
        rows.setdefault(name_key(name), Row(number, {"Name": name, **cells}))
        copies[name_key(name)] += int((before or after or "1").strip("xX× "))
    read, faults = read_cells(card_set, list(rows.values()))
    if faults or doubts:
        raise FaultyRowsError(faults + doubts)
    return {fields["key"]: fields for fields in read}, copies
