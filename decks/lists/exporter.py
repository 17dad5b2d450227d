"""A decklist as a file that imports to the same list."""

import json
from collections.abc import Iterator
from typing import Any

from cards.catalogue import Catalogue
from cards.tables import delimited
from cards.tables.table import Cell
from decks.lists.details import Details
from decks.lists.files.plain import SET_ASIDE
from decks.lists.files.rows import UNREADABLE_ZONE
from decks.lists.lines import SIDEBOARD
from decks.lists.writer import as_text
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.names import tidy
from ravebuilder.web.downloads import check_kind

KINDS = ("text", "csv", "json")


def export_list(
    decklist: Decklist[Any],
    deck_format: Format,
    kind: str,
    details: Details,
    catalogue: Catalogue | None = None,
) -> bytes:
    """Where `details` is silent, the format and the list's own conditions are written.

    Text is sure to read back only with the list's `catalogue`: see `as_text`.
    """
    settings: dict[str, Any] = {
        "format": deck_format.slug,
        "players": decklist.players,
        "house_rules": decklist.house_rules,
        "banned": decklist.banned,
    }
    details = Details(**settings | details.to_json())
    if check_kind(kind, KINDS) == "text":
        header = "".join(f"// {tidy(line)}\n" for line in _header(details))
        return f"{header}\n{as_text(decklist, deck_format, catalogue)}".encode()
    if kind == "csv":
        return delimited.write(_rows(decklist))
    document = details.to_json() | _cards(decklist)
    return f"{json.dumps(document, ensure_ascii=False, indent=2, default=dict)}\n".encode()


def _header(details: Details) -> Iterator[str]:
    if details.name:
        yield f"Name: {details.name}"
    yield f"Format: {details.format}"
    if details.players is not None:
        yield f"Players: {details.players}"
    for name, value in (details.house_rules or {}).items():
        yield f"House rule: {name}={spelled(value)}"
    yield from (f"Banned: {name}" for name in details.banned or ())


def _rows(decklist: Decklist[Any]) -> Iterator[tuple[Cell, ...]]:
    yield "Count", "Name", "Zone"
    yield from ((entry.count, entry.name, entry.zone.value) for entry in decklist.entries)
    yield from ((0, name, SIDEBOARD) for name in decklist.left_out)
    yield from ((None, line.text, UNREADABLE_ZONE) for line in decklist.unreadable)
    yield from ((None, SET_ASIDE + text, None) for text in decklist.set_aside)


def _cards(decklist: Decklist[Any]) -> dict[str, Any]:
    return {
        "cards": [{"name": e.name, "count": e.count, "zone": e.zone} for e in decklist.entries],
        "left_out": decklist.left_out,
        "unreadable": [vars(line) for line in decklist.unreadable],
        "set_aside": decklist.set_aside,
    }
