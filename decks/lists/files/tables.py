"""A decklist in a spreadsheet: a workbook, CSV, or cells that were pasted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cards.sheets.cells import NUMERIC
from cards.sheets.files import delimited, unfenced, workbook
from cards.sheets.files.table import HEADER_WITHIN, Table
from cards.sheets.rows import is_total_heading
from decks.lists.files import plain
from decks.lists.files.rows import HEADINGS, card_line, column_of
from decks.lists.limits import check_lines, check_size
from decks.lists.lines import Line, Written, place_among
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_UNPACKED = 5 * 1024 * 1024
MOST_WORKSHEETS = 20
_TELLING_WORDS = [
    word.lower() for column in ("Count", "Zone") for word in (column, *HEADINGS[column])
]
_NO_HEADER = re.compile(rf"\d+x? |//|{plain.UNREADABLE}")
_COUNTED = re.compile(r"\d{1,2}x? ")
_RULE = re.compile(r":?-{3,}:?")  # under the headings of a Markdown table


@dataclass(frozen=True)
class _Header:
    number: int
    headings: list[str]
    columns: list[str]  # blank where a heading is not known


def could_be_headings(rows: Sequence[str]) -> bool:
    """False for nearly every list, and far faster than trying each separator."""
    return any(map("\n".join(rows[:HEADER_WITHIN]).lower().__contains__, _TELLING_WORDS))


def delimited_lines(rows: Sequence[str]) -> list[Written]:
    """Empty unless there is a row of headings."""
    if not could_be_headings(rows):
        return []
    for table in delimited.read(unfenced("\n".join(rows).lstrip("\ufeff"))):
        if header := _header(table):
            return list(_lines(table, header))
    return []


def workbook_lines(data: bytes) -> list[Written]:
    """The worksheet that holds a list, and any that is named for a zone or the sideboard."""
    tables = workbook.read(data, MOST_UNPACKED, MOST_WORKSHEETS)
    filled = [table for table in tables if any(map(any, table.top))] or tables[:1]
    places = {table.worksheet: place_among([fold(table.worksheet)]) for table in filled}
    zones = [table for table in filled if places[table.worksheet] and len(filled) > 1]
    others = [table for table in filled if table not in zones]
    lists = [table for table in others if _header(table)] or others
    if len(lists) > 1:
        worksheets = listed(quoted(table.worksheet) for table in lists)
        raise RefusalError(f"The worksheets {worksheets} may each be a list. Save one on its own.")
    found: list[Written] = []
    for table in (*lists, *zones):
        place = places[table.worksheet] if table in zones else ""
        found += [
            (number, text, replace(line, place=line.place or place))
            for number, text, line in _worksheet_lines(table)
        ]
        check_lines(len(found))
    return found


def _worksheet_lines(table: Table) -> list[Written]:
    if header := _header(table):
        return list(_lines(table, header))
    return plain.lines(["\t".join(cells) for cells in _rows(table)])


def _header(table: Table) -> _Header | None:
    """A row with Name and Count or, where nothing else could be a count, Name and Zone."""
    for number, headings in enumerate(table.top, 1):
        columns = [column_of(heading) if heading else "" for heading in headings]
        all_known = sum(map(bool, columns)) == sum(map(bool, headings))
        is_enough = "Count" in columns or ("Zone" in columns and all_known)
        if "Name" in columns and is_enough and not _NO_HEADER.match(headings[0]):
            for column in ("Name", "Count"):
                titles = [quoted(h) for h, c in zip(headings, columns, strict=True) if c == column]
                if len(titles) > 1:
                    both = listed(titles[:2])
                    raise RefusalError(f"The columns {both} both mean {column}. Remove one.")
            return _Header(number, headings, columns)
    return None


def _rows(table: Table) -> list[list[str]]:
    """Up to the last that holds anything: a worksheet may end in thousands of empty ones."""
    rows: list[list[str]] = []
    size = 0
    for number, cells in enumerate(table.rows(), 1):
        if text := "".join(cells):
            size += len(text)
            check_size(size)
            check_lines(number)
            rows += [*[[]] * (number - 1 - len(rows)), cells]
    return rows


def _lines(table: Table, header: _Header) -> Iterator[Written]:
    for number, cells in enumerate(_rows(table), 1):
        filled = [text for cell in cells if (text := tidy(cell))]
        if number < header.number:
            yield _title(number, " ".join(filled))
        elif cells == header.headings or (filled and all(map(_RULE.fullmatch, filled))):
            yield number, " ".join(filled), Line(is_comment=True)
        elif len(filled) < 2 or any(map(str.strip, cells[len(header.columns) :])):
            # A heading, a name alone, or a name with a comma in it and no quotes around it.
            yield plain.line_of(number, ", ".join(filled))
        else:
            parts = zip(header.columns, cells, strict=False)
            _, text, line = card_line(number, parts, ", ".join(filled))
            if _is_total(filled):  # unless there is a card of that name
                line = Line((line.fallback,) if line.fallback else (), is_comment=True)
            yield number, text, line


def _is_total(filled: list[str]) -> bool:
    words = [cell for cell in filled if not NUMERIC.fullmatch(cell)]
    return len(words) == 1 and is_total_heading(words[0])


def _title(number: int, row: str) -> Written:
    """Above the headings, a row is a title unless it has a count or is a zone's heading."""
    written = plain.line_of(number, row)
    is_title = not (_COUNTED.match(row) or written[2].is_heading)
    return (number, written[1], Line(is_comment=True)) if is_title else written
