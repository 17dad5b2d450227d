"""From a file to rows of cells under known headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cards.sheets.files import read_tables
from cards.sheets.files.table import Table
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_CARDS = 10_000

# Each spelling's key, and the name of its column.
Spellings = Mapping[str, str]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    extra: dict[str, str]  # under the headings that are not known, empty cells too
    overflow: list[str]  # cells to the right of the last heading


@dataclass(frozen=True)
class _Header:
    table: Table
    layout: int
    number: int
    headings: list[str]
    names: list[str]  # blank where a heading is not known

    @property
    def known(self) -> int:
        return len(set(self.names) - {""})


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading))


def read_grid(data: bytes, layouts: Sequence[Spellings]) -> tuple[int, list[str], list[Row]]:
    """Which layout knows the most headings (the first, of equals), those columns and the rows."""
    header = _find_header(read_tables(data), layouts)
    _refuse_repeats(header)
    titles = _distinct(header.headings)
    rows: list[Row] = []
    for number, cells in enumerate(header.table.rows(), 1):
        if number > header.number and any(map(str.strip, cells)) and cells != header.headings:
            rows.append(_row(number, cells, titles, header.names))
            if len(rows) > MOST_CARDS:
                raise RefusalError(f"A sheet holds at most {MOST_CARDS:,} cards.", "limit")
    if not rows:
        raise RefusalError("The sheet has headings but no cards.")
    return header.layout, [name for name in header.names if name], rows


def _find_header(tables: list[Table], layouts: Sequence[Spellings]) -> _Header:
    headers = [
        _Header(table, layout, number, cells, names)
        for layout, spellings in enumerate(layouts)
        for table in tables
        for number, cells in enumerate(table.top, 1)
        if "Name" in (names := [spellings.get(heading_key(cell), "") for cell in cells])
    ]
    if not headers:
        is_empty = not any(cell.strip() for table in tables for row in table.top for cell in row)
        found = "The file is empty" if is_empty else "No column is headed 'Name'"
        raise RefusalError(f"{found}. A sheet starts with a row of headings: Name, Type, …")
    worksheets = dict.fromkeys(each.table.worksheet for each in headers if each.known > 1)
    if len(worksheets) > 1:
        raise RefusalError(
            f"The worksheets {listed(map(quoted, worksheets))} each hold cards. "
            "Hide all but one, or import them one at a time."
        )
    return max(headers, key=lambda header: header.known)


def _refuse_repeats(header: _Header) -> None:
    names, headings = header.names, header.headings
    for place, name in enumerate(names):
        if name and names.index(name) < place:
            both = f"{quoted(headings[names.index(name)])} and {quoted(headings[place])}"
            raise RefusalError(f"The columns {both} both mean {name}. Rename or remove one.")


def _distinct(headings: list[str]) -> list[str]:
    """A column without a heading, or with an earlier one's, is told apart by its number."""
    titles: dict[str, None] = {}
    for place, heading in enumerate(map(tidy, headings), 1):
        title = heading or f"Column {place}"
        while title in titles:
            title += f" ({place})"
        titles[title] = None
    return list(titles)


def _row(number: int, cells: list[str], titles: list[str], names: list[str]) -> Row:
    columns = list(zip(names, titles, [*cells, *[""] * (len(names) - len(cells))], strict=False))
    return Row(
        number,
        {name: cell.strip() for name, _, cell in columns if name},
        {title: cell for name, title, cell in columns if not name},
        [cell for cell in cells[len(names) :] if cell.strip()],
    )
