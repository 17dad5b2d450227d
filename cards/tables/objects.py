"""JSON: a list of card objects, whose keys are the headings."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cards.tables.table import Table
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

MOST_KEYS = 200
MOST_PUNCTUATION = 1_000_000
LONGEST_VALUE = 131_072  # as in CSV
# What the API adds to a card object. They describe a stored card, and are no part of its content.
API_KEYS = (
    *("id", "set", "game", "url", "retired", "owned", "abilities", "exact"),
    *("face", "picture", "picture_is_whole", "picture_is_outdated"),
)


def looks_like(text: str) -> bool:
    return bool(re.match(r'\s*(?:\[\s*[{\]]|\{\s*")', text))


def parsed(text: str) -> Any:
    if sum(map(text.count, "{[,:")) > MOST_PUNCTUATION:  # each may become an object of 200 bytes
        message = f"JSON holds at most {MOST_PUNCTUATION:,} brackets, commas and colons."
        raise RefusalError(message, "limit")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RefusalError(f"The JSON cannot be read: {error}.", "file") from error


def read(text: str) -> list[Table]:
    cards = parsed(text)
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise RefusalError("A JSON sheet is a list of card objects.", "file")
    flat = [_flattened(number, card) for number, card in enumerate(cards, 1)]
    headings = list(dict.fromkeys(key for card in flat for key in card)) or ["name"]
    if len(headings) > MOST_KEYS:
        raise RefusalError(f"A JSON sheet has at most {MOST_KEYS} different keys.", "limit")

    def rows() -> Iterator[list[str]]:
        yield headings
        yield from ([card.get(key, "") for key in headings] for card in flat)

    return [Table([headings], rows)]


def _flattened(number: int, card: dict[str, Any]) -> dict[str, str]:
    extra = {}
    if isinstance(card.get("extra"), dict):  # one of our own card objects
        extra = card["extra"]
        card = {key: value for key, value in card.items() if key not in ("extra", *API_KEYS)}
    return cells_in(card | extra, f"Card {number}, ")


def cells_in(values: dict[str, Any], where: str) -> dict[str, str]:
    cells = {}
    for key, value in values.items():
        cell = "" if value is None else str(value)
        if max(len(key), len(cell)) > LONGEST_VALUE:
            message = f"{where}{quoted(key)}: a value is at most {LONGEST_VALUE:,} characters."
            raise RefusalError(message, "limit")
        if isinstance(value, list | dict) or re.search("[\ud800-\udfff]", key + cell):
            raise RefusalError(f"{where}{quoted(key)}: a value is text or a number.")
        cells[key] = cell
    return cells
