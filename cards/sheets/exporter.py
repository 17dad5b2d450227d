"""A set as a file that imports to the same cards."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cards.models import Card
from cards.sheets.files import delimited, workbook
from cards.sheets.files.table import Cell
from cards.sheets.importer import LAYOUTS


def _cells(card: Card) -> dict[str, Cell]:
    own = LAYOUTS[card.card_set.game].cells(card)
    return {"Name": card.name, **own, "Text": card.text, "Flavour": card.flavour}


def card_object(card: Card) -> dict[str, Any]:
    """The sheet's columns as lower-case keys, and those that are not known under `extra`."""
    known = {heading.lower().replace(" ", "_"): cell for heading, cell in _cells(card).items()}
    return known | {"extra": dict(card.extra)}


def _rows(cards: Sequence[Card]) -> Iterator[list[Cell]]:
    rows = [_cells(card) | dict(card.extra) for card in cards]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    yield [*headings]
    yield from ([row.get(heading) for heading in headings] for row in rows)


def _as_json(cards: Sequence[Card]) -> bytes:
    objects = [card_object(card) for card in cards]
    return f"{json.dumps(objects, indent=1, ensure_ascii=False)}\n".encode()


EXPORTS: dict[str, Callable[[Sequence[Card]], bytes]] = {
    "csv": lambda cards: delimited.write(_rows(cards)),
    "xlsx": lambda cards: workbook.write(_rows(cards)),
    "json": _as_json,
}
