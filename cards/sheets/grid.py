"""From a file to rows of cells under known headings."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ravebuilder.decoding import decode
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 10 * 1024 * 1024
MOST_CARDS = 10_000
_HEADER_WITHIN = 30
_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    extra: list[list[str]]
    overflow: list[str]  # cells to the right of the last heading


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading))


def read_grid(
    data: bytes, layouts: Sequence[Mapping[str, str]]
) -> tuple[int, list[str], list[Row]]:
    """Which layout knows the most headings (the first, of equals), those columns and the rows.

    A layout maps each spelling's key to a column's name.
    """
    if len(data) > MOST_BYTES:
        raise RefusalError("A sheet is at most 10 MB.", "limit")
    # A sheet copied from a chat keeps the fence around it.
    text = re.sub(r"(?m)^```\w*$", "", decode(data))
    declared = re.match(r'"?sep=(.)"?[ ,;\t]*\n', text)
    if declared:
        text = text[declared.end() :]
    found = [_find_header(text, declared[1] if declared else "", each) for each in layouts]
    layout = max(range(len(layouts)), key=lambda place: found[place][0])
    _, delimiter, header_row, header = found[layout]
    names = [layouts[layout].get(heading_key(heading), "") for heading in header]
    _refuse_repeats(header, names)
    rows: list[Row] = []
    for number, cells in _records(text, delimiter):
        if number > header_row and any(cell.strip() for cell in cells) and cells != header:
            rows.append(_row(number, cells, header, names))
            if len(rows) > MOST_CARDS:
                raise RefusalError(f"A sheet holds at most {MOST_CARDS:,} cards.", "limit")
    if not rows:
        raise RefusalError("The sheet has headings but no cards.")
    return layout, [name for name in names if name], rows


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # The last line shows whether a quote was left open: it would swallow every later card.
    end = "\x00"
    reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise RefusalError(f'Row {number}: a quote (") is opened and never closed.')
            yield number, cells
    except csv.Error as error:
        message = f"Row {number + 1}: a cell is far too long. Is a quote left open?"
        raise RefusalError(message) from error


def _find_header(
    text: str, declared: str, columns: Mapping[str, str]
) -> tuple[int, str, int, list[str]]:
    """The most known headings in a row that has Name, and that delimiter, row and header."""
    best: tuple[int, str, int, list[str]] = (0, "", 0, [])
    for delimiter in declared or _DELIMITERS:
        lines = text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]
        top = io.StringIO("\n".join(lines)[:100_000])
        for number, cells in enumerate(csv.reader(top, delimiter=delimiter, skipinitialspace=True)):
            known = {columns[key] for cell in cells if (key := heading_key(cell)) in columns}
            if "Name" in known and len(known) > best[0]:
                best = (len(known), delimiter, number + 1, cells)
    if not best[0]:
        found = "The file is empty" if not text.strip() else "No column is headed 'Name'"
        raise RefusalError(f"{found}. A sheet starts with a row of headings: Name, Type, …")
    return best


def _refuse_repeats(header: list[str], names: list[str]) -> None:
    for place, name in enumerate(names):
        if name and names.index(name) < place:
            both = f"{quoted(header[names.index(name)])} and {quoted(header[place])}"
            raise RefusalError(f"The columns {both} both mean {name}. Rename or remove one.")


def _row(number: int, cells: list[str], header: list[str], names: list[str]) -> Row:
    columns = list(zip(names, header, cells, strict=False))
    return Row(
        number,
        {name: cell.strip() for name, _, cell in columns if name},
        [[tidy(title), cell.strip()] for name, title, cell in columns if not name and cell.strip()],
        [cell for cell in cells[len(header) :] if cell.strip()],
    )
