from collections.abc import Callable, Iterable
from dataclasses import dataclass

HEADER_WITHIN = 30

Cell = str | int | None


@dataclass(frozen=True)
class Table:
    top: list[list[str]]  # the first rows, among which to look for headings
    rows: Callable[[], Iterable[list[str]]]  # all of them, empty ones too
    worksheet: str = ""
    is_hidden: bool = False  # and so not read
    merged_across: frozenset[int] = frozenset()  # the numbers of rows with such cells

    @property
    def is_filled(self) -> bool:
        return any(any(map(str.strip, row)) for row in self.top)


@dataclass(frozen=True)
class Merge:
    row: int  # from 1
    column: int  # from 0
    last_row: int
    is_across: bool


@dataclass(frozen=True)
class Worksheet:
    """As a workbook stores it, with a merged cell's value only in its first row."""

    name: str
    is_hidden: bool
    rows: Callable[[], Iterable[list[str]]]
    glance: Callable[[], Iterable[list[str]]]  # the same rows, with no cell refused
    merges: list[Merge]
