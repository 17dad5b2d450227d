"""A collection as a sheet of names and quantities, for cards in anybody's sets."""

from collections import Counter
from collections.abc import Sequence

from cards import collection
from cards.catalogue import Catalogue, Listed, shelf_of
from cards.models import CardSet
from cards.sheets import cells, columns
from cards.sheets.files import delimited
from cards.sheets.grid import Grid, Row, spellings_of
from cards.sheets.rows import FAULTS_SHOWN, MOST_OWNED, Fault, FaultyRowsError, without_total
from ravebuilder.accounts.models import User
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

_SPELLINGS = spellings_of({**columns.NAME, **columns.QUANTITY, "Set ID": ()})


def read_quantities(data: bytes, sets: Sequence[CardSet], user: User | None) -> dict[int, int]:
    """Each card's id and its count. Rows of one card add up, and a blank count is no count."""
    grid = Grid(data, [_SPELLINGS])
    rows = without_total(grid.rows())
    if "Quantity" not in grid.columns:
        raise RefusalError("No column is headed 'Quantity'. A collection needs Name and Quantity.")
    named = CardSet.objects.visible_to(user).in_bulk({row.cells.get("Set ID") for row in rows})
    counts: Counter[int] = Counter()
    faults: list[Fault] = []
    for row in rows:
        column = "Quantity"
        try:
            count = cells.number(row.cells["Quantity"], MOST_OWNED)
            column = "Name"
            own = named.get(row.cells.get("Set ID", ""))
            card = _card(row, [own] if own else sets, suggests=len(faults) < FAULTS_SHOWN)
        except RefusalError as error:
            faults.append(Fault(row.number, column, str(error)))
            continue
        if count is not None:
            counts[card.row.pk] = min(counts[card.row.pk] + count, MOST_OWNED)
    if faults:
        raise FaultyRowsError(faults)
    return dict(counts)


def _card(row: Row, sets: Sequence[CardSet], *, suggests: bool) -> Listed:
    name = row.cells["Name"]
    if not name_key(name):
        raise RefusalError("The name is missing.")
    for card_set in sets:
        if found := shelf_of(card_set).by_key.get(name_key(name)):
            return found
    games = {each.game: each.rules for each in sets}.values() if suggests else ()
    near = [each for game in games for each in Catalogue(sets, game=game).suggestions(name)]
    advice = f" Did you mean {listed(map(quoted, dict.fromkeys(near)), 'or')}?" if near else ""
    raise RefusalError(f"No card named {quoted(name)} is in these sets.{advice}")


def write_quantities(user: User | None) -> bytes:
    rows = (
        (held.card.name, held.count, held.card.card_set.name, held.card.card_set_id)
        for held in collection.holdings_of(user)
    )
    return delimited.write([["Name", "Quantity", "Set", "Set ID"], *rows])
