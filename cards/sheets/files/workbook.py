"""xlsx workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import islice, repeat
from typing import Any

from cards.sheets.files.table import HEADER_WITHIN, Cell, Table
from ravebuilder.engine.refusal import RefusalError

SIGNATURE = b"PK\x03\x04"
MOST_UNPACKED = 50 * 1024 * 1024
MOST_CELLS = 3_000_000  # one far-off cell stands for thousands of empty ones
_FORMULA = re.compile(rb"[<:]f[ >]")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl raises whatever a broken part happens to cause, and warns of unused features."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except RefusalError:
        raise
    except Exception as error:
        message = "This is not an xlsx workbook, or is damaged. Save it again as xlsx or CSV."
        raise RefusalError(message, "file") from error


def read(
    data: bytes, most_unpacked: int = MOST_UNPACKED, most_worksheets: int = 1000
) -> list[Table]:
    with _refusing_damage():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more of a part than its stated size.
            if sum(part.file_size for part in archive.infolist()) > most_unpacked:
                message = f"A workbook is at most {most_unpacked // 1024**2} MB unpacked."
                raise RefusalError(message, "limit")
            has_formulas = any(_FORMULA.search(archive.read(part)) for part in archive.infolist())
        values = _worksheets(data, computed=True)
        if len(values) > most_worksheets:
            raise RefusalError(f"A workbook has at most {most_worksheets:,} worksheets.", "limit")
        formulas = _worksheets(data, computed=False) if has_formulas else [None] * len(values)
        return [
            Table([*_rows(sheet, None, HEADER_WITHIN)], partial(_rows, sheet, source), sheet.title)
            for sheet, source in zip(values, formulas, strict=True)
        ]


def _worksheets(data: bytes, *, computed: bool) -> list[Any]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
    sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # which some programs get wrong
    return sheets


def _rows(sheet: Any, formulas: Any, most: int | None = None) -> Iterator[list[str]]:
    cells = 0
    with _refusing_damage():
        sources = formulas.iter_rows() if formulas else repeat(())
        for row, source in zip(islice(sheet.iter_rows(), most), sources, strict=False):
            cells += len(row) + 1
            if cells > MOST_CELLS:
                raise RefusalError(f"A worksheet is at most {MOST_CELLS:,} cells.", "limit")
            for cell, written in zip(row, source, strict=False):
                # A formula whose result is empty text has the type "str".
                if written.data_type == "f" and cell.value is None and cell.data_type == "n":
                    raise RefusalError(
                        f"Cell {written.coordinate} is a formula that was never worked out. "
                        "Open the workbook in a spreadsheet program and save it again."
                    )
            yield [_text(cell.value) for cell in row]


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"  # as a spreadsheet shows it, without the noise of its sums
    return "" if value is None else str(value).replace("_x000D_", "")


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
