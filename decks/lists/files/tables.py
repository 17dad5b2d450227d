"""A decklist in a spreadsheet: a workbook, CSV, or cells that were pasted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from statistics import median

from cards.tables.files import read_tables
from cards.tables.headings import Header, headers_of, refuse_repeats
from cards.tables.records import Kind, Record, records_under
from cards.tables.table import HEADER_WITHIN, Table
from cards.tables.values import NUMERIC, as_count
from decks.lists.files import plain
from decks.lists.files.rows import SPELLINGS, card_line
from decks.lists.limits import check_lines, check_size
from decks.lists.lines import Line, Written, is_section, place_among
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_UNPACKED = 5 * 1024 * 1024
MOST_WORKSHEETS = 20
_USUAL_COPIES = 8
_SEPARATOR = re.compile(r"[,;|\t]")
_NO_HEADER = re.compile(rf"\d+x? |//|{plain.UNREADABLE}")
_COUNTED = re.compile(r"\d{1,2}x? ")


def could_be_headings(rows: Sequence[str]) -> bool:
    """False for nearly every list, and far faster than trying each separator."""
    top = (row.lower() for row in rows[:HEADER_WITHIN] if _SEPARATOR.search(row))
    return any(word in row for row in top for word in ("name", "card", "title"))


def delimited_lines(rows: Sequence[str]) -> list[Written]:
    """Empty unless there is a row of headings."""
    header = _header(read_tables("\n".join(rows))) if could_be_headings(rows) else None
    return list(_lines(header)) if header else []


def workbook_lines(data: bytes) -> list[Written]:
    """The worksheet that holds a list, and any that is named for a zone or a type of card."""
    tables = read_tables(data, MOST_UNPACKED, MOST_WORKSHEETS)
    filled = [table for table in tables if table.is_filled]
    parts = [table for table in filled if is_section(table.worksheet) and len(filled) > 1]
    others = [table for table in filled if table not in parts]
    ranks = [_rank(table) for table in others]
    # Beside worksheets of the deck itself, one with no headings is only notes.
    has_cards = any(not place_among([fold(t.worksheet)]) and _rank(t) for t in parts)
    best = max([*ranks, 2 * has_cards])
    lists = [table for table, rank in zip(others, ranks, strict=True) if rank == best]
    if len(lists) > 1 or (lists and has_cards):
        rivals = [*lists, *(t for t in parts if not place_among([fold(t.worksheet)]))]
        worksheets = listed(quoted(table.worksheet) for table in rivals)
        raise RefusalError(f"The worksheets {worksheets} may each be a list. Save one on its own.")
    skipped = [t for t in tables if (t.is_filled or t.is_hidden) and t not in (*lists, *parts)]
    found: list[Written] = [
        (0, f"The worksheet {tidy(table.worksheet)}", Line(is_set_aside=True)) for table in skipped
    ]
    for table in (*lists, *parts):
        place = place_among([fold(table.worksheet)]) if table in parts else ""
        found += [
            (number, text, replace(line, place=line.place or place))
            for number, text, line in _worksheet_lines(table)
        ]
        check_lines(len(found))
    return found


def _rank(table: Table) -> int:
    """How much it looks like a list: 2 with counts, 1 with names alone."""
    header = _header([table])
    return 1 + ("Count" in header.names) if header else 0


def _worksheet_lines(table: Table) -> list[Written]:
    if header := _header([table]):
        return list(_lines(header))
    rows = list(table.rows())
    while rows and not any(rows[-1]):  # a worksheet may end in thousands of empty ones
        rows.pop()
    check_lines(len(rows))
    lines = ["\t".join(filter(None, cells)) for cells in rows]
    check_size(sum(map(len, lines)))
    return plain.lines(lines)


def _header(tables: list[Table]) -> Header | None:
    headers = (each for table in tables for each in headers_of(table, SPELLINGS))
    best = max(filter(_heads_a_list, headers), key=lambda each: each.known, default=None)
    return best if best is None or "Count" in best.names else _with_number_as_count(best)


def _with_number_as_count(header: Header) -> Header:
    """`#` heads counts, or else the numbers of rows or of cards, which only go up or are large."""
    for place, heading in enumerate(header.headings):
        if fold(heading).rstrip(".") in ("#", "no", "num", "number"):
            cells = ("".join(row[place : place + 1]).strip() for row in header.table.top)
            numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
            if numbers != sorted(set(numbers)) and median(numbers) <= _USUAL_COPIES:
                names = ["Count" if n == place else name for n, name in enumerate(header.names)]
                return replace(header, names=names)
    return header


def _heads_a_list(header: Header) -> bool:
    """With only Name to go by, the rows below must be cells too: `Name, Sunrise` is a title."""
    if "Name" not in header.names or _NO_HEADER.match(header.headings[0]):
        return False
    if header.known > 1:
        return True
    below = [row for row in header.table.top[header.rows.stop - 1 :] if any(row)]
    are_cells = 2 * sum(len(row) > 1 for row in below) > len(below)
    return header.filled > 1 and are_cells and not any(map(NUMERIC.fullmatch, header.headings))


def _lines(header: Header) -> Iterator[Written]:
    size = last = 0
    for record in records_under(header, SPELLINGS):
        size += sum(map(len, record.filled))
        check_size(size)
        check_lines(record.number)
        if record.number > last + 1:
            yield record.number - 1, "", Line(is_comment=True)
        last = record.number
        yield _line(record)


def _line(record: Record) -> Written:
    number, header = record.number, record.header
    filled = [text for cell in record.filled if (text := tidy(cell))]
    if record.kind is Kind.TITLE or record.is_banner:
        return _title(number, " ".join(filled))
    if record.kind is Kind.HEADINGS:
        refuse_repeats(header.headings, header.names, ("Name", "Count"))
        return number, " ".join(filled), Line(is_comment=True)
    if record.kind is Kind.ALONE or (record.overflow and "Count" in header.names):
        # A heading, a name alone, or a name with a comma in it and no quotes around it.
        return plain.line_of(number, ", ".join(filled))
    under = zip_longest(header.names, record.cells[: len(header.names)], fillvalue="")
    parts = [(name, as_count(cell.strip()) if name == "Count" else cell) for name, cell in under]
    _, text, line = card_line(number, parts, ", ".join(filled))
    if record.kind is Kind.TOTAL:  # unless there is a card of that name
        line = Line((line.fallback,) if line.fallback else (), is_comment=True)
    return number, text, Line() if record.overflow else line


def _title(number: int, row: str) -> Written:
    """Above the headings, a row is a title unless it has a count or is a zone's heading."""
    written = plain.line_of(number, row)
    is_title = not (_COUNTED.match(row) or written[2].is_heading)
    return (number, written[1], Line(is_comment=True)) if is_title else written
