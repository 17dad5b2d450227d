"""Workbooks: the limits on reading one, and its merged cells. We write xlsx."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

from cards.tables import ods, xlsx
from cards.tables.allowance import Allowance
from cards.tables.table import HEADER_WITHIN, Cell, Merge, Table, Worksheet
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.zips import open_zip, unpack

MOST_UNPACKED = 50 * 1024 * 1024
MOST_ELEMENTS = 3_000_000
LONGEST_WRITTEN = 32_767  # Excel's limit for a cell, at which openpyxl cuts text short


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A broken part can cause any error."""
    try:
        yield
    except RefusalError:
        raise
    except Exception as error:
        message = "This is not an xlsx or ods workbook, or is damaged. Save it again, or as CSV."
        raise RefusalError(message, "file") from error


def unpacked_size(data: bytes) -> int:
    with _refusing_damage(), open_zip(data) as archive:
        return sum(part.file_size for part in archive.infolist())


def _parts(data: bytes) -> dict[str, bytes]:
    with open_zip(data) as archive:
        files = {xlsx.part_name(each.filename): each for each in archive.infolist()}
        xml = (name for name in files if name.endswith((".xml", ".rels")))
        parts = {name: unpack(archive, files[name]) for name in xml}
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > MOST_ELEMENTS:
        message = f"A workbook holds at most {MOST_ELEMENTS:,} XML elements. Save it as CSV."
        raise RefusalError(message, "limit")
    return parts


def read(data: bytes, most_unpacked: int, most_worksheets: int) -> list[Table]:
    if unpacked_size(data) > most_unpacked:
        message = f"A workbook is at most {most_unpacked // 1024**2} MB unpacked. Save it as CSV."
        raise RefusalError(message, "limit")
    with _refusing_damage():
        parts = _parts(data)
        found = (ods if ods.CONTENT in parts else xlsx).worksheets(parts, Allowance())
        sheets = list(islice(found, most_worksheets + 1))
    if len(sheets) > most_worksheets:
        raise RefusalError(f"A workbook has at most {most_worksheets:,} worksheets.", "limit")
    allowance = Allowance()
    return [_table(sheet, allowance) for sheet in sheets]


def _table(sheet: Worksheet, allowance: Allowance) -> Table:
    if sheet.is_hidden:
        return Table([], list, sheet.name, is_hidden=True)
    return Table(
        list(islice(_rows(sheet.glance, sheet.merges, allowance), HEADER_WITHIN)),
        partial(_rows, sheet.rows, sheet.merges, allowance),
        sheet.name,
        merged_across=frozenset(merge.row for merge in sheet.merges if merge.is_across),
    )


def _rows(
    stored: Callable[[], Iterable[list[str]]], merges: list[Merge], allowance: Allowance
) -> Iterator[list[str]]:
    """A cell that is merged downwards is in each of its rows, unless that row is empty."""
    starting = defaultdict(list)
    for merge in merges:
        starting[merge.row].append(merge)
    running: dict[int, tuple[str, int]] = {}
    with _refusing_damage():
        for number, row in enumerate(stored(), 1):
            if running and any(row):
                running = {column: each for column, each in running.items() if each[1] >= number}
                for column, (value, _) in running.items():
                    row += [""] * (column + 1 - len(row))
                    row[column] = value
            for merge in starting.get(number, ()):
                if merge.column < len(row):
                    running[merge.column] = (row[merge.column], merge.last_row)
            allowance.spend(row)
            yield row


def write(rows: Iterable[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 30

    def as_text(text: str) -> object:
        """Never a formula or an error code, nor turned into a date when it is edited."""
        if not text:
            return None
        text = xlsx.escaped(text)
        if len(text) > LONGEST_WRITTEN:
            sheet.close()
            message = f"An xlsx cell holds at most {LONGEST_WRITTEN:,} characters. Export as CSV."
            raise RefusalError(message, "limit")
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        cell.number_format = "@"
        return cell

    for row in rows:
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
