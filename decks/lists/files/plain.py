"""One card a line, as people and other builders write it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from cards.tables.headings import heading_key
from decks.lists.lines import LONGEST_LINE, Line, Written, is_section, parse_line
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.house_rules import read_rule_pairs
from ravebuilder.engine.names import fold, tidy

# Starts a line that was unreadable in another kind of file, and would pass for a card in this one.
UNREADABLE = "Unreadable: "
SET_ASIDE = "// Set aside: "
_LONGEST_PARSED = 2 * LONGEST_LINE + 10  # a count, and a name of nothing but doubled quotes
_FORMATS = {heading_key(words): f.slug for f in FORMATS.values() for words in (f.slug, f.name)}
_DETAIL = re.compile(
    r"(?:(?://|#) ?)?(?:(?:deck ?name|name|title) ?: ?(?P<name>.+)|format ?: ?(?P<format>.+))"
    r"|// ?(?:players: ?(?P<players>[0-9]{1,4})|banned: ?(?P<banned>.+)"
    r"|house rule: ?(?P<house_rules>\w+=\w+))",
    re.IGNORECASE,
)
_COCKATRICE_NAME = re.compile(r"// ([^\r\n:]+)\r?\n\r?\n")


def lines(rows: Sequence[str]) -> list[Written]:
    found = [line_of(number, row) for number, row in enumerate(rows, 1)]
    for place in range(1, len(found)):
        (number, text, line), (_, text_below, below) = found[place - 1], found[place]
        if line.is_heading:
            if _arena_name(text, text_below):
                found[place] = (number + 1, text_below, Line(is_comment=True))
        elif below.tags and fold(text) in below.tags:  # Archidekt heads a category with its name
            found[place - 1] = (number, text, Line(line.readings, is_heading=True))
    return found


def line_of(number: int, row: str) -> Written:
    text, line = _remembered(row) if len(row) <= LONGEST_LINE else _meaning(row)
    return number, text, line


def _meaning(row: str) -> tuple[str, Line]:
    if "\t" in row:
        row = _from_cells(row)
    text = tidy(row)
    if text.startswith(UNREADABLE):
        return text.removeprefix(UNREADABLE), Line()
    if text.startswith(SET_ASIDE):
        return text.removeprefix(SET_ASIDE), Line(is_set_aside=True)
    if " " in text:  # Discord's fences may share a line with a card
        text = text.removeprefix("```").removesuffix("```").strip()
    return text, parse_line(text[:_LONGEST_PARSED])


_remembered = lru_cache(maxsize=4096)(_meaning)


def _from_cells(row: str) -> str:
    """Cells pasted without their headings: a count and a name, then a zone, a type or a remark."""
    cells = [cell for cell in row.split("\t") if cell.strip()]
    if len(cells) == 3 and is_section(cells[2]):
        return f"{cells[0]} {cells[1]} [{cells[2]}]"
    if len(cells) > 2 and cells[0].strip().isdigit() != cells[1].strip().isdigit():
        return f"{cells[0]} {cells[1]} ({' '.join(cells[2:]).strip()})"
    return row


def _arena_name(text: str, below: str) -> str:
    return below[5:] if below[:5].lower() == "name " and text.lower() == "about" else ""


def said(text: str) -> dict[str, Any]:
    found: dict[str, list[str]] = {}
    for key, value in _details(text):
        found.setdefault(key, []).append(value)
    if not found:
        return {}
    # Another builder's format, such as Standard, says nothing here.
    formats = (_FORMATS.get(heading_key(each)) for each in found.get("format", ()))
    return {
        "name": next(iter(found.get("name", ())), None),
        "format": next(filter(None, formats), None),
        "players": next(map(int, found.get("players", ())), None),
        "house_rules": read_rule_pairs(found.get("house_rules", ())) or None,
        "banned": found.get("banned"),
    }


def _details(text: str) -> Iterator[tuple[str, str]]:
    rows = text.splitlines()
    for row in rows:
        if ":" in row and (detail := _DETAIL.fullmatch(tidy(row))) and detail.lastgroup:
            yield detail.lastgroup, detail[detail.lastgroup]
    if len(rows) > 1 and rows[1][:1] in "Nn" and (name := _arena_name(*map(tidy, rows[:2]))):
        yield "name", name
    if (first := _COCKATRICE_NAME.match(text)) and not parse_line(tidy(first[0])).is_heading:
        yield "name", first[1]
