"""What the importer needs to know of one game's sheets."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards.models import LONGEST_NAME, Card
from cards.sheets.grid import Row
from cards.tables.table import Cell
from ravebuilder.engine.interface import Game

Fields = dict[str, Any]
Readers = dict[str, Callable[[str], Fields]]


@dataclass(frozen=True)
class Layout:
    game: Game
    headings: Mapping[str, tuple[str, ...]]  # each column's other spellings
    required: tuple[str, ...]
    # For a sheet's rows and the set's stored cards, what turns each column's cell into fields.
    readers: Callable[[Sequence[Row], Sequence[Card]], Readers]
    # A card's cells under the game's own headings, which those readers take back.
    cells: Callable[[Card], dict[str, Cell]]
    notes: Callable[[Sequence[Card]], Iterable[str]]
    # For the card form: columns with few values, columns of numbers, and what a cell might hold.
    menus: Mapping[str, tuple[str, ...]]
    numbers: tuple[str, ...]
    examples: Mapping[str, str]
    # The cells that a word such as "Beings" stands for, at the head of a section.
    section: Callable[[str], Mapping[str, str]]
    # A row's cells as they are to be read, where one column says more about another.
    settled: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
    # A row's fields, given the stored card of that name, where one depends on another.
    completed: Callable[[Fields, Card | None], Fields] = lambda fields, stored: fields

    def implied(self, title: str) -> Mapping[str, str]:
        """Of a section or a worksheet: "BEINGS (12)", or "Cards: Beings" as Numbers exports it."""
        parts = re.sub(r"\d", "", title).split(":") if len(title) <= LONGEST_NAME else []
        return next(filter(None, map(self.section, reversed(parts))), {})
