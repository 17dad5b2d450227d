from collections.abc import Callable, Iterable
from dataclasses import dataclass

HEADER_WITHIN = 30

Cell = str | int | None


@dataclass(frozen=True)
class Table:
    top: list[list[str]]  # the first rows, among which to look for headings
    rows: Callable[[], Iterable[list[str]]]  # all of them, empty ones too
    worksheet: str = ""
