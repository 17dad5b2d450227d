"""From a file to rows of cells under known headings, or under those that a user has explained."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cards.sheets.cells import is_blank
from cards.tables.files import MOST_BYTES, read_tables
from cards.tables.headings import (
    LONGEST_HEADING,
    Header,
    Spellings,
    header_of,
    headers_of,
    heading_key,
    is_text_part,
    refuse_repeats,
    says_owned,
)
from cards.tables.records import Kind, Record, records_under
from cards.tables.table import HEADER_WITHIN, Table
from cards.tables.values import is_unfilled, small_number
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_CARDS = 10_000
MOST_TABLES = 100
# What a column may be mapped to, besides one that is known.
KEEP, IGNORE = "keep", "ignore"
_START = "A sheet starts with a row of headings: Name, Type, …"

# The cells that the name of a section or a worksheet stands for. Empty if it is no such name.
Implied = Callable[[str], Mapping[str, str]]
# Drops or corrects the headers that were found, of which each worksheet has one.
Choose = Callable[[list[Header]], list[Header]]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    extra: dict[str, str] = field(default_factory=dict)  # under other headings, empty cells too
    overflow: list[str] = field(default_factory=list)  # cells to the right of the last heading
    worksheet: str = ""  # where several are read
    implied: Mapping[str, str] = field(default_factory=dict)


class Grid:
    """A file under the layout that knows most of its headings (the first, of equals).

    It opens even if its rows cannot be read yet, so that a user can be asked about its columns.
    """

    def __init__(
        self,
        data: bytes | str,
        layouts: Sequence[Spellings],
        worksheet: str = "",
        *,
        has_headings: bool = True,
        choose: Choose = list,
    ) -> None:
        self._tables = read_tables(data)
        self.worksheets = [t.worksheet for t in self._tables if t.worksheet and t.is_filled]
        chosen = _on_worksheet(self._tables, worksheet)
        readings = [_headers(chosen, spellings, choose) for spellings in layouts]
        headers = max(readings, key=lambda each: max(map(_likeness, each)))
        self.layout = readings.index(headers) if has_headings else 0
        self.spellings = layouts[self.layout]
        self.found_headings = "Name" in headers[0].names
        if not has_headings:
            table = headers[0].table
            blanks = [""] * max(map(len, table.top))
            headers = [header_of(table, range(0), blanks, {})]
        self._read = [header.table.worksheet for header in headers]
        self.worksheet = self._read[0] if len(headers) == 1 else ""
        # Each column's title, and what it holds: a known column's name, KEEP or IGNORE.
        self.meanings: dict[str, str] = {}
        self._titles: dict[tuple[str, ...], list[str]] = {}  # of each row of headings
        self._records: list[Record] = []
        self._error: RefusalError | None = None
        try:
            self._take_in(headers)
        except RefusalError as error:
            self._error = error

    def _take_in(self, headers: list[Header]) -> None:
        cards = 0
        for header in headers:
            self._add_columns(header)
            for record in records_under(header, self.spellings):
                if record.kind is Kind.HEADINGS:
                    self._add_columns(record.header)
                self._records.append(record)
                cards += record.kind is Kind.DATA
                if cards > MOST_CARDS or len(self._records) > 2 * MOST_CARDS:
                    raise _too_many_cards()

    def _add_columns(self, header: Header) -> None:
        titles = self._titles[tuple(header.headings)] = _distinct(header.headings)
        if len(self._titles) > MOST_TABLES:
            raise RefusalError(f"A sheet has at most {MOST_TABLES} different tables.", "limit")
        for title, name in zip(titles, header.names, strict=True):
            self.meanings.setdefault(title, name or KEEP)

    @property
    def columns(self) -> list[str]:
        return [name for name in self.meanings.values() if name not in (KEEP, IGNORE)]

    @property
    def choices(self) -> list[str]:
        return list(dict.fromkeys(self.spellings.values()))

    @property
    def examples(self) -> dict[str, str]:
        """Each column's first cell that holds anything, among the first rows of its table."""
        found: dict[str, str] = {}
        for record in reversed(self._records):
            is_near = record.number < record.header.rows.stop + HEADER_WITHIN
            if is_near and record.kind in (Kind.DATA, Kind.ALONE):
                under = zip(self._titles[tuple(record.header.headings)], record.cells, strict=False)
                found |= {title: cell for title, cell in under if cell.strip()}
        return found

    @property
    def skipped(self) -> str:
        """A note that names the worksheets which are not read."""
        names = [
            quoted(table.worksheet) + " (hidden)" * table.is_hidden
            for table in self._tables
            if table.worksheet not in self._read and (table.is_filled or table.is_hidden)
        ]
        return f"Worksheets that were not read: {listed(names, most=50)}." if names else ""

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

    def rows(self, implied_by: Implied) -> tuple[list[Row], list[str]]:
        """The rows of cards, and notes that name whatever was passed over."""
        if self._error:
            raise self._error
        columns = {headings: self._columns(titles) for headings, titles in self._titles.items()}
        rows: list[Row] = []
        passed: list[str] = []
        for record, implied, is_a_card in _in_sections(self._records, implied_by):
            worksheet = "" if self.worksheet else record.header.table.worksheet
            row = _row(record, columns[tuple(record.header.headings)])
            is_the_sum = record is self._records[-1] and _is_sum(row, rows)
            if is_a_card and not is_the_sum and not _is_spare(row):
                rows.append(replace(row, worksheet=worksheet, implied=implied))
            elif record.kind is not Kind.HEADINGS and record.number >= record.header.rows.stop:
                passed.append(f"row {record.number} ({quoted(record.filled[0], 30)})")
        if not rows:
            raise RefusalError("The sheet has headings but no cards.")
        _check_size(rows)
        read = (
            len(self._read) > 1
            and f"Worksheets that were read: {listed(map(quoted, self._read), most=50)}."
        )
        note = passed and f"Left out, as not cards: {listed(passed, most=20)}."
        return rows, [each for each in (self.skipped, read, note) if each]

    def _columns(self, titles: list[str]) -> list[tuple[str, str]]:
        names = [self.meanings[title] for title in titles]
        if "Name" not in names:
            raise RefusalError(f"No column is headed 'Name'. {_START}")
        has_parts = all(is_text_part(t) for t in titles if self.meanings[t] == "Text")
        refuse_repeats(titles, names, [c for c in self.choices if c != "Text" or not has_parts])
        for title, name in zip(titles, names, strict=True):
            if name == KEEP and len(title) > LONGEST_HEADING:
                message = f"The heading {quoted(title)} is over {LONGEST_HEADING} characters."
                raise RefusalError(message, "limit")
        return list(zip(map(self._kept_as, titles), names, strict=True))

    def _kept_as(self, title: str) -> str:
        """Under a known heading it would be taken for that column, once exported."""
        is_known = heading_key(title) in self.spellings and not is_text_part(title)
        return f"{title} (kept)" if is_known else title


def _too_many_cards() -> RefusalError:
    return RefusalError(f"A sheet holds at most {MOST_CARDS:,} cards.", "limit")


def _check_size(rows: list[Row]) -> None:
    if len(rows) > MOST_CARDS:
        raise _too_many_cards()
    kept = (title + cell for row in rows for title, cell in row.extra.items() if cell)
    if sum(len(each.encode(errors="replace")) for each in kept) > MOST_BYTES:
        raise RefusalError(
            "A sheet's other columns hold at most 10 MB, and each heading counts once for every "
            "card that fills it. Shorten the headings, or ignore some columns.",
            "limit",
        )


def _on_worksheet(tables: list[Table], worksheet: str) -> list[Table]:
    visible = [table for table in tables if not table.is_hidden]
    chosen = [t for t in visible if not worksheet or fold(t.worksheet) == fold(worksheet)]
    if worksheet and not chosen:
        others = listed(quoted(table.worksheet) for table in visible if table.worksheet)
        has = f"It has {others}." if others else "It is not a workbook."
        raise RefusalError(f"The file has no worksheet {quoted(worksheet)}. {has}")
    return chosen


def _headers(tables: list[Table], spellings: Spellings, choose: Choose) -> list[Header]:
    """One for each worksheet that holds cards, or else the likeliest of all."""
    best = [max(headers_of(t, spellings), key=_likeness) for t in tables if t.is_filled]
    if not best:
        for table in tables:
            next(iter(table.rows()), None)  # its first row may be refused
        raise RefusalError(f"The file is empty. {_START}")
    best = choose([_with_owned_as_quantity(header, spellings) for header in best])
    named = [header for header in best if header.table.worksheet and "Name" in header.names]
    return [header for header in named if header.known > 1] or named or [max(best, key=_likeness)]


def _with_owned_as_quantity(header: Header, spellings: Spellings) -> Header:
    """Beside numbers under Owned, a Quantity is of something else, such as the copies in a box."""
    for place, heading in enumerate(header.headings):
        is_owned = says_owned(heading) and heading_key(heading) in spellings
        if is_owned and max(header.numbers_under(place), default=0) > 1:  # 0 and 1 may be ticks
            return header.with_column("Quantity", place)
    return header


def _likeness(header: Header) -> tuple[int, ...]:
    """With no Name to go by: the first full row, under the separator that splits most rows."""
    if "Name" in header.names:
        return 1, header.known
    return 0, header.known, sum(len(row) > 1 for row in header.table.top), header.filled


def _in_sections(
    records: list[Record], implied_by: Implied
) -> Iterator[tuple[Record, Mapping[str, str], bool]]:
    """Each record, what its section or else its worksheet implies, and whether it is a card."""
    table, implied = None, dict[str, str]()
    for record in records:
        if record.header.table is not table:
            table = record.header.table
            implied = {**implied_by(table.worksheet)}
        section = implied_by(record.filled[0]) if record.may_head_a_section else {}
        if is_a_section := bool(section) or record.is_banner:
            implied = {**implied_by(record.header.table.worksheet), **section}
        yield record, implied, record.kind in (Kind.DATA, Kind.ALONE) and not is_a_section


def _is_spare(row: Row) -> bool:
    """It is ready for a card, or holds only a note beside the table."""
    return not row.cells["Name"] and all(map(is_unfilled, row.cells.values()))


def _is_sum(row: Row, above: list[Row]) -> bool:
    total = sum(small_number(each.cells.get("Quantity", "")) or 0 for each in above)
    return {c: cell for c, cell in row.cells.items() if cell} == {"Quantity": str(total)}


def _distinct(headings: list[str]) -> list[str]:
    """A column without a heading, or with an earlier one's, is told apart by its number."""
    titles: dict[str, None] = {}
    for place, heading in enumerate(map(tidy, headings), 1):
        title = heading or f"Column {place}"
        while title in titles:
            title += f" ({place})"
        titles[title] = None
    return list(titles)


def _row(record: Record, columns: list[tuple[str, str]]) -> Row:
    cells = record.cells[: len(columns)]
    under = list(zip(columns, cells + [""] * (len(columns) - len(cells)), strict=True))
    known = {name: cell.strip() for (_, name), cell in under if name not in (KEEP, IGNORE)}
    if len(parts := [cell.strip() for (_, name), cell in under if name == "Text"]) > 1:
        known["Text"] = "\n".join(part for part in parts if not is_blank(part))
    return Row(
        record.number,
        known,
        {title: cell for (title, name), cell in under if name == KEEP},
        record.overflow,
    )
