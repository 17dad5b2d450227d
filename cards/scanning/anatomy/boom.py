"""A Boom Ravers card: a pink stat and a blue one, each with its label, and a Boom Score."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rapidfuzz import fuzz

from cards.scanning.anatomy.lines import SURE, Draft, Line
from cards.scanning.anatomy.titles import in_title_case, read_name, type_lines
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS

_LABEL = r"[A-Z][^\W\d]*(?:[ &'’-]+[^\W\d]+){0,2}"
_STAT = re.compile(rf"({_LABEL})[ :.·]*?(\d{{1,4}})|(\d{{1,4}}) ?({_LABEL})")
_COLOUR_WORDS = {"pink": 1, "style": 0.05, "blue": -1, "skill": -0.05}
_LABEL_REACH = 0.14  # above or below its number
_CLEARLY_APART = 0.04  # in pinkness


class Stat(NamedTuple):
    number: str
    label: str
    lines: list[Line]  # the number's first

    @property
    def pinkness(self) -> float:
        said = sum(_COLOUR_WORDS.get(word, 0) for word in self.label.lower().split())
        return said + sum(each.pinkness for each in self.lines) / len(self.lines)

    @property
    def is_boom(self) -> bool:
        return any(fuzz.ratio(self.label.lower(), each) > 72 for each in ("boom", "boom score"))


def read_fields(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """Returns the lines that are left for its text."""
    # A faint digit is more likely a mark in the art than a stat.
    lines = [each for each in lines if len(each.text) > 1 or each.confidence >= SURE]
    numbers = [each for each in lines if re.fullmatch(r"\d{1,4}", each.text)]
    lines = [part for each in lines for part in _by_columns(each, numbers)]
    stats = list(_stats(lines, numbers))
    boom = next((each for each in stats if each.is_boom), None)
    others = [each for each in stats if each is not boom]
    others.sort(key=lambda each: (not each.label, -abs(each.pinkness)))
    pair = sorted(others[:2], key=lambda each: -each.pinkness)
    is_a_guess = boom is None and len(others) > 2
    boom = others[2] if is_a_guess else boom
    used = [line for stat in (*pair, boom) if stat for line in stat.lines]
    rest = _read_types(draft, [each for each in lines if each not in used])

    battles = draft.cells["kind"] != "Special" or bool(pair)
    is_unclear = len(pair) < 2 or pair[0].pinkness - pair[1].pinkness < _CLEARLY_APART
    colours = ("blue",) if len(pair) == 1 and pair[0].pinkness < 0 else ("pink", "blue")
    by_colour = dict(zip(colours, pair, strict=False))
    for colour in ("pink", "blue"):
        number, label, read = by_colour.get(colour, ("", "", []))
        doubt = battles and is_unclear
        draft.put(colour, number, read[:1], doubt=doubt)
        label = re.sub(rf"(?i)^{colour}\W+", "", label)
        draft.put(f"{colour}_label", label, read[-1:], doubt=doubt or (battles and not label))
    if draft.doubtful & {"pink", "blue"}:  # if one is no stat, the other may have the wrong colour
        draft.doubtful |= {"pink", "blue"}
    if pair and draft.cells["kind"] == "Special":
        draft.doubtful.add("kind")
    number, _, read = boom or ("", "", [])
    draft.put("boom_score", number, read[:1], doubt=is_a_guess or (battles and not boom))
    name = read_name(draft, rest)
    return [each for each in rest if each not in name]


def needs_text(draft: Draft) -> bool:
    return draft.cells["kind"] == "Special"


def _read_types(draft: Draft, lines: list[Line]) -> list[Line]:
    """They may share a line. Of two lines that give the same one, the larger is the name."""
    kinds = sorted(KINDS, key=len, reverse=True)
    draft.cells |= {"category": "", "kind": ""}
    found = (each for each in type_lines(lines, [*kinds, *CATEGORIES]) if not each.others)
    for typed in sorted(found, key=lambda each: (len(each.types), each.lines[0].size)):
        said = {"kind" if each in kinds else "category": each for each in reversed(typed.types)}
        if not any(draft.cells[key] for key in said):
            draft.cells |= said
            lines = [each for each in lines if each not in typed.lines]
    if not draft.cells["category"] and draft.cells["kind"] != "Special":
        draft.doubtful |= {"category"} if draft.cells["kind"] else {"category", "kind"}
    return lines


def _by_columns(line: Line, numbers: Sequence[Line]) -> list[Line]:
    """The labels of a row of numbers may have been read as one line."""
    row = [e for e in numbers if line.left < e.x < line.right and abs(e.y - line.y) < _LABEL_REACH]
    if len(row) < 2 or not re.fullmatch(r"[A-Z]\w*(?: [A-Z]\w*)+", line.text):
        return [line]
    letter = (line.right - line.left) / len(line.text)
    words: dict[Line, list[str]] = {}
    for word in re.finditer(r"\w+", line.text):
        x = line.left + letter * sum(word.span()) / 2
        words.setdefault(min(row, key=lambda each: abs(each.x - x)), []).append(word[0])
    return [replace(line, text=" ".join(w), left=n.left, right=n.right) for n, w in words.items()]


def _stats(lines: Sequence[Line], numbers: Sequence[Line]) -> Iterator[Stat]:
    """A label is on its number's line, or in its row, or above or below it."""
    worded = [each for each in lines if each.letters > 2 and re.fullmatch(f"{_LABEL}:?", each.text)]
    labels = _stacked([e for e in worded if e.y > 0.16 or e.left > 0.35])  # the others are its name
    paired = max((_paired(numbers, labels, by_rows=each) for each in (True, False)), key=len)
    for number in numbers:
        if label := paired.get(number):
            words = " ".join(each.text for each in label).rstrip(":")
            yield Stat(number.text, in_title_case(words), [number, *label])
        elif number.confidence > 0.7 and (len(number.text) > 1 or number.y < 0.25):
            yield Stat(number.text, "", [number])
    for line in lines:
        found = _STAT.fullmatch(line.text)
        if found and not (words := found[1] or found[4]).split()[-1].islower():
            yield Stat(found[2] or found[3], in_title_case(words), [line])


def _stacked(lines: Sequence[Line]) -> list[list[Line]]:
    """A label may have a word on each of two lines."""
    labels: list[list[Line]] = []
    for line in sorted(lines, key=lambda each: each.y):
        close = (
            e for e in labels if abs(e[0].x - line.x) < 0.03 and line.y - e[0].y < 2.6 * line.size
        )
        if (label := next(close, None)) and " " not in label[0].text + line.text:
            label.append(line)
        else:
            labels.append([line])
    return labels


def _paired(
    numbers: Sequence[Line], labels: Sequence[list[Line]], *, by_rows: bool
) -> dict[Line, list[Line]]:
    """The nearest pairs first, and those in a row before those in a column, or after them."""
    pairs = []
    for number, label in product(numbers, labels):
        across, down = abs(number.x - label[0].x), min(abs(number.y - each.y) for each in label)
        if number.is_level_with(label[0]):
            pairs.append((not by_rows, across, number, label))
        elif across < 0.1 and down < _LABEL_REACH:
            pairs.append((by_rows, down, number, label))
    paired: dict[Line, list[Line]] = {}
    for _, _, number, label in sorted(pairs, key=lambda pair: pair[:2]):
        if number not in paired and label not in paired.values():
            paired[number] = label
    return paired
