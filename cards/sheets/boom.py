"""A Boom Ravers sheet: its columns, and how each becomes a card's fields."""

from collections.abc import Iterator, Sequence

from cards.models import LONGEST_LABEL, Card
from cards.sheets import cells
from cards.sheets.grid import Row
from cards.sheets.layout import Layout, Readers
from cards.tables.headings import heading_key
from cards.tables.table import Cell
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS
from ravebuilder.engine.formats import BOOM_RAVERS
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

MOST_STAT = 999_999

HEADINGS = {
    "Category": ("Class",),
    "Kind": ("Card Kind", "Type", "Card Type"),
    "Pink": ("Pink Style", "Style", "Pink Stat", "Pink Score", "Pink Value"),
    "Pink Label": ("Pink Name",),
    "Blue": ("Blue Skill", "Skill", "Blue Stat", "Blue Score", "Blue Value"),
    "Blue Label": ("Blue Name",),
    "Boom Score": ("Boom",),
}
_NOTHING = {"none", "normal", "standard", "regular", "basic", "battle"}


def column_readers(rows: Sequence[Row], known: Sequence[Card]) -> Readers:
    return {
        "Category": lambda cell: {"category": _one_of(cell, CATEGORIES, "Category")},
        "Kind": lambda cell: {"kind": _one_of(cell, KINDS, "Kind")},
        "Pink": lambda cell: {"pink": cells.number(cell, MOST_STAT)},
        "Pink Label": lambda cell: {"pink_label": cells.optional_line(cell, LONGEST_LABEL)},
        "Blue": lambda cell: {"blue": cells.number(cell, MOST_STAT)},
        "Blue Label": lambda cell: {"blue_label": cells.optional_line(cell, LONGEST_LABEL)},
        "Boom Score": lambda cell: {"boom_score": cells.number(cell, MOST_STAT)},
    }


def _key(words: str) -> str:
    return heading_key(words).removesuffix("s").removesuffix("card")


def _one_of(cell: str, choices: Sequence[str], column: str) -> str:
    if cells.is_blank(cell) or _key(cell) in _NOTHING:
        return ""
    for choice in choices:
        if _key(choice) == _key(cell):
            return choice
    message = (
        f"{quoted(cell)} is not a {column}. Choose {listed(choices, 'or')}, or leave it blank."
    )
    for other, values in (("Kind", KINDS), ("Category", CATEGORIES)):
        if _key(cell) in map(_key, values):
            message += f" It belongs in a column headed {other}."
    raise RefusalError(message)


def _section(words: str) -> dict[str, str]:
    """Only a plural, since a card may well be named Raver and have nothing else."""
    choices = {"Category": CATEGORIES, "Kind": KINDS} if heading_key(words).endswith("s") else {}
    return {c: each for c in choices for each in choices[c] if _key(each) == _key(words)}


def cells_of(card: Card) -> dict[str, Cell]:
    return {heading: getattr(card, heading.lower().replace(" ", "_")) for heading in HEADINGS}


def notes(cards: Sequence[Card]) -> Iterator[str]:
    printed = [card.printed for card in cards]
    if not any(card.types or card.has_stats for card in printed):
        yield "Names alone are read as Boom Ravers. For Rave Realm, add a column headed Type."
    unscored = [card.name for card in printed if card.booms and card.boom_score is None]
    if unscored:  # BS4
        yield f"A Boom Card without a Boom Score scores 0: {listed(unscored)}."
    halves = [c.name for c in printed if c.is_special and (c.pink is None) != (c.blue is None)]
    if halves:  # BT6
        yield f"A Special battles only with both Pink and Blue, unlike {listed(halves)}."


LAYOUT = Layout(
    BOOM_RAVERS,
    HEADINGS,
    (),
    column_readers,
    cells_of,
    notes,
    menus={"Category": CATEGORIES, "Kind": KINDS},
    numbers=("Pink", "Blue", "Boom Score"),
    examples={"Pink Label": "Style", "Blue Label": "Skill", "Text": "Take an extra turn."},
    section=_section,
)
