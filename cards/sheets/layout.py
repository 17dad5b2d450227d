"""What the importer needs to know of one game's sheets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards.models import Card
from cards.sheets.files.table import Cell
from cards.sheets.grid import Row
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
    # A row's cells as they are to be read, where one column says more about another.
    settled: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
