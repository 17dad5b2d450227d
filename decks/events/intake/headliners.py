"""A Headliner that a form asks for apart from the list."""

from rapidfuzz import fuzz

from cards.catalogue import Catalogue
from cards.sheets.cells import is_blank
from decks.lists.files.plain import SET_ASIDE, line_of
from decks.lists.likeness import A_MISSPELLING, is_chatter, mentioned
from decks.lists.limits import MOST_LINES
from ravebuilder.engine.names import fold, tidy


def with_headliner(text: str, answer: str, catalogue: Catalogue) -> str:
    """Some players have it in their list as well, and it is then the same copy."""
    named = line_of(0, answer)[2].fallback
    if is_blank(answer) or fold(answer) in ("none", "no") or named is None:
        return text
    rows = text.splitlines()
    lines = [line_of(0, row)[2] for row in rows[:MOST_LINES]]
    scores = [max((fuzz.ratio(r.key, named.key) for r in e.readings), default=0) for e in lines]
    best = max(scores, default=0)
    # Whatever is added goes at the end, so that the list's lines keep their numbers.
    note = f"{SET_ASIDE}Headliner: {tidy(answer)}"
    if best == 100 or (best >= A_MISSPELLING and not catalogue.find(named.name)):
        place = scores.index(best)
        rows[place] = rows[place] if lines[place].place else f"Headliner: {rows[place]}"
        return "\n".join(rows if best == 100 else [*rows, note])
    if is_chatter(answer) and not mentioned(named.name, catalogue):  # `see my list`
        return f"{text}\n{note}"
    return f"{text}\n\nHeadliner\n1 {named.name}"
