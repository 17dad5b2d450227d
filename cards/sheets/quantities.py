"""A collection as a sheet of names and quantities, for cards in anybody's sets."""

import re
from collections import Counter
from collections.abc import Sequence

from cards import collection
from cards.catalogue import Catalogue, Listed, shelf_of
from cards.models import LONGEST_NAME, CardSet
from cards.sheets import columns
from cards.sheets.grid import KEEP, Grid, Row
from cards.sheets.rows import FAULTS_SHOWN, MOST_OWNED, Fault, FaultyRowsError, quantity
from cards.tables import delimited
from cards.tables.headings import NAME, QUANTITY, SET, Header, spellings_of, with_number_as
from cards.tables.values import refuse_error
from ravebuilder.accounts.models import User
from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

_SPELLINGS = spellings_of({**NAME, **QUANTITY, **SET})
_PRINTING = re.compile(r"(?:[(\[][^()\[\]]*[)\]] ?){1,3}$")  # (Full Art) [Foil]
_NOT_OWNED = re.compile(r"\b(?:wish|want|need|missing|to buy|shopping|sold)")


def read_quantities(
    data: bytes, sets: Sequence[CardSet], user: User | None
) -> tuple[dict[int, int], list[str]]:
    """Each card's id and its count, and notes. Rows of one card add up, and a blank is no count."""
    grid = Grid(data, [_SPELLINGS], choose=_of_cards_owned)
    rows, notes = grid.rows(columns.implied_in_any_game)
    if "Quantity" not in grid.columns:
        raise RefusalError("No column is headed 'Quantity'. A collection needs Name and Quantity.")
    by_id = CardSet.objects.visible_to(user).in_bulk({row.cells.get("Set ID") for row in rows})
    by_name: dict[str, list[CardSet]] = {}
    for each in dict.fromkeys([*sets, *CardSet.objects.at_hand(user)]):
        for key in {name_key(each.name), name_key(each.pk)} - {""}:
            by_name.setdefault(key, []).append(each)
    counts: Counter[int] = Counter()
    faults: list[Fault] = []
    for row in rows:
        own = by_id.get(row.cells.get("Set ID", ""))
        named = [own] if own else by_name.get(name_key(row.cells.get("Set", "")))
        column = "Quantity"
        try:
            count = quantity(refuse_error(row.cells.get("Quantity", "")))
            column = "Name"
            cards = _cards(row, named or sets, suggests=len(faults) < FAULTS_SHOWN)
            column = "Set"
            if len(cards) > 1 and not named and row.cells.get("Set"):
                choices = listed((quoted(each.row.card_set.name) for each in cards), "or")
                raise RefusalError(f"No set is named {quoted(row.cells['Set'])}. Write {choices}.")
        except RefusalError as error:
            faults.append(Fault(row.number, column, str(error), row.worksheet))
            continue
        if count is not None:
            counts[cards[0].row.pk] = min(counts[cards[0].row.pk] + count, MOST_OWNED)
    if faults:
        raise FaultyRowsError(faults)
    return dict(counts), notes + _uncounted(grid)


def _of_cards_owned(headers: list[Header]) -> list[Header]:
    owned = [each for each in headers if not _NOT_OWNED.search(fold(each.table.worksheet))]
    return [with_number_as("Quantity", each) for each in owned or headers]


def _uncounted(grid: Grid) -> list[str]:
    """There is no preview, so a note says which of several columns of numbers was taken."""
    numeric = (title for title, cell in grid.examples.items() if cell.isdecimal())
    others = [quoted(title) for title in numeric if grid.meanings[title] == KEEP]
    taken = listed(quoted(title) for title, name in grid.meanings.items() if name == "Quantity")
    return [f"The counts are those under {taken}, not {listed(others, 'or')}."] if others else []


def _cards(row: Row, sets: Sequence[CardSet], *, suggests: bool) -> list[Listed]:
    """The one of that name in each set that has one."""
    name = refuse_error(row.cells["Name"])[: 2 * LONGEST_NAME]
    if not name_key(name):
        raise RefusalError("The name is missing.")
    for key in map(name_key, (name, _PRINTING.sub("", name))):
        if found := [card for each in sets if (card := shelf_of(each).by_key.get(key))]:
            return found
    games = {each.game: each.rules for each in sets}.values() if suggests else ()
    near = [each for game in games for each in Catalogue(sets, game=game).suggestions(name)]
    advice = f" Did you mean {listed(map(quoted, dict.fromkeys(near)), 'or')}?" if near else ""
    where = quoted(sets[0].name) if row.cells.get("Set") and len(sets) == 1 else "these sets"
    raise RefusalError(f"No card named {quoted(name)} is in {where}.{advice}")


def write_quantities(user: User | None) -> bytes:
    rows = (
        (held.card.name, held.count, held.card.card_set.name, held.card.card_set_id)
        for held in collection.holdings_of(user)
    )
    return delimited.write([["Name", "Quantity", "Set", "Set ID"], *rows])
