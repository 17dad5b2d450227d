"""Adding a pile of cards by name."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from cards import collection, errata
from cards.catalogue import shelf_of
from cards.edits import at_the_end, read_cells
from cards.models import Card, CardSet
from cards.pile_lines import read_line
from cards.sheets.grid import Row
from cards.sheets.layout import Fields
from cards.sheets.rows import Fault, FaultyRowsError, fill_in
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.races import retried

MOST_NAMES_AT_ONCE = 500
_PILE_FIELDS = ("type", "category", "kind")


@dataclass(frozen=True)
class Added:
    new: list[Card]
    corrected: list[errata.Erratum]  # of cards that were retired, or in another pile
    known: list[Card]  # which are left as they were


def pile_of(card: Card) -> str:
    return " ".join(filter(None, (getattr(card, name) for name in _PILE_FIELDS)))


def has_details(card: Card) -> bool:
    """More than adding it by name gives."""
    return bool(card.snapshot().keys() - {"name", "is_retired", *_PILE_FIELDS})


@retried
def add_names(card_set: CardSet, text: str, cells: Mapping[str, str], *, owned: bool) -> Added:
    """One card a line, all with these cells. With `owned`, each line adds to the collection.

    A corrected card is the same copies typed again, so its count starts afresh.
    """
    card_set.refresh_from_db()
    chosen = {column: cell for column, cell in cells.items() if cell}
    typed, copies, line_of = _read_pile(card_set, text, chosen)
    stored = {card.key: card for card in card_set.cards.filter(key__in=typed)}
    new = [fill_in(Card(card_set=card_set), typed[key]) for key in typed if key not in stored]
    retyped = [_retyped(card, typed[key]) for key, card in stored.items()]
    if faults := [_wrong_pile(e.before, line_of) for e in retyped if _is_in_wrong_pile(e)]:
        raise FaultyRowsError(faults)
    changes = [each for each in retyped if each.is_a_change]

    def count() -> None:
        if owned and (owner := card_set.owner):
            collection.set_counts(owner, {each.after.pk: 0 for each in changes})
            collection.add_copies(owner, {c.pk: copies[c.key] for c in (*new, *stored.values())})

    errata.revise(card_set, at_the_end(card_set, new), changes, also=count)
    return Added(new, changes, [each.before for each in retyped if not each.is_a_change])


def _retyped(card: Card, fields: Fields) -> errata.Erratum:
    """A current card keeps its capitals and accents, which nobody types just to count it."""
    name = fields["name"] if card.is_retired else card.name
    return errata.erratum(card, **fields | {"name": name, "is_retired": False})


def _is_in_wrong_pile(change: errata.Erratum) -> bool:
    """Once a card has numbers or text, the pile is likelier to be wrong than the card is."""
    return has_details(change.before) and pile_of(change.before) != pile_of(change.after)


def _wrong_pile(card: Card, line_of: Mapping[str, int]) -> Fault:
    message = (
        f"The set has {quoted(card.name)} under {pile_of(card) or 'None'}, with its details. "
        "Count it in that pile, or move it with Edit card."
    )
    return Fault(line_of[card.key], "Name", message)


def _read_pile(
    card_set: CardSet, text: str, cells: Mapping[str, str]
) -> tuple[dict[str, Fields], Counter[str], dict[str, int]]:
    """By each name's key, the card's fields, its number of copies and its first line."""
    lines = {n: tidy(line) for n, line in enumerate(text.splitlines(), 1) if name_key(line)}
    if not 0 < len(lines) <= MOST_NAMES_AT_ONCE:
        raise RefusalError(f"Type from 1 to {MOST_NAMES_AT_ONCE} names, one a line.", "limit")
    known = shelf_of(card_set).by_key
    rows: dict[str, Row] = {}
    copies: Counter[str] = Counter()
    doubts: list[Fault] = []
    for number, line in lines.items():
        try:
            name, count = read_line(line, known)
        except RefusalError as error:
            doubts.append(Fault(number, "Name", str(error)))
        else:
            rows.setdefault(name_key(name), Row(number, {"Name": name, **cells}))
            copies[name_key(name)] += count
    read, faults = read_cells(card_set, list(rows.values()))
    if faults or doubts:
        raise FaultyRowsError(faults + doubts)
    fields = {each["key"]: each for each in read}
    return fields, copies, {key: row.number for key, row in rows.items()}
