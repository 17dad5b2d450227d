"""CSV and its relatives."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cards.sheets.files.table import HEADER_WITHIN, Cell, Table
from ravebuilder.engine.refusal import RefusalError

_DELIMITERS = "\t,;|"  # of two that read equally well, the first
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")


def read(text: str) -> list[Table]:
    declared = re.match(r'"?sep=(.)"?[ ,;\t]*\n', text)
    if declared:
        text = text[declared.end() :]
    top = "\n".join(text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN])[:100_000]
    return [
        Table([*map(_unguarded, _reader(top, each))], partial(_rows, text, each))
        for each in (declared[1] if declared else _DELIMITERS)
    ]


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # The last line shows whether a quote was left open: it would swallow every later card.
    end = "\x00"
    number = 0
    try:
        for number, cells in enumerate(_reader(f"{text}\n{end}", delimiter), 1):
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise RefusalError(f'Row {number}: a quote (") is opened and never closed.')
            yield _unguarded(cells)
    except csv.Error as error:
        message = f"Row {number + 1}: a cell is far too long. Is a quote left open?"
        raise RefusalError(message) from error


def _unguarded(cells: list[str]) -> list[str]:
    return [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]


def write(rows: Iterable[Sequence[Cell | float]]) -> bytes:
    """With a byte-order mark, without which Excel does not take it for UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
