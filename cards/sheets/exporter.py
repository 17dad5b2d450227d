"""A set as a file that imports to the same cards."""

import io
import json
from collections.abc import Iterator, Sequence
from typing import Any

from cards.models import Card, CardSet
from cards.sheets.columns import blank_cells, cells_of, key_of
from cards.tables import delimited, workbook
from cards.tables.allowance import MOST_CELLS
from cards.tables.table import Cell
from ravebuilder.engine.refusal import RefusalError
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
        return _json(cards)
    write = delimited.write if kind == "csv" else workbook.write
    return write(_rows(cards, _headings(cards, game)))


def _json(cards: Sequence[Card]) -> bytes:
    """A piece at a time: as one string, a single emoji would make all of it four times as large."""
    file = io.BytesIO()
    encoder = json.JSONEncoder(indent=1, ensure_ascii=False, default=card_object)
    file.writelines(map(str.encode, encoder.iterencode(list(cards))))
    file.write(b"\n")
    return file.getvalue()


def _headings(cards: Sequence[Card], game: str) -> list[str]:
    others = (heading for card in cards for heading, _ in card.extra)
    headings = list(blank_cells(game) | dict.fromkeys(others))
    if len(headings) * len(cards) > MOST_CELLS:  # each card may have columns of its own
        message = f"As a table this set is over {MOST_CELLS:,} cells. Export it as JSON."
        raise RefusalError(message, "limit")
    return headings


def _rows(cards: Sequence[Card], headings: list[str]) -> Iterator[list[Cell]]:
    yield [*headings]
    for card in cards:
        row = cells_of(card) | dict(card.extra)
        yield [row.get(heading) for heading in headings]
