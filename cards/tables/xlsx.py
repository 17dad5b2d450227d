"""Excel's workbooks."""

import io
import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import repeat
from typing import Any
from zipfile import ZipFile

from cards.tables.table import Merge, Worksheet
from cards.tables.values import date_text, number_text
from ravebuilder.engine.refusal import RefusalError

_FORMULA = re.compile(rb"[<:]f[ >]")
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})""")


def worksheets(data: bytes, archive: ZipFile) -> Iterator[Worksheet]:
    from openpyxl.utils import column_index_from_string

    formulas: list[Any] = []
    for place, sheet in enumerate(_sheets(data, computed=True)):
        # Only when it is not read-only does openpyxl give merged cells, and it then makes an
        # object for every cell of every range, however vast.
        source = archive.read(sheet._worksheet_path)
        merges = [
            Merge(int(row), column_index_from_string(left.decode()) - 1, int(last), left != right)
            for left, row, right, last in _MERGE.findall(source)
        ]
        if not formulas and _FORMULA.search(source):
            formulas = _sheets(data, computed=False)
        rows = partial(_rows, sheet, formulas[place] if formulas else None)
        is_hidden = sheet.sheet_state != "visible"
        yield Worksheet(sheet.title, is_hidden, rows, partial(_rows, sheet, None), merges)


def _sheets(data: bytes, *, computed: bool) -> list[Any]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    sheets: list[Any] = load_workbook(io.BytesIO(data), True, data_only=computed).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # which some programs get wrong
    return sheets


def _rows(sheet: Any, formulas: Any) -> Iterator[list[str]]:
    sources = formulas.iter_rows() if formulas else repeat(())
    for row, source in zip(sheet.iter_rows(), sources, strict=False):
        for cell, written in zip(row, source, strict=False):
            # A formula whose result is empty text has the type "str".
            if written.data_type == "f" and cell.value is None and cell.data_type == "n":
                raise RefusalError(
                    f"Cell {written.coordinate} is a formula that was never worked out. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
        yield ["" if cell.value is None else _text(cell) for cell in row]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return date_text(value.isoformat())
    if isinstance(value, int | float):
        return number_text(value, is_percentage=cell.number_format.endswith("%"))
    return str(value).replace("_x000D_", "")
