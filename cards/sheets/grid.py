"""From a file to rows of cells under known headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cards.sheets.files import read_tables
from cards.sheets.files.table import Table
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_CARDS = 10_000
# What a column may be mapped to, besides one that is known.
KEEP, IGNORE = "keep", "ignore"

# Each spelling's key, and the name of its column.
Spellings = Mapping[str, str]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    extra: dict[str, str] = field(default_factory=dict)  # under other headings, empty cells too
    overflow: list[str] = field(default_factory=list)  # cells to the right of the last heading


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


def spellings_of(headings: Mapping[str, Sequence[str]]) -> Spellings:
    return {heading_key(h): name for name, others in headings.items() for h in (name, *others)}


class Grid:
    """A file under the layout that knows most of its headings (the first, of equals).

    It opens even if its rows cannot be read yet, so that a user can be asked about its columns.
    """

    def __init__(
        self,
        data: bytes,
        layouts: Sequence[Spellings],
        worksheet: str = "",
        *,
        has_headings: bool = True,
    ) -> None:
        tables = read_tables(data)
        self.worksheets = [t.worksheet for t in tables if t.worksheet and any(map(any, t.top))]
        headers = _headers(_on_worksheet(tables, worksheet), layouts)
        named = [header for header in headers if "Name" in header.names]
        self._rivals = list(dict.fromkeys(h.table.worksheet for h in named if h.known > 1))
        header = max(named, key=lambda each: each.known, default=None) or _best_guess(headers)
        self.found_headings = bool(named)
        if not has_headings:
            width = max(map(len, header.table.top))
            header = replace(header, layout=0, number=0, headings=[""] * width, names=[""] * width)
        self._header = header
        self.layout = header.layout
        self.worksheet = header.table.worksheet if len(self._rivals) < 2 else ""
        self.spellings = layouts[header.layout]
        # Each column's title, and what it holds: a known column's name, KEEP or IGNORE.
        titles = _distinct(header.headings)
        self.meanings = {t: name or KEEP for t, name in zip(titles, header.names, strict=True)}

    @property
    def columns(self) -> list[str]:
        return [name for name in self.meanings.values() if name not in (KEEP, IGNORE)]

    @property
    def choices(self) -> list[str]:
        return list(dict.fromkeys(self.spellings.values()))

    def example(self, title: str) -> str:
        place = list(self.meanings).index(title)
        below = self._header.table.top[self._header.number :]
        return next((row[place] for row in below if "".join(row[place : place + 1]).strip()), "")

    def assign(self, meanings: Mapping[str, str]) -> None:
        titles = {fold(title): title for title in self.meanings}
        for title, meaning in meanings.items():
            if title not in self.meanings and fold(title) not in titles:
                headings = listed(map(quoted, self.meanings), most=20)
                raise RefusalError(f"No column is headed {quoted(title)}, only {headings}.")
            name = {KEEP: KEEP, IGNORE: IGNORE, **self.spellings}.get(heading_key(meaning))
            if name is None:
                choices = listed([*self.choices, KEEP, IGNORE], "or", 20)
                raise RefusalError(f"{quoted(meaning)} is not a column. Choose {choices}.")
            self.meanings[title if title in self.meanings else titles[fold(title)]] = name

    def rows(self) -> list[Row]:
        self._check_columns()
        header = self._header
        columns = [(self._kept_as(title), name) for title, name in self.meanings.items()]
        rows: list[Row] = []
        for number, cells in enumerate(header.table.rows(), 1):
            if number > header.number and any(map(str.strip, cells)) and cells != header.headings:
                rows.append(_row(number, cells, columns))
                if len(rows) > MOST_CARDS:
                    raise RefusalError(f"A sheet holds at most {MOST_CARDS:,} cards.", "limit")
        if not rows:
            raise RefusalError("The sheet has headings but no cards.")
        return rows

    def _kept_as(self, title: str) -> str:
        """Under a known heading it would be taken for that column, once exported."""
        return f"{title} (kept)" if heading_key(title) in self.spellings else title

    def _check_columns(self) -> None:
        if len(self._rivals) > 1:
            worksheets = listed(map(quoted, self._rivals))
            raise RefusalError(f"The worksheets {worksheets} each hold cards. Choose one of them.")
        if "Name" not in self.columns:
            raise RefusalError(
                "No column is headed 'Name'. A sheet starts with a row of headings: Name, Type, …"
            )
        for name in self.columns:
            titles = [quoted(title) for title, means in self.meanings.items() if means == name]
            if len(titles) > 1:
                both = listed(titles[:2])
                raise RefusalError(f"The columns {both} both mean {name}. Rename or remove one.")


def _on_worksheet(tables: list[Table], worksheet: str) -> list[Table]:
    chosen = [
        table for table in tables if not worksheet or fold(table.worksheet) == fold(worksheet)
    ]
    if worksheet and not chosen:
        others = listed(quoted(table.worksheet) for table in tables if table.worksheet)
        has = f"It has {others}." if others else "It is not a workbook."
        raise RefusalError(f"The file has no worksheet {quoted(worksheet)}. {has}")
    return chosen


def _headers(tables: list[Table], layouts: Sequence[Spellings]) -> list[_Header]:
    """Every row that might hold the headings, under every layout."""
    headers = [
        _Header(table, layout, number, cells, [spellings.get(heading_key(c), "") for c in cells])
        for layout, spellings in enumerate(layouts)
        for table in tables
        for number, cells in enumerate(table.top, 1)
        if any(map(str.strip, cells))
    ]
    if not headers:
        raise RefusalError(
            "The file is empty. A sheet starts with a row of headings: Name, Type, …"
        )
    return headers


def _best_guess(headers: list[_Header]) -> _Header:
    """With no Name to go by: the first full row, under the separator that splits most rows."""

    def likeness(header: _Header) -> tuple[int, ...]:
        split = sum(len(row) > 1 for row in header.table.top)
        return header.known, split, sum(map(bool, header.headings))

    return max(headers, key=likeness)


def _distinct(headings: list[str]) -> list[str]:
    """A column without a heading, or with an earlier one's, is told apart by its number."""
    titles: dict[str, None] = {}
    for place, heading in enumerate(map(tidy, headings), 1):
        title = heading or f"Column {place}"
        while title in titles:
            title += f" ({place})"
        titles[title] = None
    return list(titles)


def _row(number: int, cells: list[str], columns: list[tuple[str, str]]) -> Row:
    under = list(zip(columns, [*cells, *[""] * (len(columns) - len(cells))], strict=False))
    return Row(
        number,
        {name: cell.strip() for (_, name), cell in under if name not in (KEEP, IGNORE)},
        {title: cell for (title, name), cell in under if name == KEEP},
        [cell for cell in cells[len(columns) :] if cell.strip()],
    )
