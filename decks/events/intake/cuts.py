"""The ways to cut a long text into lists."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from decks.events.intake import marks
from decks.events.intake.marks import Mark

CHAT = "chat"
SPLITS = {
    "player": "split at each “Player:” line",
    CHAT: "split at each chat message",
    "name": "split at each “Name:” line",
    "title": "split at each line that looks like a player's name",
    "rule": "split at each line of dashes",
    "gap": "split at two or more blank lines",
    "blank": "split at each blank line",
    "heading": "split at each Headliner or Battle Deck heading",
    "none": "not split",
}
_FILLER = (marks.BLANK, marks.RULE)


@dataclass(frozen=True)
class Piece:
    rows: Sequence[int]
    copies: int
    label: int | None  # the row that says whose it is
    sender: str = ""
    breaks: tuple[int, ...] = ()  # the rows that start its later messages
    afterwords: tuple[int, ...] = ()  # the rows of what its sender said later, in no list


@dataclass(frozen=True)
class Cut:
    split: str
    pieces: list[Piece]

    @property
    def lists(self) -> list[Piece]:
        """A player who is announced has a list, even an empty one."""
        is_announced = self.split == marks.PLAYER
        return [p for p in self.pieces if p.copies or (is_announced and p.label is not None)]


def cuts(split: str, lines: Sequence[Mark]) -> Iterator[Cut]:
    """One, except for titles: a list's own headings may be titles in another style."""
    kinds = [line.kind for line in lines]
    if split in marks.LABELS:
        yield cut_at(split, lines, _where(kinds, [split]), [split])
    elif split == "title":
        for styles in (marks.TITLES, *([each] for each in marks.TITLES if each in kinds)):
            starts = [n for n in _where(kinds, styles) if not n or kinds[n - 1] not in styles]
            yield cut_at(split, lines, starts, styles)
    else:
        blanks = _where(kinds, [marks.BLANK])
        breaks = {
            "rule": _where(kinds, [marks.RULE]),
            "gap": [below for above, below in pairwise(blanks) if below == above + 1],
            "blank": blanks,
            "heading": _where(kinds, [marks.OPENER]),
            "none": [],
        }
        yield cut_at(split, lines, breaks[split], (*marks.LABELS, *marks.TITLES))


def _where(kinds: Sequence[str], wanted: Collection[str]) -> list[int]:
    return [number for number, kind in enumerate(kinds) if kind in wanted]


def cut_at(split: str, lines: Sequence[Mark], starts: list[int], labels: Collection[str]) -> Cut:
    spans = (range(start, end) for start, end in pairwise([0, *starts, len(lines)]))
    return Cut(split, [piece for span in spans if (piece := piece_of(span, lines, labels))])


def piece_of(span: range, lines: Sequence[Mark], labels: Collection[str]) -> Piece | None:
    """Without the blank lines round it. None if it has no others."""
    if not (filled := [n for n in span if lines[n].kind not in _FILLER]):
        return None
    rows = range(filled[0], filled[-1] + 1)
    label = rows[0] if lines[rows[0]].kind in labels else None
    return Piece(rows, sum(lines[n].copies for n in rows), label)
