"""Workbooks: the limits on reading one, and its merged cells. We write xlsx."""

import io
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from zipfile import ZipFile

from cards.tables import ods, xlsx
from cards.tables.table import HEADER_WITHIN, Cell, Merge, Table, Worksheet
from ravebuilder.engine.refusal import RefusalError

MOST_UNPACKED = 50 * 1024 * 1024
MOST_CELLS = 3_000_000  # one far-off cell stands for thousands of empty ones


@dataclass
class _Allowance:
    """Of a whole workbook. Its text is counted too, since one stored cell can fill thousands."""

    characters: int
    cells: int = MOST_CELLS

    def spend(self, row: list[str]) -> None:
        self.cells -= len(row) + 1
        self.characters -= sum(map(len, row))
        if self.cells < 0 or self.characters < 0:
            message = f"A workbook is at most {MOST_CELLS:,} cells, empty ones included."
            raise RefusalError(message if self.cells < 0 else "It holds too much text.", "limit")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl raises whatever a broken part happens to cause, and warns of unused features."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except RefusalError:
        raise
    except Exception as error:
        message = "This is not an xlsx or ods workbook, or is damaged. Save it again, or as CSV."
        raise RefusalError(message, "file") from error


def read(data: bytes, most_unpacked: int, most_worksheets: int) -> list[Table]:
    with _refusing_damage(), ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more of a part than its stated size.
        if sum(part.file_size for part in archive.infolist()) > most_unpacked:
            message = f"A workbook is at most {most_unpacked // 1024**2} MB unpacked."
            raise RefusalError(message, "limit")
        names = archive.namelist()
        if ods.CONTENT not in names and "[Content_Types].xml" not in names:
            raise RefusalError("This is a zip of files. Unzip it, and send one of them.", "file")
        found = ods.worksheets(archive) if ods.CONTENT in names else xlsx.worksheets(data, archive)
        sheets = list(islice(found, most_worksheets + 1))
    if len(sheets) > most_worksheets:
        raise RefusalError(f"A workbook has at most {most_worksheets:,} worksheets.", "limit")
    allowance = _Allowance(most_unpacked)
    return [_table(sheet, allowance) for sheet in sheets]


def _table(sheet: Worksheet, allowance: _Allowance) -> Table:
    if sheet.is_hidden:
        return Table([], list, sheet.name, is_hidden=True)
    return Table(
        list(islice(_rows(sheet.glance, sheet.merges, allowance), HEADER_WITHIN)),
        partial(_rows, sheet.rows, sheet.merges, allowance),
        sheet.name,
        merged_across=frozenset(merge.row for merge in sheet.merges if merge.is_across),
    )


def _rows(
    stored: Callable[[], Iterable[list[str]]], merges: list[Merge], allowance: _Allowance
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
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        cell.number_format = "@"
        return cell

    for row in rows:
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
