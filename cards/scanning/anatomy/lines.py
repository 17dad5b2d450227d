"""What was read on a card, and what is made of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

SURE = 0.9  # a field read with less confidence is doubtful


@dataclass(frozen=True, eq=False)
class Line:
    """A run of words. Its edges are fractions of the card's width and height."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float = 1
    size: float = 0.03  # the height of its letters
    is_italic: bool = False
    pinkness: float = 0  # of it and its ground: 1 is pink all over, and -1 is blue

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def letters(self) -> int:
        return sum(map(str.isalpha, self.text))

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.y - other.y) < 0.4 * max(self.bottom - self.top, other.bottom - other.top)


def rows_of(lines: Sequence[Line]) -> list[list[Line]]:
    """Top to bottom, and each from left to right."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda each: each.y):
        if rows and rows[-1][0].is_level_with(line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda each: each.x) for row in rows]


def joined(row: Sequence[Line]) -> Line:
    return replace(
        max(row, key=lambda each: each.letters),
        text=" ".join(each.text for each in row),
        left=row[0].left,
        right=row[-1].right,
        confidence=min(each.confidence for each in row),
    )


@dataclass
class Draft:
    """A card's cells as the card form takes them, by their keys."""

    cells: dict[str, str] = field(default_factory=dict)
    doubtful: set[str] = field(default_factory=set)

    def put(self, key: str, cell: str, sources: Iterable[Line], *, doubt: bool = False) -> None:
        self.cells[key] = cell
        if doubt or any(line.confidence < SURE for line in sources):
            self.doubtful.add(key)
