"""From sets, and the names and changes that a person gives, to what a study of them takes."""

from collections.abc import Mapping, Sequence
from typing import Any

from cards import edits
from cards.catalogue import Catalogue, Listed
from cards.errata import Erratum, erratum
from cards.models import Card
from cards.sheets.columns import blank_cells, key_of
from cards.sheets.exporter import card_object
from cards.tables.objects import cells_in
from decks.suggestions import supply_of
from ravebuilder.engine.formats import FORMATS, find_format
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.engine.studies.set_arranger import SetArranger, Variant

Changes = Mapping[str, Any]  # by the keys of a card's JSON


def arranger_for(
    catalogue: Catalogue, conditions: Arranger, slug: str | None = None, *, owned: bool = False
) -> SetArranger:
    """Without a format, it takes the first of the sets' game that has decks to draw."""
    usual = next(f for f in FORMATS.values() if f.game is catalogue.game and f.drafter)
    deck_format = find_format(slug) if slug else usual
    for each in catalogue.sets:
        if each.rules is not deck_format.game:
            message = f"{each.name} is a {each.rules.name} set, and this is {deck_format.name}."
            raise RefusalError(message, "mixed_formats", "format" if slug else "sets")
    sets = [{"id": s.pk, "name": s.name, "revision": s.revision} for s in catalogue.sets]
    return SetArranger(conditions, deck_format, supply_of(catalogue, owned=owned), sets)


def card_named(catalogue: Catalogue, name: str, field: str) -> Listed:
    found = catalogue.find(name) or catalogue.renamed(name)
    if found is None or found.row.is_retired:
        near = [] if found else catalogue.suggestions(name)
        guess = f" Did you mean {listed(map(quoted, near), 'or')}?" if near else ""
        raise RefusalError(f"There is no card {quoted(name)}.{guess}", "unknown_card", field)
    return found


def cells_for(card: Card, changes: Changes) -> dict[str, str]:
    """New text takes the place of a Plays As too, or the engine would go on reading the old."""
    columns = {key_of(column): column for column in blank_cells(card.card_set.game)}
    for key in changes.keys() - columns.keys():
        message = f"A card has no {quoted(key)}. Its columns are {listed(columns, most=20)}."
        raise RefusalError(message, "unknown_field", "variants")
    cleared = {"plays_as": ""} if changes.get("text", card.text) != card.text else {}
    return {columns[key]: cell for key, cell in cells_in(cleared | dict(changes), "").items()}


def changed(card: Card, changes: Changes) -> Card:
    after, faults = edits.draft(card, cells_for(card, changes))
    if faults:
        raise RefusalError(str(edits.FaultyCardError(faults)), field="variants")
    return after


def variant_of(card: Card, changes: Changes) -> Variant:
    after = changed(card, changes)
    differing = {each.column for each in Erratum(card, after).differences}
    shown = [column for column in cells_for(card, changes) if key_of(column) in changes]
    cells = card_object(after)
    words = (
        f"{column} {_in_a_label(cells[key_of(column)], key_of(column))}"
        for column in [each for each in shown if each in differing] or shown
    )
    return Variant(changes, ", ".join(words) or "no change", after.printed)


def _in_a_label(cell: object, key: str) -> str:
    if cell in ("", None):
        return "blank"
    return quoted(str(cell), 200) if key in ("text", "plays_as") else str(cell)


def swept(card: Card, fields: Mapping[str, int]) -> Variant:
    """A cost keeps its icons."""
    cells = card_object(erratum(card, **fields).after)
    values = {key: str(cells[key]) for key in fields}
    return variant_of(card, {k: int(v) if v.isdecimal() else v for k, v in values.items()})


def names_in(catalogue: Catalogue, names: Sequence[str], field: str) -> list[str]:
    return [card_named(catalogue, name, field).card.name for name in names]
