"""From rows of cells to cards' fields. Sheets, the card form and the API all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.models import LONGEST_NAME, LONGEST_TEXT, Card
from cards.sheets import cells
from cards.sheets.grid import Row, heading_key
from cards.sheets.layout import Fields, Layout, Readers
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

FAULTS_SHOWN = 50
MOST_OWNED = 9999


@dataclass(frozen=True)
class Fault:
    row: int
    column: str  # blank when it is the whole row's
    message: str

    def __str__(self) -> str:
        return f"Row {self.row}{', ' * bool(self.column)}{self.column}: {self.message}"


class FaultyRowsError(RefusalError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = faults[:FAULTS_SHOWN]
        self.more = len(faults) - len(self.faults)
        more = [f"… and {self.more:,} more."] if self.more else []
        super().__init__("\n".join([*map(str, self.faults), *more, "Nothing was imported."]))


def is_total_heading(cell: str) -> bool:
    return heading_key(cell) in ("total", "totals", "grandtotal", "sum")


def without_total(rows: list[Row]) -> list[Row]:
    """A last row that is headed Total, with nothing else but numbers, is no card."""
    last = rows[-1]
    others = (cell for column, cell in last.cells.items() if column != "Name" and cell)
    is_headed_so = is_total_heading(last.cells["Name"])
    is_total = len(rows) > 1 and is_headed_so and all(map(cells.NUMERIC.fullmatch, others))
    return rows[:-1] if is_total else rows


def read_rows(
    layout: Layout, rows: Sequence[Row], known: Sequence[Card]
) -> tuple[list[Fields], list[Fault]]:
    """Each row's fields, without those that are at fault."""
    readers: Readers = {
        "Name": _name,
        "Text": lambda cell: {"text": cells.paragraphs(cell, LONGEST_TEXT)},
        "Plays As": lambda cell: {"plays_as": cells.paragraphs(cell, LONGEST_TEXT)},
        "Flavour": lambda cell: {"flavour": cells.paragraphs(cell, LONGEST_TEXT)},
        "Quantity": lambda cell: {"quantity": cells.number(cell, MOST_OWNED)},
        **layout.readers(rows, known),
    }
    faults: list[Fault] = []
    first_rows: dict[str, int] = {}
    cards: list[Fields] = []
    for row in rows:
        fields: Fields = {"extra": {title: cells.lines(cell) for title, cell in row.extra.items()}}
        if row.overflow:
            advice = "A cell that holds the separator needs quotes around it."
            faults.append(
                Fault(row.number, "", f"{quoted(row.overflow[0])} has no heading. {advice}")
            )
        for column, cell in layout.settled(row.cells).items():
            try:
                fields |= readers[column](cell)
            except RefusalError as error:
                faults.append(Fault(row.number, column, str(error)))
        first = first_rows.setdefault(fields.get("key", ""), row.number)
        if "key" in fields and first != row.number:
            faults.append(
                Fault(row.number, "Name", f"{quoted(fields['name'])} is on row {first} too.")
            )
        cards.append(fields)
    return cards, faults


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
    return card
