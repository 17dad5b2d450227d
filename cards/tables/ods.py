"""OpenDocument workbooks, as LibreOffice saves them."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, islice, repeat
from xml.etree.ElementTree import Element

from cards.tables.allowance import Allowance
from cards.tables.markup import elements
from cards.tables.table import Merge, Worksheet
from cards.tables.values import date_text, number_text, tick

CONTENT = "content.xml"
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_WIDEST = 16_384

# Equal cells and rows are stored once, with how many there are. Most files end in a million
# empty rows, so these are spelt out only as they are read.
Runs = list[tuple[str, int]]


def worksheets(parts: Mapping[str, bytes], stored: Allowance) -> Iterator[Worksheet]:
    hidden: set[str] = set()
    table: Element | None = None
    rows: list[tuple[Runs, int]] = []
    merges: list[Merge] = []
    number = 1
    found = elements(parts[CONTENT], whole={"style", "table-row"}, bare={"table"})
    for element in chain(found, [Element("table")]):  # each table's start ends the one before
        stored.keep()
        if element.tag == "style":
            if any(each.get("display") == "false" for each in element):
                hidden.add(element.attrib["name"])
        elif element.tag == "table-row":
            rows.append((_runs(element, number, merges, stored), _count(element, "rows-repeated")))
            number += rows[-1][1]
        else:
            while rows and not rows[-1][0]:
                rows.pop()
            if table is not None:
                name, read = table.get("name", "Sheet"), partial(_spelt_out, rows)
                yield Worksheet(name, table.get("style-name") in hidden, read, read, merges)
            table, rows, merges, number = element, [], [], 1


def _count(element: Element, of: str) -> int:
    return max(int(element.get(f"number-{of}", 1)), 1)


def _runs(row: Element, number: int, merges: list[Merge], stored: Allowance) -> Runs:
    runs: Runs = []
    column = 0
    for cell in row:
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down * across > 1 and column < _WIDEST:
            merges.append(Merge(number, column, number + down - 1, across > 1))
        is_covered = cell.tag == "covered-table-cell"
        runs.append(("" if is_covered else _value(cell), _count(cell, "columns-repeated")))
        stored.keep(runs[-1][0])
        column += runs[-1][1]
    while runs and not runs[-1][0]:
        runs.pop()
    return runs


def _value(cell: Element) -> str:
    shown = "\n".join(map(_text, cell.findall("p")))
    number = cell.get("value")
    # A formula that fails has the value 0, and a tick-box may have 0 or 1.
    if number and not shown.startswith(("#", "Err:")) and tick(shown) is None:
        is_percentage = cell.get("value-type") == "percentage"
        return number_text(float(number), is_percentage=is_percentage)
    is_true = cell.get("boolean-value", "").upper()
    return date_text(cell.get("date-value", "")) or is_true or shown


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + inner


def _spelt_out(rows: list[tuple[Runs, int]]) -> Iterator[list[str]]:
    for runs, times in rows:
        for _ in range(times):
            yield list(islice(chain.from_iterable(repeat(*run) for run in runs), _WIDEST))
