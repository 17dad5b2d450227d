"""One card given in parts: a row of cells, a JSON object or an XML element."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from cards.sheets import cells
from cards.tables.headings import NAME, QUANTITY, heading_key, says_owned, spellings_of
from cards.tables.values import is_error, tick, without_times
from decks.lists.lines import (
    LONGEST_LINE,
    SIDEBOARD,
    Line,
    Reading,
    Written,
    is_section,
    place_among,
)
from ravebuilder.engine.names import fold, name_key, tidy
from ravebuilder.engine.refusal import RefusalError

UNREADABLE_ZONE = "unreadable"
HEADINGS = {
    **NAME,
    "Count": (*QUANTITY, *QUANTITY["Quantity"]),
    "Zone": ("Board",),
    "Section": ("Category", "Categories"),  # where a word that is no zone only groups
    # Each of these is a tick-box, or else how many copies are there.
    "Main": ("Mainboard", "Main Deck", "Maindeck Qty", "In Deck", "Qty in Deck", "Deck Qty"),
    "Sideboard": ("Sideboarded", "In Sideboard", "SB", "Maybeboard", "Maybe", "Considering"),
    "Headliner": ("Commander", "Is Headliner", "Is Commander"),
}
SPELLINGS = spellings_of(HEADINGS)
_ANY_SIZE = 10**140  # so that a huge count meets the limit on copies, which has its own message


def column_of(key: str) -> str:
    """Of a JSON object, where `owned` tells of a collection and not of the list."""
    return "" if says_owned(key) else SPELLINGS.get(heading_key(key), "")


def card_line(number: int, parts: Iterable[tuple[str, str]], written: str) -> Written:
    """`parts` are columns and their cells. The name is taken exactly as it stands."""
    given: defaultdict[str, list[str]] = defaultdict(list)
    for column, cell in parts:
        given[column] += filter(None, [tidy(cell)] if column else ())
    names, zones = given["Name"], [zone.rstrip(".:") for zone in given["Zone"]]
    if zones == [UNREADABLE_ZONE] and names:
        return number, names[0], Line()
    # Beside a number under Main, one under Sideboard is of other copies.
    is_split = "Main" in given and "Count" not in given and tick("".join(given["Main"])) is None
    count = _count((given["Main"] or ["0"]) if is_split else given["Count"])
    aside = [] if is_split else [*map(_is_ticked, given["Sideboard"])]
    aside += [_is_ticked(cell) is False for cell in given["Main"]]
    is_named = len(names) == 1 and name_key(names[0]) and len(names[0]) <= LONGEST_LINE
    is_clear = None not in aside and all(map(is_section, zones))
    if count is None or not is_clear or not is_named or is_error(names[0]):
        return number, tidy(written), Line()
    words = [*zones, *(word for each in given["Section"] for word in each.split(","))]
    words += [SIDEBOARD] * any(aside) + ["headliner"] * any(map(_is_ticked, given["Headliner"]))
    place = place_among(map(fold, words)) or ("main" if zones else "")
    return number, names[0], Line(fallback=Reading(count, names[0]), place=place)


def _is_ticked(cell: str) -> bool | None:
    return False if cells.is_blank(cell) else {"0": False, "1": True}.get(cell, tick(cell))


def _count(counts: list[str]) -> int | None:
    if len(counts) == 1:
        with suppress(RefusalError):
            return cells.number(without_times(counts[0]), _ANY_SIZE)
    return None if counts else 1
