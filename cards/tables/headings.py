"""What headings mean, and the rows that may hold them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from statistics import median

from cards.tables.table import Table
from cards.tables.values import NUMERIC, small_number
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import fold
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_COLUMNS = 250
LONGEST_HEADING = 500
_USUAL_COPIES = 8

# Each spelling's key, and the name of its column.
Spellings = Mapping[str, str]


def heading_key(heading: str) -> str:
    """`Card #` is not `Card`."""
    return re.sub(r"[\W_]", "", re.sub(r"(?<=\w) ?#", "number", fold(heading)))


def spellings_of(headings: Mapping[str, Sequence[str]]) -> Spellings:
    return {heading_key(h): name for name, others in headings.items() for h in (name, *others)}


_KINDS = ("Drop", "Item", "Product", *(kind for g in GAMES.values() for kind in g.card_types))
_LOOSE_NAMES = ("Card", "Title", "Card Title", *(f"{kind} Name" for kind in _KINDS))
_OWNED = (
    "Owned",
    "Own",
    "Have",
    "# Owned",
    "Number Owned",
    "Qty Owned",
    "Quantity Owned",
    "Copies Owned",
)
_LOOSE_QUANTITIES = (
    *_OWNED,
    *("Amount", "How Many", "Total Qty", "Total Quantity", "Total Count", "Card Count"),
    *("No. of Copies", "Num Copies", "Total Copies"),
)
TEXT_PARTS = tuple(f"{word} {n}" for word in ("Text", "Ability", "Effect") for n in range(1, 10))
# These give way to a plainer heading beside them.
_LOOSE = frozenset(
    map(heading_key, (*_LOOSE_NAMES, *_LOOSE_QUANTITIES, *TEXT_PARTS, "Edition", "Set Code"))
)
_OWNED_KEYS = frozenset(map(heading_key, _OWNED))

NAME = {"Name": ("Card Name", *_LOOSE_NAMES)}
QUANTITY = {
    "Quantity": ("Qty", "Count", "Copies", "# of Copies", "Number of Copies", *_LOOSE_QUANTITIES)
}
SET = {"Set": ("Set Name", "Edition", "Set Code"), "Set ID": ()}


@dataclass(frozen=True)
class Header:
    table: Table
    rows: range  # their numbers: one row, two, or none
    headings: list[str]
    names: list[str]  # blank where a heading is not known

    @property
    def known(self) -> int:
        return len(set(self.names) - {""})

    @property
    def filled(self) -> int:
        return sum(map(bool, self.headings))

    def numbers_under(self, place: int) -> list[int]:
        """Among the first rows."""
        below = self.table.top[self.rows.stop - 1 :]
        cells = ("".join(row[place : place + 1]).strip() for row in below)
        return [number for number in map(small_number, cells) if number is not None]

    def with_column(self, name: str, place: int | None) -> "Header":
        """The column at that place has the name, and no other has."""
        names = ["" if each == name else each for each in self.names]
        return replace(self, names=[name if n == place else each for n, each in enumerate(names)])


def is_text_part(heading: str) -> bool:
    return heading_key(heading) in map(heading_key, TEXT_PARTS)


def is_loose(heading: str) -> bool:
    return heading_key(heading) in _LOOSE


def says_owned(heading: str) -> bool:
    return heading_key(heading) in _OWNED_KEYS


def with_number_as(name: str, header: Header) -> Header:
    """`#` heads counts, unless another column does or it numbers the rows or the cards."""
    for place, heading in enumerate(header.headings if name not in header.names else ()):
        is_a_number = fold(heading).rstrip(".") in ("#", "no", "num", "number")
        if is_a_number and _are_counts(header.numbers_under(place)):
            return header.with_column(name, place)
    return header


def _are_counts(numbers: list[int]) -> bool:
    """A numbering is large or goes up, though it may start again in each section."""
    steps = [after - before for before, after in pairwise(numbers)]
    goes_up = all(step > 0 for step in steps) or 2 * steps.count(1) > len(steps)
    return not goes_up and median(numbers) <= _USUAL_COPIES


def names_of(headings: Sequence[str], spellings: Spellings) -> list[str]:
    keys = [heading_key(h) if 0 < len(h) <= LONGEST_HEADING else "" for h in headings]
    plain = {spellings.get(key) for key in keys if key not in _LOOSE}
    names = [spellings.get(key, "") for key in keys]
    return ["" if k in _LOOSE and n in plain else n for k, n in zip(keys, names, strict=True)]


def header_of(table: Table, rows: range, cells: list[str], spellings: Spellings) -> Header:
    """Past the limit it keeps one column more, by which `records_under` refuses it."""
    if len(cells) > MOST_COLUMNS:
        cells = cells[: min(width_of(cells), MOST_COLUMNS + 1)]
    headings = [cell.strip() for cell in cells]
    return Header(table, rows, headings, names_of(headings, spellings))


def width_of(cells: list[str]) -> int:
    return next((len(cells) - n for n, cell in enumerate(reversed(cells)) if cell), 0)


def headers_of(table: Table, spellings: Spellings) -> Iterator[Header]:
    """Each of the first rows, as if it held the headings."""
    # A worksheet stores no empty cell, and in text a longer row has a separator too many.
    width = max(map(width_of, table.top), default=0) if table.worksheet else 0
    for number, (cells, below) in enumerate(zip_longest(table.top, table.top[1:]), 1):
        if any(map(str.strip, cells)):
            cells = cells + [""] * (width - len(cells))
            header = header_of(table, range(number, number + 1), cells, spellings)
            yield _with_second_row(header, (below or [])[:MOST_COLUMNS], spellings) or header


def _with_second_row(header: Header, below: list[str], spellings: Spellings) -> Header | None:
    """Such as Cost, Vibe and Stamina under a wide cell, Stats, with nothing under Name."""
    pairs = list(zip_longest(header.headings, map(str.strip, below), fillvalue=""))
    if header.filled < 2 or not any(lower and not upper for upper, lower in pairs):
        return None
    first = next(place for place, heading in enumerate(header.headings) if heading)
    upper, lower = pairs[header.names.index("Name") if "Name" in header.names else first]
    if lower not in ("", upper) or any(map(NUMERIC.fullmatch, below)):
        return None
    headings, group = [], ""
    for upper, lower in pairs:
        group = upper or group
        both = f"{group} {lower}"
        headings.append(both if lower and names_of([both], spellings)[0] else lower or upper)
    rows = range(header.rows.start, header.rows.stop + 1)
    return header_of(header.table, rows, headings, spellings)


def refuse_repeats(headings: Sequence[str], names: Sequence[str], among: Sequence[str]) -> None:
    for name in among:
        titles = [quoted(h) for h, means in zip(headings, names, strict=True) if means == name]
        if len(titles) > 1:
            apart = ", or put tables that are side by side one under the other" * (name == "Name")
            advice = f"Rename or remove one{apart}."
            raise RefusalError(f"The columns {listed(titles[:2])} both mean {name}. {advice}")
