"""A card's name and type line, and the small print that is neither. Frames put them anywhere."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from cards.scanning.anatomy.lines import Draft, Line, joined, rows_of

_CREDITS = re.compile(
    r"(?i)©|\(c\)|^\W*(?:[il1]{1,4}us\b|art(?:ist| by|:))|^\d+ ?/ ?\d{2,3}\b |^(?:no\.?|#) ?\d+$"
)
_DIVIDER = re.compile(r"[—–·•/|:(+*]| -|- | I ")
_SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to", "with"}
_TOP = 0.2  # most names are above this


class TypeLine(NamedTuple):
    lines: list[Line]
    types: list[str]
    others: str  # its other words


def without_small_print(lines: Sequence[Line]) -> list[Line]:
    def is_small_print(line: Line) -> bool:
        is_at_the_foot = line.y > 0.935 and line.size < 0.018 and "crew" not in line.text.lower()
        is_at_the_foot |= line.y > 0.88 and line.letters > 10 and line.confidence < 0.5
        return is_at_the_foot or (line.y > 0.8 and bool(_CREDITS.search(line.text)))

    return [each for each in lines if _is_on_the_card(each) and not is_small_print(each)]


def _is_on_the_card(line: Line) -> bool:
    """The side of its frame, or a mark on the table, may have been read as a digit."""
    if len(line.text) > 1:
        return 0 < line.x < 1 and -0.02 < line.y < 1.02
    is_a_side = line.text == "1" and not 0.07 < line.x < 0.93 and line.size > 0.038
    return 0.02 < line.x < 0.98 and 0.015 < line.y < 1 and line.confidence > 0.5 and not is_a_side


def in_phrases(lines: Sequence[Line]) -> list[Line]:
    return [joined(run) for run in _runs(lines, 0.025)]


def _runs(lines: Sequence[Line], widest_gap: float) -> list[list[Line]]:
    """Words that run on along a row."""
    runs: list[list[Line]] = []
    for row in rows_of(lines):
        runs.append(row[:1])
        for last, line in pairwise(row):
            if -0.05 < line.left - last.right < widest_gap and min(last.letters, line.letters) > 1:
                runs[-1].append(line)
            else:
                runs.append([line])
    return runs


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


def type_lines(lines: Sequence[Line], types: Sequence[str]) -> list[TypeLine]:
    """The likeliest first, since a name may hold a type too, as Instant Noodles does."""
    # A long dash may have been passed over, and parted the line.
    found = [each for run in _runs(lines, 0.11) if (each := _as_type_line(run, types))]

    def likelihood(each: TypeLine) -> tuple[bool, float]:
        is_divided = len(each.lines) > 1 or bool(_DIVIDER.search(each.lines[0].text))
        is_sure = not each.others or is_divided
        return is_sure, -each.lines[0].y if is_sure else -each.lines[0].size

    return sorted(found, key=likelihood, reverse=True)


def _as_type_line(run: list[Line], types: Sequence[str]) -> TypeLine | None:
    # Between capitals, a slanted slash is read as an I.
    text = re.sub(rf"({'|'.join(types).upper()})I(?=[A-Z]{{2}})", r"\1 ", joined(run).text)
    words = [word for word in re.findall(r"[^\W\d]+(?:['’]\w+)?", text) if word not in ("I", "l")]
    is_prose = any(word.islower() for word in words) and not text.islower()
    if len(words) > 7 or (len(words) > 2 and is_prose) or re.search(r"\w\.$|[+-]\d|,", text):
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
    return TypeLine(run, found, in_title_case(others)) if found else None


def read_name(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """Returns its lines. It is the largest at the top of the card, or else the largest of all."""
    worded = [each for each in lines if each.letters >= 3 and not _is_a_sentence(each)]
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
    # It may have lost a space, or have a mark beside it.
    is_odd = bool(re.search(r"^[\Wa-z]|[^\w!?)]$|[a-z][A-Z]|^[A-Z]{9,}$|[A-Z]{13}", name))
    is_a_guess |= not at_the_top and (first.y > 0.7 or bool(_plain_words(name)))
    name = re.sub(r"\bl(?=[b-df-hj-np-tv-z])|(?<=\bI)l\b", "I", name)
    name = re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z])", " ", name.strip(" *|·•"))
    draft.put("name", in_title_case(name), pieces, doubt=is_a_guess or is_odd)
    return pieces


def _plain_words(text: str) -> list[str]:
    """Those that a title would give a capital."""
    return [word for word in text.split() if word.islower() and word not in _SMALL_WORDS]


def _is_a_sentence(line: Line) -> bool:
    plain = _plain_words(line.text)
    return line.y > _TOP and (len(plain) > 1 or (bool(plain) and line.text.endswith(".")))


def _prominence(line: Line) -> float:
    return line.size + (line.right - line.left) / (len(line.text) + 1)


def _goes_on(first: Line, other: Line) -> bool:
    """Whether it is more of the same name, on a line of its own."""
    if other.letters < 2 or not 0.87 < _prominence(other) / _prominence(first) < 1.15:
        return False
    is_aligned = min(abs(other.left - first.left), abs(other.x - first.x)) < 0.03
    return is_aligned and abs(other.y - first.y) < 2.3 * first.size
