"""CSV and its relatives."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from cards.tables.table import HEADER_WITHIN, Cell, Table
from ravebuilder.engine.refusal import RefusalError

_DELIMITERS = "\t,;|"  # of two that read equally well, the first
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_BOLD = re.compile(r"^\*\*([^*]++)\*\* *$")  # a whole cell of a Markdown table


def read(text: str) -> list[Table]:
    declared = re.match(r'"?sep=(.)"?[ ,;\t]*\n', text)
    if declared:
        text = text[declared.end() :]
    return [_table(text, each) for each in (declared[1] if declared else _DELIMITERS)]


def _table(text: str, delimiter: str) -> Table:
    if delimiter in "\t|":
        text = _with_quotes_kept(text, delimiter, "")
    top: list[list[str]] = []
    with suppress(RefusalError):  # reported if this turns out to be the right separator
        top.extend(islice(_rows(text, delimiter), HEADER_WITHIN))
    return Table(top, partial(_rows, text, delimiter))


def pasted(text: str) -> str:
    """Cells from a clipboard, where only a cell of several lines is put in quotes, as a file."""
    is_quoted_throughout = re.match(r'\s*"[^"\t]*"\t"', text)
    if "\t" not in text or is_quoted_throughout:
        return text
    return _with_quotes_kept(text, "\t", r'(?=[^"\n\t]*+(?:""|[\n\t]))')


def _with_quotes_kept(text: str, delimiter: str, wraps_only_if: str) -> str:
    """`"Loud" Larry` starts with a quotation mark of its own, which `csv` would take away."""
    ends = rf"{re.escape(delimiter)}\r\n"
    wrapped = rf'{wraps_only_if}(?:[^"]++|"")*+" *(?![^{ends}])'
    return re.sub(
        rf'"(?<![^{ends}]")(?:({wrapped})|[^{ends}]*)',
        lambda cell: cell[0] if cell[1] else '"{}"'.format(cell[0].replace('"', '""')),
        text,
    )


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # The last line shows whether a quote was left open: it would swallow every later card.
    end = "\x00"
    number = 0
    reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise RefusalError(f'Row {number}: a quote (") is opened and never closed.')
            yield _without_bold(cells) if delimiter == "|" else _unguarded(cells)
    except csv.Error as error:
        message = f"Row {number + 1}: a cell is far too long. Is a quote left open?"
        raise RefusalError(message) from error


def _without_bold(cells: list[str]) -> list[str]:
    return [_BOLD.sub(r"\1", cell) if cell[:2] == "**" else cell for cell in _unguarded(cells)]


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
