"""A Rave Realm sheet: its columns, and how each becomes a card's fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from cards.models import LONGEST_NAME, Card
from cards.sheets import cells
from cards.sheets.energy import CostReader, read_colours
from cards.sheets.files.table import Cell
from cards.sheets.grid import Row, heading_key
from cards.sheets.layout import Fields, Layout, Readers
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from ravebuilder.engine.refusal import RefusalError

MOST_STAT = 999
_EVERY_COLOUR = {"Any", "All", "Wild", "Multi", "Rainbow", "Any Colour", "Any Color"}

HEADINGS = {
    "Type": ("Card Type",),
    "Subtypes": ("Subtype",),
    "Cost": ("Energy Cost", "Energy"),
    "Colour": ("Color", "Colours", "Colors"),
    "Vibe": (),
    "Stamina": (),
    "Vibe/Stamina": (),
    "Crew": ("Crew Score",),
}

_TYPES = {heading_key(each): each for each in CardType} | {
    "drop": CardType.PARTY_FAVOR,
    "partyfavour": CardType.PARTY_FAVOR,
    "instantdrop": CardType.INSTANT,
    "headlinerdj": CardType.HEADLINER,
}


def column_readers(rows: Sequence[Row], known: Sequence[Card]) -> Readers:
    colours = [colour for card in known for colour in card.colours]
    for row in rows:
        with suppress(RefusalError):  # reported when its own row is read
            colours += read_colours(row.cells.get("Colour", ""))
    costs = CostReader(colours, (row.cells.get("Cost", "") for row in rows))
    return {
        "Type": lambda cell: {"type": _type(cell)},
        "Subtypes": lambda cell: {"subtypes": cells.optional_line(cell, LONGEST_NAME)},
        "Cost": costs.read,
        "Colour": lambda cell: {"colours": read_colours(cell)},
        "Vibe": lambda cell: {"vibe": cells.number(cell, MOST_STAT)},
        "Stamina": lambda cell: {"stamina": cells.number(cell, MOST_STAT)},
        "Vibe/Stamina": _vibe_and_stamina,
        "Crew": lambda cell: {"crew": cells.number(cell, MOST_STAT)},
    }


def _type_key(cell: str) -> str:
    return heading_key(cell).removesuffix("s").removesuffix("card")


@lru_cache(maxsize=256)
def _type(cell: str) -> str:
    key = _type_key(cell)
    if key not in _TYPES:
        found = f"{quoted(cell)} is not a type" if cell else "The type is missing"
        raise RefusalError(f"{found}. Choose {listed(CardType, 'or', most=9)}.")
    return _TYPES[key].value


def _with_type_line_split(row: Mapping[str, str]) -> Mapping[str, str]:
    """A Type may be written as a card prints it: "Being — Spirit"."""
    parts = re.split(r"[—–·:]| - ", row.get("Type", ""), maxsplit=1)
    if len(parts) == 1 or not cells.is_blank(row.get("Subtypes", "")):
        return row
    if _type_key(row["Type"]) in _TYPES or _type_key(parts[0]) not in _TYPES:
        return row
    return {**row, "Type": parts[0].strip(), "Subtypes": parts[1].strip()}


def _with_kind_of_drop(row: Mapping[str, str]) -> Mapping[str, str]:
    """The rules call Instants and Equipment Drops, so a sheet may put which under Subtypes."""
    if heading_key(row.get("Type", "")) not in ("drop", "drops", "dropcard"):
        return row
    kind = re.search(r"(?i)\b(?:instant|equipment)", row.get("Subtypes", ""))
    return {**row, "Type": kind[0]} if kind else row


def _vibe_and_stamina(cell: str) -> Fields:
    if cells.is_blank(cell):
        return {}
    vibe, slash, stamina = cell.partition("/")
    if not slash:
        is_date = re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d?-[A-Za-z]{3}|[A-Za-z]{3}-\d\d?", cell)
        cause = " The spreadsheet has made it a date: format the column as text." if is_date else ""
        raise RefusalError(f"{quoted(cell)} is not two numbers, such as 2/3.{cause}")
    return {"vibe": cells.number(vibe, MOST_STAT), "stamina": cells.number(stamina, MOST_STAT)}


def cells_of(card: Card) -> dict[str, Cell]:
    written = " ".join([card.energy, *card.icons]).strip()
    return {
        "Type": card.type,
        "Subtypes": card.subtypes,
        "Cost": written if card.icons or card.x_cost else card.cost,
        "Colour": "/".join(card.colours),
        "Vibe": card.vibe,
        "Stamina": card.stamina,
        "Crew": card.crew,
    }


def notes(cards: Sequence[Card]) -> Iterator[str]:
    mixed = [card for card in cards if card.cost and card.icons and not card.x_cost]
    if mixed:  # RT6
        first = mixed[0].printed
        yield (
            f"A number and colours add up, as on {counted(len(mixed), 'card')}: "
            f"{first.name} costs {first.total_cost} in all."
        )
    wild = [card.name for card in cards if _EVERY_COLOUR.intersection(card.colours)]
    if wild:
        yield (
            f"The Colour of {listed(wild)} is read as the name of one colour. For a Venue that "
            "makes any, leave it blank and give the text 'Tap: add 1 Energy of any colour.'"
        )
    printed = [card.printed for card in cards]
    unusual = [card.name for card in printed if card.has_unusual_crew]
    if unusual:  # RD14
        yield f"Printed cards have a Crew Score of 1 to 3, unlike {listed(unusual)}."
    vocabulary = vocabulary_of(printed)
    strays = [c.name for c in printed if read_card(c, vocabulary).subtypes - vocabulary.subtypes]
    if strays:
        yield f"No card in the sheet has a subtype that is named in the text of {listed(strays)}."


LAYOUT = Layout(
    RAVE_REALM,
    HEADINGS,
    ("Type",),
    column_readers,
    cells_of,
    notes,
    menus={"Type": RAVE_REALM.card_types},
    numbers=("Vibe", "Stamina", "Crew"),
    examples={
        "Subtypes": "Spirit",
        "Cost": "3, or 2 Green",
        "Colour": "Of a Venue",
        "Text": "When this enters, draw a card.",
    },
    settled=lambda row: _with_kind_of_drop(_with_type_line_split(row)),
)
