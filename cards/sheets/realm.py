"""A Rave Realm sheet: its columns, and how each becomes a card's fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from cards.models import LONGEST_NAME, Card
from cards.printing.artwork import initials
from cards.sheets import cells
from cards.sheets.energy import CostReader, read_colours
from cards.sheets.grid import Row
from cards.sheets.layout import Fields, Layout, Readers
from cards.tables.headings import heading_key
from cards.tables.table import Cell
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from ravebuilder.engine.refusal import RefusalError

MOST_STAT = 999
_EVERY_COLOUR = {"Any", "All", "Any Colour", "Any Color", "All Colours", "All Colors"}
_PERHAPS_EVERY_COLOUR = {*_EVERY_COLOUR, "Wild", "Multi", "Rainbow"}
_MAKES_ANY = "Tap: add 1 Energy of any colour."
# What a spreadsheet makes of 2/3: 2/3/2026, 02/03, 3-Feb, Feb 3, 2月3日 or the day's number.
_DATE = re.compile(
    r"\d{4}[-/.] ?\d\d?[-/.] ?\d\d?.*|\d\d?[-/.]\d\d?[-/.]\d{2,4}.*|0\d[-/.]\d\d?|\d\d?/0\d"
    r"|\d\d?[-/. ]+[^\W\d]{3,9}[-/., \d]*|(?:[^\W\d]{3,9}[-/., ]+){1,2}\d[-/., \d]*"
    r"|\d+[年月월].+|[34]\d{4}"
)

HEADINGS = {
    "Type": ("Card Type",),
    "Subtypes": ("Subtype",),
    "Cost": ("Energy Cost", "Energy"),
    "Colour": ("Color", "Colours", "Colors"),
    "Vibe": (),
    "Stamina": (),
    "Vibe/Stamina": ("V/S",),
    "Crew": ("Crew Score", "Crew Value"),
}

_TYPES = {heading_key(each): each for each in CardType} | {
    "drop": CardType.PARTY_FAVOR,
    "partyfavour": CardType.PARTY_FAVOR,
    "instantdrop": CardType.INSTANT,
    "headlinerdj": CardType.HEADLINER,
    "equipmentdrop": CardType.EQUIPMENT,
    "partyfavordrop": CardType.PARTY_FAVOR,
    "partyfavourdrop": CardType.PARTY_FAVOR,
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


def _section(words: str) -> dict[str, str]:
    return {"Type": words.strip()} if _type_key(words) in _TYPES else {}


def _with_type_line_split(row: Mapping[str, str]) -> Mapping[str, str]:
    """A Type may be written as a card prints it: "Legendary Being — Spirit", "Drop (Instant)"."""
    written = row.get("Type", "")
    if len(written) > LONGEST_NAME or _type_key(written) in _TYPES:
        return row
    kind, *after = re.split(r"[—–·:(/,]| - ", written.removesuffix(")"), maxsplit=1)
    before = re.match(r"(?i)(?:(?:legendary|basic) +)*", kind)
    subtypes = [before[0] if before else "", *after]
    kind = kind.removeprefix(subtypes[0])
    if subtypes[0] and heading_key(kind) == "dj":
        kind, subtypes = CardType.BEING, [subtypes[0], kind, *after]
    if _type_key(kind) not in _TYPES:
        return row
    given = "" if cells.is_blank(row.get("Subtypes", "")) else row["Subtypes"]
    words = [word for word in " ".join(subtypes).split() if word not in given.split()]
    return {**row, "Type": kind.strip(), "Subtypes": " ".join([*words, given]).strip()}


def _with_kind_of_drop(row: Mapping[str, str]) -> Mapping[str, str]:
    """The rules call Instants and Equipment Drops, so a sheet may put which under Subtypes."""
    if heading_key(row.get("Type", "")) not in ("drop", "drops", "dropcard"):
        return row
    kind = re.search(r"(?i)\b(?:instant|equipment)", row.get("Subtypes", ""))
    return {**row, "Type": kind[0]} if kind else row


def _with_one_vibe(row: Mapping[str, str]) -> Mapping[str, str]:
    """Where a sheet has both Vibe/Stamina and a column for each, a blank clears no number."""
    apart = [column for column in ("Vibe", "Stamina") if column in row]
    if not apart or "Vibe/Stamina" not in row:
        return row
    unused = ["Vibe/Stamina"] if cells.is_blank(row["Vibe/Stamina"]) else apart
    return {c: cell for c, cell in row.items() if c not in unused or not cells.is_blank(cell)}


def _with_any_colour_as_text(fields: Fields, stored: Card | None) -> Fields:
    """Any is not a colour, so a Venue that makes any says so in its text."""
    is_a_venue = "key" in fields and fields.get("type") == CardType.VENUE
    if not is_a_venue or _EVERY_COLOUR.isdisjoint(fields.get("colours", ())):
        return fields
    texts = {key: fields.get(key, getattr(stored, key, "")) for key in ("text", "plays_as")}
    read = "plays_as" if texts["plays_as"] else "text"
    if "any colo" not in texts[read].lower():
        texts[read] = f"{texts[read]}\n{_MAKES_ANY}".strip()
    return fields | texts | {"colours": []}


def _vibe_and_stamina(cell: str) -> Fields:
    vibe, slash, stamina = ("", "/", "") if cells.is_blank(cell) else cell.partition("/")
    is_a_date = bool(_DATE.fullmatch(cell[:LONGEST_NAME]))
    if is_a_date or not slash:
        cause = " The spreadsheet has made it a date: format the column as text, and type it again."
        raise RefusalError(f"{quoted(cell)} is not two numbers, such as 2/3.{cause * is_a_date}")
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
    wild = [card.name for card in cards if _PERHAPS_EVERY_COLOUR.intersection(card.colours)]
    if wild:
        yield (
            f"The Colour of {listed(wild)} is read as the name of one colour. For a Venue that "
            f"makes any, leave it blank and give the text '{_MAKES_ANY}'"
        )
    printed = [card.printed for card in cards]
    colours = sorted({colour for card in printed for colour in card.hues})
    for letters, group in groupby(sorted(colours, key=initials), initials):
        if len(alike := list(group)) > 1:
            yield f"The icons of {listed(alike)} have the same letters, {letters}. Rename one."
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
    section=_section,
    settled=lambda row: _with_one_vibe(_with_kind_of_drop(_with_type_line_split(row))),
    completed=_with_any_colour_as_text,
)
