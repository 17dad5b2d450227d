"""From rows of cells to cards' fields. Sheets, the card form and the API all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.models import LONGEST_NAME, LONGEST_TEXT, Card
from cards.sheets import cells
from cards.sheets.grid import Row
from cards.sheets.layout import Fields, Layout, Readers
from cards.tables.headings import QUANTITY, heading_key, spellings_of
from cards.tables.values import as_count, refuse_error, small_number
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

FAULTS_SHOWN = 50
MOST_OWNED = 9999
_QUANTITY = spellings_of(QUANTITY)


@dataclass(frozen=True)
class Fault:
    row: int
    column: str  # blank when it is the whole row's
    message: str
    worksheet: str = ""  # where several are read

    def __str__(self) -> str:
        row = f"Worksheet {quoted(self.worksheet)}, row" if self.worksheet else "Row"
        return f"{row} {self.row}{', ' * bool(self.column)}{self.column}: {self.message}"


class FaultyRowsError(RefusalError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = faults[:FAULTS_SHOWN]
        self.more = len(faults) - len(self.faults)
        more = [f"… and {self.more:,} more."] if self.more else []
        super().__init__("\n".join([*map(str, self.faults), *more, "Nothing was imported."]))


def read_rows(
    layout: Layout, rows: Sequence[Row], known: Sequence[Card]
) -> tuple[list[Fields], list[Fault]]:
    """Each card's fields, without those that are at fault."""
    readers: Readers = {
        "Name": _name,
        "Text": lambda cell: {"text": cells.paragraphs(cell, LONGEST_TEXT)},
        "Plays As": lambda cell: {"plays_as": cells.paragraphs(cell, LONGEST_TEXT)},
        "Flavour": lambda cell: {"flavour": cells.paragraphs(cell, LONGEST_TEXT)},
        "Quantity": lambda cell: {"quantity": quantity(cell)},
        **layout.readers(rows, known),
    }
    faults: list[Fault] = []
    stored = {card.key: card for card in known}
    in_use = {title for card in known for title, _ in card.extra}
    firsts: dict[str, tuple[Row, Fields]] = {}
    cards: list[Fields] = []
    for row in rows:
        fields, wrong = _fields(row, layout, readers, in_use)
        first_row, first = firsts.setdefault(fields.get("key", ""), (row, fields))
        if "key" not in fields or first is fields:
            fields |= layout.completed(fields, stored.get(fields.get("key", "")))
            cards.append(fields)
        elif _is_more_copies(row, first_row):
            if (more := fields.get("quantity")) is not None:
                first["quantity"] = min((first.get("quantity") or 0) + more, MOST_OWNED)
            for title, copies in _kept_quantities(row).items():
                total = (small_number(first["extra"].get(title, "")) or 0) + copies
                first["extra"][title] = str(total)
        else:
            where = f" of {quoted(first_row.worksheet)}" * (first_row.worksheet != row.worksheet)
            wrong["Name"] = f"{quoted(fields['name'])} is on row {first_row.number}{where} too."
        faults += [Fault(row.number, *each, row.worksheet) for each in wrong.items()]
    return cards, faults


def _fields(
    row: Row, layout: Layout, readers: Readers, in_use: set[str]
) -> tuple[Fields, dict[str, str]]:
    """And what is wrong, by column. An empty cell matters only where it may clear a stored one."""
    extra = {t: cells.lines(cell) for t, cell in row.extra.items() if cell or t in in_use}
    fields: Fields = {"extra": extra}
    advice = "Give its column one. In CSV, a cell that holds the separator needs quotes around it."
    wrong = {"": f"{quoted(row.overflow[0])} has no heading. {advice}"} if row.overflow else {}
    for column, cell in layout.settled(row.cells).items():
        try:
            fields |= readers[column](refuse_error(cell))
        except RefusalError as error:
            wrong[column] = str(error)
    return fields, wrong


def _is_more_copies(row: Row, first: Row) -> bool:
    """Such as the foil ones: a row with a quantity, which says nothing else new of the card."""
    said = {c: cell for c, cell in row.cells.items() if cell and c not in ("Name", "Quantity")}
    has_quantity = "Quantity" in row.cells or bool(_kept_quantities(row))
    return has_quantity and row.worksheet == first.worksheet and said.items() <= first.cells.items()


def _kept_quantities(row: Row) -> dict[str, int]:
    """With no user to own the copies, their column is kept on the card."""
    kept = {t: small_number(cell) for t, cell in row.extra.items() if heading_key(t) in _QUANTITY}
    return {title: copies for title, copies in kept.items() if copies is not None}


def quantity(cell: str) -> int | None:
    return cells.number(as_count(cell), MOST_OWNED)


def _name(cell: str) -> Fields:
    name = cells.line(cell, LONGEST_NAME)
    if not name_key(name):
        raise RefusalError("The name is missing.")
    return {"name": name, "key": name_key(name)}


def fill_in(card: Card, fields: Fields) -> Card:
    """Other columns than those given are left as they are."""
    extra = dict(card.extra) | fields.get("extra", {})
    for name, value in fields.items():
        setattr(card, name, value)
    card.extra = [[heading, cell] for heading, cell in extra.items() if cell]
    if card.picture_is_whole:  # what fills a blank is taken to be copied from the picture
        card.pictured_as = card.wording | card.pictured_as
    return card
