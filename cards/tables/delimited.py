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

LONGEST_ROW = 1_000_000
MOST_IN_A_ROW = 16_384  # cells, as in a spreadsheet, which may export all its empty ones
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
    top: list[list[str]] = []
    with suppress(RefusalError):  # reported if this turns out to be the right separator
        top.extend(islice(_rows(text, delimiter), HEADER_WITHIN))
    return Table(top, partial(_rows, text, delimiter))


def pasted(text: str) -> str:
    """Cells from a clipboard, where only a cell of several lines is put in quotes, as a file."""
    is_quoted_throughout = re.match(r'\s*"[^"\t]*"\t"', text)
    if "\t" not in text or is_quoted_throughout:
        return text
    file = io.StringIO()
    file.writelines(_with_quotes_kept(text, "\t", r'(?=[^"\n\t]*+(?:""|[\n\t]))'))
    return file.getvalue()


def _with_quotes_kept(text: str, delimiter: str, wraps_only_if: str = "") -> Iterator[str]:
    """Row by row. `"Loud" Larry` starts with a quotation mark that `csv` would take away."""
    ends = rf"{re.escape(delimiter)}\r\n"
    opening = rf'"(?<![^{ends}]")'
    wrapped = rf'{wraps_only_if}(?:[^"]++|"")*+" *(?![^{ends}])'
    cells = re.compile(rf"{opening}(?:({wrapped})|[^{ends}]*)")
    for row in re.finditer(rf'(?:[^"\n]++|{opening}{wrapped}|")*+\n?', text):
        is_left = '"' not in row[0] or len(row[0]) > LONGEST_ROW  # for `_rows` to refuse
        yield row[0] if is_left else cells.sub(_wrapped, row[0])


def _wrapped(cell: re.Match[str]) -> str:
    return cell[0] if cell[1] else '"{}"'.format(cell[0].replace('"', '""'))


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # The last line shows whether a quote was left open: it would swallow every later card.
    end = "\x00"
    text += end if text.endswith("\n") else f"\n{end}"
    number = length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in _with_quotes_kept(text, delimiter) if delimiter in "\t|" else io.StringIO(text):
            length += len(line)
            if length > LONGEST_ROW:
                raise _too_long(number + 1)
            yield line

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            length = 0
            if cells == [end]:
                return
            if len(cells) > MOST_IN_A_ROW:
                raise _too_long(number)
            if cells and cells[-1].endswith(end):
                raise RefusalError(f'Row {number}: a quote (") is opened and never closed.')
            yield _without_bold(cells) if delimiter == "|" else _unguarded(cells)
    except csv.Error as error:
        limit = f"{csv.field_size_limit():,} characters"
        message = f"Row {number + 1}: a cell is far too long (over {limit}). Is a quote left open?"
        raise RefusalError(message) from error


def _too_long(number: int) -> RefusalError:
    limit = f"{LONGEST_ROW:,} characters and {MOST_IN_A_ROW:,} cells"
    return RefusalError(f"Row {number}: a row is at most {limit}. Is a quote left open?", "limit")


def _without_bold(cells: list[str]) -> list[str]:
    return [_BOLD.sub(r"\1", cell) if cell[:2] == "**" else cell for cell in _unguarded(cells)]


def _unguarded(cells: list[str]) -> list[str]:
    return [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]


def write(rows: Iterable[Sequence[Cell | float]]) -> bytes:
    """With a byte-order mark, without which Excel does not take it for UTF-8."""
    file = io.BytesIO()
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    text.flush()
    return file.getvalue()
