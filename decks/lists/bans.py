"""Banned cards as people type them: one a line, or with commas, bullets or counts."""

import re
from collections.abc import Iterable, Iterator

from cards.catalogue import Catalogue, TooManyUnknownError
from decks.lists.lines import parse_line
from decks.lists.parts import known_reading, parts_of
from ravebuilder.engine.names import tidy

_LABEL = re.compile(r"^\W*(?:bans?|banned(?: cards)?|ban ?list)\W*?(?::\s*|$)", re.IGNORECASE)


def banned_names(typed: Iterable[str], catalogue: Catalogue) -> tuple[str, ...]:
    """Words that name no card are kept, so that they can be reported."""
    lines = (tidy(line) for each in typed for line in each.splitlines())
    names: list[str] = []
    for line in lines:
        try:
            names += [*_names_in(line, catalogue)]
        except TooManyUnknownError:  # a stored deck or event must still open
            names.append(line)
    return tuple(dict.fromkeys(names))


def _names_in(text: str, catalogue: Catalogue) -> Iterator[str]:
    if not catalogue.find(text):
        text = _LABEL.sub("", text)
    if not text:
        return
    whole = parse_line(text)
    parts = [(text, whole)] if known_reading(whole, catalogue) else parts_of(text, whole, catalogue)
    for written, line in parts:
        if reading := known_reading(line, catalogue):
            yield reading.name
        elif written and not (line.is_set_aside or line.is_heading):
            names = [written, *(each.name for each in line.readings)]
            yield max(names, key=catalogue.likeness)
