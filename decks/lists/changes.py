"""Lines that change a list: `Redline (cut)`, `-1 Pin / +1 Sticker`.

None is applied, since its card may or may not be listed on another line too.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from cards.catalogue import Catalogue
from decks.lists.likeness import is_misspelt, mentioned
from decks.lists.lines import LONGEST_LINE, SIDEBOARD, Line, Written
from ravebuilder.engine.names import fold

_LONGEST_SEARCHED = 3000
FEWEST_BULLETS = 7
_STRUCK = "\u0336"  # the combining line through a letter
# Such as `Out:` and `cut Pin`. The cards on the next lines are part of the change.
OPENS_A_CHANGE = re.compile(
    r"(?i)\b(?:cut(?:s|ting)?|remov(?:e|ed|ing)|dropp(?:ed|ing)|deleted?|swap\w*|replac\w+|instead"
    r"|minus|scratch|no longer|not (?:playing|using|any ?more)|out(?! of\b))\b"
    r"|^(?:in|add)(?=:|$)|(?<!\S)(?:[-+]|^\+ )\d+x? (?=\w)"
)
SIGN_OF_A_CHANGE = re.compile(rf"{OPENS_A_CHANGE.pattern}|\((?:no|gone)\)|~(?=\S.*~)|[❌🚫]")


def is_a_change(text: str, catalogue: Catalogue) -> bool:
    """It has a sign that is no part of a name, and it names a card or is that sign alone."""
    if not _has_a_sign(text[:_LONGEST_SEARCHED]):
        return _STRUCK in text
    words = fold(text[:_LONGEST_SEARCHED])
    cards = [catalogue.by_key[key].card.name for key in mentioned(words, catalogue)]
    for name in sorted([*cards, *(each.name for each in catalogue.sets)], key=len, reverse=True):
        words = words.replace(fold(name), "card")
    rest, signs = SIGN_OF_A_CHANGE.subn("", words)
    rest = " ".join(re.findall(r"[^\W\d]+", rest))
    is_alone = not rest and bool(OPENS_A_CHANGE.fullmatch(words.strip("*_#: ")))
    return signs > 0 and (bool(cards) or is_alone or is_misspelt(rest, catalogue))


def without_changes(lines: Sequence[Written], catalogue: Catalogue) -> Iterable[Written]:
    """Each line of a change becomes unreadable, except in a sideboard."""
    doubtful = [text for _, text, _ in lines if len(text) > LONGEST_LINE or not _is_plain(text)]
    has_changes = any(text[:1] == "+" or is_a_change(text, catalogue) for text in doubtful)
    return _marked(lines, catalogue) if has_changes else lines


@lru_cache(maxsize=4096)
def _is_plain(text: str) -> bool:
    return not (text[:1] == "+" or _STRUCK in text or _has_a_sign(text))


@lru_cache(maxsize=4096)
def _has_a_sign(text: str) -> bool:
    return bool(SIGN_OF_A_CHANGE.search(fold(text)))


def _marked(lines: Sequence[Written], catalogue: Catalogue) -> Iterator[Written]:
    section, is_open = "", False
    bullet = "+" if _has_plus_bullets(lines) else ""
    for (number, text, line), (_, below, _) in pairwise([*lines, (0, "", Line())]):
        if line.is_heading or not text:
            section, is_open = line.place if text else section, False
        words = text.removeprefix(bullet).lstrip()
        is_change = is_a_change(words, catalogue)
        is_open |= is_change and bool(OPENS_A_CHANGE.match(words.lstrip("*_# ")))
        is_open |= text.startswith("-") and below.startswith("+")  # these are no bullets
        is_listed = line.is_free_text and SIDEBOARD not in (section, line.place)
        yield number, text, Line() if is_listed and (is_change or is_open) else line


def _has_plus_bullets(lines: Sequence[Written]) -> bool:
    pluses = [text.startswith("+") for _, text, line in lines if line.is_free_text]
    return sum(pluses) >= max(FEWEST_BULLETS, len(pluses) / 2)
