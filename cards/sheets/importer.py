"""Creates or updates a set from a sheet: all of it, or none."""

from dataclasses import dataclass, field

from django.db import transaction

from cards.models import LONGEST_NAME, LONGEST_TEXT, Card, CardSet
from cards.sheets import boom, cells, realm
from cards.sheets.grid import Row, heading_key, read_grid
from cards.sheets.layout import Fields, Layout, Readers
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.sentences import Unread
from ravebuilder.engine.verdict import describe_blanks

ERRORS_SHOWN = 50

_HEADINGS = {
    "Name": ("Card Name", "Card", "Title"),
    "Text": ("Rules Text", "Card Text", "Ability", "Abilities", "Effect"),
    "Flavour": ("Flavor", "Flavour Text", "Flavor Text"),
}
LAYOUTS = {layout.game.slug: layout for layout in (realm.LAYOUT, boom.LAYOUT)}


@dataclass
class ImportReport:
    new: list[Card] = field(default_factory=list)
    changed: list[Card] = field(default_factory=list)
    unchanged: list[Card] = field(default_factory=list)
    missing: list[Card] = field(default_factory=list)  # kept, since decks may use them
    not_simulated: list[tuple[str, Unread]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@transaction.atomic
def import_sheet(data: bytes, card_set: CardSet, *, dry_run: bool = False) -> ImportReport:
    """`card_set` may be unsaved. A card is matched by name, and a column left out is left alone."""
    layout, columns, rows = _read_sheet(data, card_set)
    card_set.game = layout.game.slug
    stored = {card.key: card for card in card_set.cards.all()}
    report = ImportReport()
    if len(rows) > 1 and _is_a_total(rows[-1]):
        report.notes.append(f"Row {rows.pop().number} is a row of totals, and was left out.")
    cards = [
        _match(fields, card_set, stored, report)
        for fields in _read_rows(layout, columns, rows, list(stored.values()))
    ]
    report.missing = list(stored.values())
    _describe(layout, cards, rows, report)
    if not dry_run:
        _save(card_set, cards, report)
    return report


def _spellings(layout: Layout) -> dict[str, str]:
    headings = {**_HEADINGS, **layout.headings}
    return {heading_key(h): name for name, others in headings.items() for h in (name, *others)}


def _read_sheet(data: bytes, card_set: CardSet) -> tuple[Layout, list[str], list[Row]]:
    """The columns tell the game. Names alone are enough only for Boom Ravers."""
    layouts = sorted(LAYOUTS.values(), key=lambda each: each.game.slug != card_set.game)
    place, columns, rows = read_grid(data, [_spellings(each) for each in layouts])
    layout = layouts[place]
    if not card_set.game and set(columns) <= set(_HEADINGS):
        layout = boom.LAYOUT
    if card_set.game not in ("", layout.game.slug):
        raise RefusalError(
            f"These are {layout.game.name} columns, but the set holds "
            f"{GAMES[card_set.game].name} cards. Import them into a set of their own."
        )
    for column in layout.required:
        if column not in columns:
            needs = listed(("Name", *layout.required))
            raise RefusalError(
                f"No column is headed '{column}'. A {layout.game.name} sheet needs {needs}."
            )
    return layout, columns, rows


def _is_a_total(row: Row) -> bool:
    """Headed Total, with nothing else but numbers."""
    others = (cell for column, cell in row.cells.items() if column != "Name" and cell)
    is_headed_so = heading_key(row.cells["Name"]) in ("total", "totals", "grandtotal", "sum")
    return is_headed_so and all(map(cells.NUMERIC.fullmatch, others))


def _read_rows(
    layout: Layout, columns: list[str], rows: list[Row], known: list[Card]
) -> list[Fields]:
    readers: Readers = {
        "Name": _name,
        "Text": lambda cell: {"text": cells.paragraphs(cell, LONGEST_TEXT)},
        "Flavour": lambda cell: {"flavour": cells.paragraphs(cell, LONGEST_TEXT)},
        **layout.readers(rows, known),
    }
    errors: list[str] = []
    first_rows: dict[str, int] = {}
    cards: list[Fields] = []
    for row in rows:
        fields: Fields = {"extra": {title: cells.lines(cell) for title, cell in row.extra.items()}}
        if row.overflow:
            errors.append(
                f"Row {row.number}: {quoted(row.overflow[0])} has no heading. "
                "A cell that holds the separator needs quotes around it."
            )
        for column in columns:
            try:
                fields |= readers[column](row.cells.get(column, ""))
            except RefusalError as error:
                errors.append(f"Row {row.number}, {column}: {error}")
        first = first_rows.setdefault(fields.get("key", ""), row.number)
        if "key" in fields and first != row.number:
            errors.append(
                f"Row {row.number}, Name: {quoted(fields['name'])} is on row {first} too."
            )
        cards.append(fields)
    if errors:
        more = [f"… and {len(errors) - ERRORS_SHOWN:,} more."] * (len(errors) > ERRORS_SHOWN)
        raise RefusalError("\n".join([*errors[:ERRORS_SHOWN], *more, "Nothing was imported."]))
    return cards


def _name(cell: str) -> Fields:
    name = cells.line(cell, LONGEST_NAME)
    if not name_key(name):
        raise RefusalError("The name is missing.")
    return {"name": name, "key": name_key(name)}


def _match(
    fields: Fields, card_set: CardSet, stored: dict[str, Card], report: ImportReport
) -> Card:
    card = stored.pop(fields["key"], None)
    extra = dict(card.extra if card else []) | fields["extra"]
    fields["extra"] = [[heading, cell] for heading, cell in extra.items() if cell]
    if card is None:
        card = Card(card_set=card_set, **fields)
        report.new.append(card)
        return card
    same = all(getattr(card, name) == value for name, value in fields.items())
    (report.unchanged if same else report.changed).append(card)
    for name, value in fields.items():
        setattr(card, name, value)
    return card


def _describe(layout: Layout, cards: list[Card], rows: list[Row], report: ImportReport) -> None:
    printed = [card.printed for card in cards]
    unread = layout.game.unread_among(printed)
    report.not_simulated = [(card.name, each) for card in printed for each in unread(card)]
    report.notes += layout.notes(cards)
    incomplete = [card for card in printed if card.blanks]
    if incomplete:
        report.notes.append(
            f"{counted(len(incomplete), 'card')} can be checked but not yet played, for lack of "
            f"numbers: {describe_blanks(incomplete)}."
        )
    others = dict.fromkeys(
        quoted(heading) for row in rows for heading, cell in row.extra.items() if cell.strip()
    )
    if others:
        report.notes.append(f"Kept but not used: the columns headed {listed(others)}.")


def _save(card_set: CardSet, cards: list[Card], report: ImportReport) -> None:
    card_set.save()
    rewritten = {card.pk: card for card in report.changed}
    for position, card in enumerate([*cards, *report.missing]):
        if card.pk and card.position != position:
            rewritten[card.pk] = card
        card.position = position
    # An upsert, since bulk_update slows down with the square of its batch.
    Card.objects.bulk_create(
        rewritten.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=[f.name for f in Card._meta.concrete_fields if not f.primary_key],
    )
    Card.objects.bulk_create(report.new)
    if report.new or rewritten:
        card_set.revise()
