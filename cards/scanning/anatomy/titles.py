"""A card's name and type line, and the small print that is neither. Frames put them anywhere."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from cards.scanning.anatomy.lines import Draft, Line, joined, rows_of

_CREDITS = re.compile(r"(?i)©|\(c\)|^\W*(?:[il1]{1,4}us\b|art(?:ist| by|:))|^\d+ ?/ ?\d{2,3}\b ")
_SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to", "with"}
_TOP = 0.2  # most names are above this


class TypeLine(NamedTuple):
    line: Line
    types: list[str]
    others: str  # its other words


def without_small_print(lines: Sequence[Line]) -> list[Line]:
    def is_small_print(line: Line) -> bool:
        is_at_the_foot = line.y > 0.935 and line.size < 0.018 and "crew" not in line.text.lower()
        return is_at_the_foot or (line.y > 0.8 and bool(_CREDITS.search(line.text)))

    on_the_card = (each for each in lines if 0 < each.x < 1 and -0.02 < each.y < 1.02)
    return [each for each in on_the_card if not is_small_print(each)]


def in_phrases(lines: Sequence[Line]) -> list[Line]:
    """Words that run on along a row are one line, though a wide dash may have parted them."""
    phrases: list[Line] = []
    for row in rows_of(lines):
        phrases.append(row[0])
        for line in row[1:]:
            last = phrases[-1]
            runs_on = line.left - last.right < 0.025 and min(last.letters, line.letters) > 1
            phrases[-1:] = [joined([last, line])] if runs_on else [last, line]
    return phrases


def in_title_case(words: str) -> str:
    """Only what is printed all in capitals."""
    if not words.isupper():
        return words

    def cased(word: re.Match[str]) -> str:
        if re.fullmatch(r"DJ|MC|VIP|EDM|PLUR|LED|UV|B2B|[IVX]+", word[0]):
            return word[0]
        is_small = word.start() > 0 and word[0].lower() in _SMALL_WORDS
        return word[0].lower() if is_small else word[0].capitalize()

    return re.sub(r"[\w'’]+", cased, words)


def type_line(lines: Sequence[Line], types: Sequence[str]) -> TypeLine | None:
    """A name may hold a type too, as Instant Noodles does, so the likeliest line is taken."""
    found = [each for line in lines if (each := _as_type_line(line, types))]

    def likelihood(each: TypeLine) -> tuple[bool, float]:
        is_divided = bool(re.search(r"[—–·•/|:(+*]| -|- | I ", each.line.text))
        return not each.others or is_divided, -each.line.size

    return max(found, key=likelihood, default=None)


def _as_type_line(line: Line, types: Sequence[str]) -> TypeLine | None:
    words = [word for word in re.findall(r"[^\W\d]+(?:['’]\w+)?", line.text) if len(word) > 1]
    is_prose = any(word.islower() for word in words) and not line.text.islower()
    if len(words) > 7 or (len(words) > 2 and is_prose) or re.search(r"\w\.$|[+-]\d|,", line.text):
        return None
    found = []
    for each in types:
        length = len(each.split())
        for start in range(len(words)):
            if fuzz.ratio(" ".join(words[start : start + length]).lower(), each.lower()) >= 80:
                found.append(each)
                del words[start : start + length]
                break
    others = " ".join(word for word in words if word.lower() != "card")
    return TypeLine(line, found, in_title_case(others)) if found else None


def read_name(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """Returns its lines. It is the largest at the top of the card, or else the largest of all."""
    worded = [each for each in lines if each.letters >= 3]
    if not worded:
        draft.put("name", "", [], doubt=True)
        return []
    at_the_top = [each for each in worded if each.y < _TOP]
    first = max(at_the_top or worded, key=_prominence)
    pieces = [each for each in lines if each is first or _goes_on(first, each)]
    name = " ".join(line.text for line in pieces)
    # Under the art, a name that is no larger than the rest is only a guess.
    rivals = (each for each in at_the_top or worded if each not in pieces)
    is_a_guess = any(_prominence(each) > 0.9 * _prominence(first) for each in rivals)
    is_odd = not re.fullmatch(r"[^\Wa-z].*[\w!?)]", name) or bool(re.search("[a-z][A-Z]", name))
    draft.put("name", in_title_case(name.strip(" *|·•")), pieces, doubt=is_a_guess or is_odd)
    return pieces


def _prominence(line: Line) -> float:
    return line.size + (line.right - line.left) / (len(line.text) + 1)


def _goes_on(first: Line, other: Line) -> bool:
    """Whether it is more of the same name, on a line of its own."""
    if other.letters < 2 or not 0.87 < _prominence(other) / _prominence(first) < 1.15:
        return False
    is_aligned = min(abs(other.left - first.left), abs(other.x - first.x)) < 0.03
    return is_aligned and abs(other.y - first.y) < 1.9 * first.size
