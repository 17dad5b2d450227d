"""One card given in parts: a row of cells, a JSON object or an XML element."""

import re
from collections.abc import Iterable
from contextlib import suppress

from cards.sheets import cells, columns
from cards.sheets.grid import heading_key, spellings_of
from decks.lists.lines import LONGEST_LINE, Line, Reading, Written, is_section, place_among
from ravebuilder.engine.names import fold, name_key, tidy
from ravebuilder.engine.refusal import RefusalError

UNREADABLE_ZONE = "unreadable"
HEADINGS = {
    **columns.NAME,
    "Count": ("Quantity", "Qty", "Copies", "Amount"),
    "Zone": ("Board",),
    "Section": ("Category", "Categories"),  # where a word that is no zone only groups
}
_SPELLINGS = spellings_of(HEADINGS)
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$")
_ANY_SIZE = 10**140  # so that a huge count meets the limit on copies, which has its own message


def column_of(heading: str) -> str:
    return _SPELLINGS.get(heading_key(heading), "")


def card_line(number: int, parts: Iterable[tuple[str, str]], written: str) -> Written:
    """`parts` are columns and their cells. The name is taken exactly as it stands."""
    given: dict[str, list[str]] = {column: [] for column in HEADINGS}
    for column, cell in parts:
        if column and (text := tidy(cell)):
            given[column].append(text)
    names, zones = given["Name"], [zone.rstrip(".:") for zone in given["Zone"]]
    if zones == [UNREADABLE_ZONE] and names:
        return number, names[0], Line()
    count = _count(given["Count"])
    is_named = len(names) == 1 and name_key(names[0]) and len(names[0]) <= LONGEST_LINE
    if count is None or not is_named or not all(map(is_section, zones)):
        return number, tidy(written), Line()
    words = [*zones, *(word for each in given["Section"] for word in each.split(","))]
    place = place_among(map(fold, words)) or ("main" if zones else "")
    return number, names[0], Line(fallback=Reading(count, names[0]), place=place)


def _count(counts: list[str]) -> int | None:
    if len(counts) == 1:
        with suppress(RefusalError):
            return cells.number(_TIMES.sub("", counts[0].lower()), _ANY_SIZE)
    return None if counts else 1
