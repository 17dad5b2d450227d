"""What each row of a table is. Empty rows are passed over, and leave a gap in the numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from cards.tables.allowance import MOST_FILLED
from cards.tables.headings import MOST_COLUMNS, Header, Spellings, header_of, heading_key
from cards.tables.values import NUMERIC
from ravebuilder.engine.refusal import RefusalError

MOST_ROWS = 1_048_576  # as in a spreadsheet, which may export all its empty ones
_RULE = re.compile(r":?-+:?")  # under the headings of a Markdown table
_TOTAL = re.compile(r"(?:grand|sub)?totals?(?:cards)?|sum|average|avg")
# Max may be a card's name, unless it comes straight after a total.
_AFTER_A_TOTAL = re.compile(rf"{_TOTAL.pattern}|max(?:imum)?|min(?:imum)?|mean|median|count")
_LONGEST_TOTAL = 20


class Kind(Enum):
    TITLE = auto()  # above a row of headings
    HEADINGS = auto()  # or the rule under them
    ALONE = auto()  # one cell, which may head a section or be a name
    TOTAL = auto()
    DATA = auto()


@dataclass(frozen=True)
class Record:
    number: int  # as a spreadsheet shows it
    kind: Kind
    cells: list[str]
    filled: list[str]  # those that hold anything, stripped
    header: Header  # a file may hold several tables, one below another

    @property
    def may_head_a_section(self) -> bool:
        """A cell alone, unless it is further along a row whose name is missing."""
        if self.kind is not Kind.ALONE:
            return self.kind is Kind.TITLE and len(self.filled) == 1
        under = zip(self.header.headings, self.header.names, self.cells, strict=False)
        headed = [(name, cell) for heading, name, cell in under if heading]
        return not any(cell.strip() for name, cell in headed[1:] if name != "Name")

    @property
    def is_banner(self) -> bool:
        """One cell, merged across the table: it heads a section, whatever it says."""
        is_merged = self.number in self.header.table.merged_across
        return self.kind is Kind.ALONE and is_merged and self.header.filled > 1

    @property
    def overflow(self) -> list[str]:
        """The cells to the right of the last heading."""
        return [cell for cell in self.cells[len(self.header.headings) :] if cell.strip()]


def records_under(header: Header, spellings: Spellings) -> Iterator[Record]:
    held: Record | None = None  # a cell alone after a gap is a title if headings come next
    last = 0
    for record in _records(header, spellings):
        if held:
            yield replace(held, kind=Kind.TITLE) if record.kind is Kind.HEADINGS else held
        held = record if record.kind is Kind.ALONE and record.number > last + 1 else None
        if not held:
            yield record
        last = record.number
    if held:
        yield held


def _records(header: Header, spellings: Spellings) -> Iterator[Record]:
    last_data, kind, in_all = 0, Kind.TITLE, 0
    for number, cells in enumerate(header.table.rows(), 1):
        if len(header.headings) > MOST_COLUMNS or number > MOST_ROWS:
            message = f"A table has at most {MOST_COLUMNS} columns and {MOST_ROWS:,} rows."
            raise RefusalError(message, "limit")
        filled = [text for cell in filter(None, cells) if (text := cell.strip())]
        if not filled:
            continue
        in_all += len(filled)
        if in_all > MOST_FILLED:
            raise RefusalError(f"A table has at most {MOST_FILLED:,} filled cells.", "limit")
        if number < header.rows.start:
            kind = Kind.TITLE
        elif number in header.rows or _is_repeat(filled, header):
            kind = Kind.HEADINGS
        elif other := _other_header(header, number, cells, spellings, last_data):
            kind, header = Kind.HEADINGS, other
        elif len(filled) == 1:
            kind = Kind.TOTAL if _is_written_total(filled[0]) else Kind.ALONE
        elif _is_total(cells, filled, header, _AFTER_A_TOTAL if kind is Kind.TOTAL else _TOTAL):
            kind = Kind.TOTAL
        else:
            kind, last_data = Kind.DATA, number
        yield Record(number, kind, cells, filled, header)


def _is_repeat(filled: list[str], header: Header) -> bool:
    return all(map(_RULE.fullmatch, filled)) or filled == [*filter(None, header.headings)]


def _other_header(
    header: Header, number: int, cells: list[str], spellings: Spellings, last_data: int
) -> Header | None:
    """Straight after a row of data, only the cell under Name is looked at, which is far faster."""
    if "Name" not in header.names:
        return None
    name = "".join(cells[header.names.index("Name") :][:1])
    if number == last_data + 1 and heading_key(name) not in spellings:
        return None
    other = header_of(header.table, range(number, number + 1), cells, spellings)
    is_one = "Name" in other.names and other.known > 1 and not any(map(NUMERIC.fullmatch, cells))
    return other if is_one else None


def _is_written_total(cell: str) -> bool:
    """Such as `Total cards: 40`."""
    word, _, number = cell.partition(":")
    return number.strip().isdecimal() and _is_among(word, _TOTAL)


def _is_among(word: str, totals: re.Pattern[str]) -> bool:
    return len(word) <= _LONGEST_TOTAL and bool(totals.fullmatch(heading_key(word)))


def _is_total(cells: list[str], filled: list[str], header: Header, totals: re.Pattern[str]) -> bool:
    """The word Total and numbers. Columns that are not known may hold anything."""
    known = (cell.strip() for name, cell in zip(header.names, cells, strict=False) if name)
    cells = [filled[0], *known] if header.known else filled
    words = {cell for cell in cells if cell and not NUMERIC.fullmatch(cell)}
    return len(words) == 1 and _is_among(words.pop(), totals)
