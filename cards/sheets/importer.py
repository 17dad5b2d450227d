"""Creates or updates a set from a sheet: all of it, or none, and only after a plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.functional import cached_property

from cards import collection, errata
from cards.errata import Erratum
from cards.models import Card, CardSet
from cards.search.unsimulated import unsimulated_in
from cards.sheets import boom, columns
from cards.sheets.grid import Grid, Row
from cards.sheets.layout import Fields
from cards.sheets.rows import FaultyRowsError, fill_in, read_rows
from cards.tables.headings import NAME
from ravebuilder.engine.legality.verdict import describe_blanks
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.reports import Unread


@dataclass
class ImportPlan:
    """What an import would do. Nothing is stored until `save`."""

    card_set: CardSet
    cards: list[Card] = field(default_factory=list)  # the sheet's, in its order
    new: list[Card] = field(default_factory=list)
    changed: list[Erratum] = field(default_factory=list)
    unchanged: list[Card] = field(default_factory=list)
    missing: list[Card] = field(default_factory=list)
    retired: list[Erratum] = field(default_factory=list)  # of the missing ones
    moved: list[Card] = field(default_factory=list)
    quantities: list[tuple[Card, int]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @cached_property
    def not_simulated(self) -> list[tuple[str, Unread]]:
        printed = [card.printed for card in self.cards + self.missing]
        unread = self.card_set.rules.unread_among(printed)
        return [(c.name, each) for c in printed[: len(self.cards)] for each in unread(c)]

    @property
    def changes_cards(self) -> bool:
        return bool(self.new or self.changed or self.retired or self.moved)

    def save(self) -> None:
        changed = self.changed + self.retired
        errata.revise(self.card_set, self.new, changed, self.moved, also=self._count)
        if self.changes_cards and not self.missing:  # the plan's readings are still cached
            transaction.on_commit(lambda: unsimulated_in(self.card_set), robust=True)

    def _count(self) -> None:
        if self.card_set.owner is not None:
            counts = {card.pk: count for card, count in self.quantities}
            collection.set_counts(self.card_set.owner, counts)


class Sheet:
    """A file that is open for a set, which may be unsaved. Its columns tell an empty set's game."""

    def __init__(
        self, data: bytes, card_set: CardSet, worksheet: str = "", *, has_headings: bool = True
    ) -> None:
        self.card_set = card_set
        layouts = sorted(columns.LAYOUTS.values(), key=lambda e: e.game.slug != card_set.game)
        spellings = [columns.spellings(e, collects=bool(card_set.owner_id)) for e in layouts]
        self.grid = Grid(data, spellings, worksheet, has_headings=has_headings)
        self.layout = layouts[self.grid.layout]

    def plan(
        self, renames: Mapping[str, str] | None = None, *, retire_missing: bool = False
    ) -> ImportPlan:
        """A card is matched by name, and a column that the sheet leaves out is left alone."""
        stored = {card.key: card for card in self.card_set.cards.all()}
        plan = ImportPlan(self.card_set)
        rows, passed_over = self.grid.rows(self.layout.implied)
        if self._has_names_alone(rows):
            self.layout = boom.LAYOUT
            rows, passed_over = self.grid.rows(self.layout.implied)
        self._settle_game(plan, is_empty=not stored)
        rows = self._completed(rows)
        read, faults = read_rows(self.layout, rows, list(stored.values()))
        if faults:
            raise FaultyRowsError(faults)
        _rename(stored, renames or {}, {fields["key"] for fields in read})
        last = max((card.position for card in stored.values()), default=-1)
        plan.cards = [_match(fields, stored, plan) for fields in read]
        plan.missing = [card for card in stored.values() if not card.is_retired]
        if retire_missing:
            plan.retired = [errata.erratum(card, is_retired=True) for card in plan.missing]
        _arrange(plan, last, is_whole=retire_missing or not plan.missing)
        plan.notes += passed_over + self._notes(plan.cards, rows) + _outdated(plan.changed)
        return plan

    def _has_names_alone(self, rows: list[Row]) -> bool:
        """They are enough only for Boom Ravers."""
        is_bare = set(self.grid.columns) <= {*NAME, *columns.TEXTS}
        return is_bare and not self.card_set.game and not any(row.implied for row in rows)

    def _settle_game(self, plan: ImportPlan, *, is_empty: bool) -> None:
        card_set, game = self.card_set, self.layout.game
        if card_set.game not in ("", game.slug):
            if not is_empty:
                raise RefusalError(
                    f"These are {game.name} columns, but the set holds "
                    f"{card_set.rules.name} cards. Import them into a set of their own."
                )
            plan.notes.append(f"These are {game.name} columns, so it becomes a {game.name} set.")
        card_set.game = game.slug

    def _completed(self, rows: list[Row]) -> list[Row]:
        """A section or a worksheet gives the type where no column does."""
        required = self.layout.required
        for column in required:
            if column not in self.grid.columns and not any(column in r.implied for r in rows):
                needs = f"A {self.layout.game.name} sheet needs {listed(('Name', *required))}."
                raise RefusalError(f"No column is headed '{column}'. {needs}")

        def cells(row: Row) -> dict[str, str]:
            needed = {c: row.cells.get(c) or row.implied.get(c, "") for c in required}
            return {**row.implied, **row.cells, **needed}

        return [replace(row, cells=cells(row)) for row in rows]

    def _notes(self, cards: list[Card], rows: list[Row]) -> list[str]:
        notes = list(self.layout.notes(cards))
        incomplete = [printed for card in cards if (printed := card.printed).blanks]
        if incomplete:
            notes.append(
                f"{counted(len(incomplete), 'card')} can be checked but not yet played, for lack "
                f"of numbers: {describe_blanks(incomplete)}."
            )
        others = dict.fromkeys(
            quoted(heading) for row in rows for heading, cell in row.extra.items() if cell.strip()
        )
        if others:
            notes.append(f"Kept but not used: the columns headed {listed(others)}.")
        return notes


def _outdated(changed: list[Erratum]) -> list[str]:
    names = [
        e.after.name for e in changed if e.before.picture_is_face and e.after.picture_is_outdated
    ]
    note = f"This outdates the picture of {listed(names)}, so the new words are drawn in its place."
    return [note] if names else []


def read_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """Columns' meanings or cards' new names, as a command line or a query string gives them."""
    found = {}
    for pair in pairs:
        left, _, right = pair.rpartition("=")
        if not left.strip() or not right.strip():
            raise RefusalError(f"{quoted(pair)} is not two names with '=' between them.")
        found[left.strip()] = right.strip()
    return found


def _rename(stored: dict[str, Card], renames: Mapping[str, str], in_sheet: set[str]) -> None:
    """One that has already been made is no error, so that an import can be run twice."""
    for old, new in renames.items():
        old_key, new_key = name_key(old), name_key(new)
        if new_key not in in_sheet:
            raise RefusalError(f"{quoted(old)} cannot become {quoted(new)}, which no row names.")
        if old_key in stored and new_key not in stored:
            stored[new_key] = stored.pop(old_key)
        elif old_key in stored and old_key != new_key:
            cause = "the set has both. Delete the newer card first."
            raise RefusalError(f"{quoted(old)} cannot become {quoted(new)}: {cause}")
        elif new_key not in stored:
            raise RefusalError(f"The set has no card {quoted(old)} to rename.")


def _match(fields: Fields, stored: dict[str, Card], plan: ImportPlan) -> Card:
    quantity = fields.pop("quantity", None)
    card = stored.pop(fields["key"], None)
    if card is None:
        card = fill_in(Card(card_set=plan.card_set), fields)
        plan.new.append(card)
    elif (change := errata.erratum(card, **fields, is_retired=False)).is_a_change:
        plan.changed.append(change)
        card = change.after
    else:
        plan.unchanged.append(card)
    if quantity is not None:
        plan.quantities.append((card, quantity))
    return card


def _arrange(plan: ImportPlan, last: int, *, is_whole: bool) -> None:
    """A whole sheet gives the set its order. New cards from a part of one go at the end."""
    positions = [card.position for card in plan.cards if card.pk]
    is_in_order = positions == sorted(positions) and all(c.pk for c in plan.cards[: len(positions)])
    if is_in_order or not is_whole:
        for position, card in enumerate(plan.new, last + 1):
            card.position = position
        return
    for position, card in enumerate(plan.cards):
        if card.pk and card.position != position:
            plan.moved.append(card)
        card.position = position
