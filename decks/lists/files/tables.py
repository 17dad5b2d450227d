"""A decklist in a spreadsheet: a workbook, CSV, or cells that were pasted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from cards.tables.files import read_tables
from cards.tables.headings import Header, headers_of, refuse_repeats, says_owned, with_number_as
from cards.tables.records import Kind, Record, records_under
from cards.tables.table import HEADER_WITHIN, Table
from cards.tables.values import NUMERIC, as_count, is_unfilled
from decks.lists.files import plain
from decks.lists.files.rows import SPELLINGS, card_line
from decks.lists.limits import check_lines, check_size
from decks.lists.lines import LONGEST_LINE, Line, Written, heading_in, is_section, place_among
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_UNPACKED = 5 * 1024 * 1024
MOST_WORKSHEETS = 20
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
    return 1 + ("Count" in header.names or "Main" in header.names) if header else 0


def _worksheet_lines(table: Table) -> list[Written]:
    if header := _header([table]):
        return list(_lines(header))
    if any(map(_heads_several_groups, table.top)):
        raise RefusalError("The groups of cards are side by side. Put them one under the other.")
    rows = list(table.rows())
    while rows and not any(rows[-1]):  # a worksheet may end in thousands of empty ones
        rows.pop()
    check_lines(len(rows))
    lines = ["\t".join(filter(None, cells)) for cells in rows]
    check_size(sum(map(len, lines)))
    return plain.lines(lines)


def _heads_several_groups(row: list[str]) -> bool:
    words = [cell for cell in row if cell and not NUMERIC.fullmatch(cell)]
    return len(words) > 1 and all(len(cell) <= LONGEST_LINE and heading_in(cell) for cell in words)


def _header(tables: list[Table]) -> Header | None:
    headers = (each for table in tables for each in headers_of(table, SPELLINGS))
    best = max(filter(_heads_a_list, headers), key=lambda each: each.known, default=None)
    if best is None:
        return None
    # Beside the copies in the deck, those that are owned are no count.
    counts = [h for h, name in zip(best.headings, best.names, strict=True) if name == "Count"]
    if "Main" in best.names and all(map(says_owned, counts)):
        best = best.with_column("Count", None)
    return with_number_as("Count", best)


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
    size = last = copies = 0
    above = Line()
    for record in records_under(header, SPELLINGS):
        size += sum(map(len, record.filled))
        check_size(size)
        check_lines(record.number)
        if record.number > last + 1:
            yield record.number - 1, "", Line(is_comment=True)
        last = record.number
        number, text, above = _line(record, above, copies)
        copies += above.fallback.count if above.fallback else 0
        yield number, text, above


def _line(record: Record, above: Line, copies: int) -> Written:
    """`above` is the line before it, and `copies` counts the cards so far."""
    number, header = record.number, record.header
    filled = [text for cell in record.filled if (text := tidy(cell))]
    written = ", ".join(filled)
    if record.kind is Kind.TITLE or record.is_banner:
        return _title(number, filled, above)
    if record.kind is Kind.HEADINGS:
        refuse_repeats(header.headings, header.names, ("Name", "Count"))
        return number, "", Line(is_comment=True)  # as a blank line, it ends a zone
    under = zip_longest(header.names, record.cells[: len(header.names)], fillvalue="")
    parts = [(name, as_count(cell.strip()) if name == "Count" else cell) for name, cell in under]
    if not dict(parts)["Name"].strip() and all(map(NUMERIC.fullmatch, map(as_count, filled))):
        return number, written, _nameless(dict(parts), copies)
    if len(filled) == 1 or (record.overflow and "Count" in header.names):
        # A heading, a name alone, or a name with a comma in it and no quotes around it.
        return plain.line_of(number, written)
    _, text, line = card_line(number, parts, written)
    readings = (line.fallback,) if line.fallback else ()  # in case a card has that name
    if record.kind is Kind.TOTAL:
        line = Line(readings, is_comment=True)
    elif readings and [text] == [cell for cell in filled if not cell.isdecimal()]:
        heading = heading_in(text)  # beside its subtotal
        line = replace(heading, readings=readings) if heading else line
    return number, text, Line() if record.overflow else line


def _nameless(cells: dict[str, str], copies: int) -> Line:
    """Numbers alone: a row that is ready for a card, the sum, or a count that lost its name."""
    count = cells.get("Count", cells.get("Main", "")).strip()
    return Line(is_comment=True) if is_unfilled(count) else Line(is_set_aside=count == str(copies))


def _title(number: int, cells: list[str], above: Line) -> Written:
    """Outside the table, a row is set aside unless it has a count or a zone, or is a heading."""
    is_labelled = len(cells) == 2 and place_among([fold(cells[0]).rstrip(":")])
    row = f"{cells[0].rstrip(':')}: {cells[1]}" if is_labelled else " ".join(cells)
    _, text, line = plain.line_of(number, row)
    has_a_zone = line.place or (above.is_heading and above.place)
    if line.is_comment:
        line = Line(is_comment=True)
    elif not (_COUNTED.match(row) or line.is_heading or has_a_zone):
        line = Line(is_set_aside=True)
    return number, text, line
