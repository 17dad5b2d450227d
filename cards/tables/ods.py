"""OpenDocument workbooks, as LibreOffice saves them."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, repeat
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from cards.tables.table import Merge, Worksheet
from cards.tables.values import date_text, number_text, tick

CONTENT = "content.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}"
    for each in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_WIDEST = 16_384

# Equal cells and rows are stored once, with how many there are. Most files end in a million
# empty rows, so these are spelt out only as they are read.
Runs = list[tuple[str, int]]


def worksheets(archive: ZipFile) -> Iterator[Worksheet]:
    hidden: set[str] = set()
    rows: list[tuple[Runs, int]] = []
    merges: list[Merge] = []
    number = 1
    for _, element in iterparse(archive.open(CONTENT)):
        if element.tag == f"{_STYLE}style":
            if any(each.get(f"{_TABLE}display") == "false" for each in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table-row":
            rows.append((_runs(element, number, merges), _count(element, "rows-repeated")))
            number += rows[-1][1]
            element.clear()
        elif element.tag == f"{_TABLE}table":
            while rows and not rows[-1][0]:
                rows.pop()
            name, read = element.get(f"{_TABLE}name", "Sheet"), partial(_spelt_out, rows)
            yield Worksheet(name, element.get(f"{_TABLE}style-name") in hidden, read, read, merges)
            rows, merges, number = [], [], 1


def _count(element: Element, of: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{of}", 1)), 1)


def _runs(row: Element, number: int, merges: list[Merge]) -> Runs:
    runs: Runs = []
    column = 0
    for cell in row:
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down * across > 1 and column < _WIDEST:
            merges.append(Merge(number, column, number + down - 1, across > 1))
        is_covered = cell.tag == f"{_TABLE}covered-table-cell"
        runs.append(("" if is_covered else _value(cell), _count(cell, "columns-repeated")))
        column += runs[-1][1]
    while runs and not runs[-1][0]:
        runs.pop()
    return runs


def _value(cell: Element) -> str:
    shown = "\n".join(map(_text, cell.findall(f"{_TEXT}p")))
    number = cell.get(f"{_OFFICE}value")
    # A formula that fails has the value 0, and a tick-box may have 0 or 1.
    if number and not shown.startswith(("#", "Err:")) and tick(shown) is None:
        is_percentage = cell.get(f"{_OFFICE}value-type") == "percentage"
        return number_text(float(number), is_percentage=is_percentage)
    is_true = cell.get(f"{_OFFICE}boolean-value", "").upper()
    return date_text(cell.get(f"{_OFFICE}date-value", "")) or is_true or shown


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + inner


def _spelt_out(rows: list[tuple[Runs, int]]) -> Iterator[list[str]]:
    for runs, times in rows:
        for _ in range(times):
            yield list(islice(chain.from_iterable(repeat(*run) for run in runs), _WIDEST))
