"""A Boom Ravers card: a pink stat and a blue one, each with its label, and a Boom Score."""

import re
from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from rapidfuzz import fuzz

from cards.scanning.anatomy.lines import Draft, Line
from cards.scanning.anatomy.titles import in_title_case, read_name, type_line
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS

_LABEL = r"[A-Z][^\W\d]*(?:[ &'’-]+[^\W\d]+){0,2}"
_STAT = re.compile(rf"({_LABEL})[ :.·]*?(\d{{1,4}})|(\d{{1,4}}) ?({_LABEL})")
_COLOUR_WORDS = {"pink": 1, "style": 0.05, "blue": -1, "skill": -0.05}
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
    stats = list(_stats(lines))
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
        label = re.sub(f"(?i)^{colour} ", "", label)
        draft.put(f"{colour}_label", label, read[-1:], doubt=doubt or (battles and not label))
    if pair and draft.cells["kind"] == "Special":
        draft.doubtful.add("kind")
    number, _, read = boom or ("", "", [])
    draft.put("boom_score", number, read[:1], doubt=is_a_guess or (battles and not boom))
    name = read_name(draft, rest)
    return [each for each in rest if each not in name]


def needs_text(draft: Draft) -> bool:
    return draft.cells["kind"] == "Special"


def _read_types(draft: Draft, lines: list[Line]) -> list[Line]:
    """They may share a line, or have one each."""
    kinds = sorted(KINDS, key=len, reverse=True)
    draft.cells |= {"category": "", "kind": ""}
    for key, values in (("category", CATEGORIES), ("kind", kinds)):
        typed = None if draft.cells[key] else type_line(lines, [*kinds, *CATEGORIES])
        if typed and not typed.others and set(typed.types) & {*values, *kinds}:
            lines = [each for each in lines if each not in typed.lines]
            for each in reversed(typed.types):
                draft.cells["kind" if each in kinds else "category"] = each
    if not draft.cells["category"] and draft.cells["kind"] != "Special":
        draft.doubtful |= {"category"} if draft.cells["kind"] else {"category", "kind"}
    return lines


def _stats(lines: Sequence[Line]) -> Iterator[Stat]:
    """A label is on its number's line, or is the nearest words beside, above or below it."""
    numbers = [each for each in lines if re.fullmatch(r"\d{1,4}", each.text)]
    labels = [each for each in lines if each.letters > 2 and re.fullmatch(f"{_LABEL}:?", each.text)]
    labels = [each for each in labels if each.y > 0.13 or each.left > 0.35]  # not the name
    pairs = [(number, label) for number in numbers for label in labels]
    for number, label in sorted(pairs, key=lambda pair: _distance(*pair)):
        if number in numbers and label in labels and _distance(number, label) < 0.12:
            numbers.remove(number)
            labels.remove(label)
            yield Stat(number.text, in_title_case(label.text.rstrip(":")), [number, label])
    yield from (Stat(each.text, "", [each]) for each in numbers if each.confidence > 0.7)
    for line in lines:
        found = _STAT.fullmatch(line.text)
        if found and not (words := found[1] or found[4]).split()[-1].islower():
            yield Stat(found[2] or found[3], in_title_case(words), [line])


def _distance(number: Line, label: Line) -> float:
    """Along a row, words may be most of a card from their number."""
    if number.is_level_with(label):
        return 0.1 * abs(number.x - label.x)
    return dist((number.x, number.y), (label.x, label.y))
