"""A set as a file that imports to the same cards."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from cards.models import Card, CardSet
from cards.sheets.columns import blank_cells, cells_of, key_of
from cards.tables import delimited, workbook
from cards.tables.table import Cell
from ravebuilder.web.downloads import check_kind

KINDS = ("csv", "xlsx", "json")


def card_object(card: Card) -> dict[str, Any]:
    """The sheet's columns as lower-case keys, and those that are not known under `extra`."""
    known = {key_of(heading): cell for heading, cell in cells_of(card).items()}
    return known | {"extra": dict(card.extra)}


def export_set(card_set: CardSet, kind: str) -> bytes:
    """Retired cards are left out. An empty set gives its headings, as a sheet to fill in."""
    return export_cards(list(card_set.cards.current()), card_set.game, kind)


def export_cards(cards: Sequence[Card], game: str, kind: str) -> bytes:
    if check_kind(kind, KINDS) == "json":
        objects = [card_object(card) for card in cards]
        return f"{json.dumps(objects, indent=1, ensure_ascii=False)}\n".encode()
    write = delimited.write if kind == "csv" else workbook.write
    return write(_rows(cards, game))


def _rows(cards: Sequence[Card], game: str) -> Iterator[list[Cell]]:
    rows = [cells_of(card) | dict(card.extra) for card in cards]
    headings = list(dict.fromkeys(heading for row in (blank_cells(game), *rows) for heading in row))
    yield [*headings]
    yield from ([row.get(heading) for heading in headings] for row in rows)
