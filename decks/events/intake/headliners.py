"""A Headliner that a form asks for apart from the list."""

from cards.sheets.cells import is_blank
from decks.lists.files.plain import line_of
from decks.lists.limits import MOST_LINES
from ravebuilder.engine.names import fold


def with_headliner(text: str, answer: str) -> str:
    """Some players have it in their list as well, and it is then the same copy."""
    named = line_of(0, answer)[2].fallback
    if is_blank(answer) or fold(answer) in ("none", "no") or named is None:
        return text
    rows = text.splitlines()
    for place, row in enumerate(rows[:MOST_LINES]):
        line = line_of(0, row)[2]
        if any(reading.key == named.key for reading in line.readings):
            rows[place] = row if line.place else f"Headliner: {row}"
            return "\n".join(rows)
    # At the end, so that the list's lines keep their numbers.
    return f"{text}\n\nHeadliner\n1 {named.name}"
