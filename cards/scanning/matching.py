"""Which known card was read."""

from collections.abc import Collection, Mapping

from rapidfuzz import fuzz, process

from cards.catalogue import Listed
from cards.models import Card
from cards.scanning.anatomy.lines import Draft
from cards.sheets.exporter import card_object
from ravebuilder.engine.names import name_key

NEAR = 82  # out of 100: a letter or two of a name
_TELLING = ["type", "cost", "colour", "vibe", "stamina", "crew"]
_TELLING += ["category", "kind", "pink", "blue", "boom_score"]


def nearest(name: str, known: Mapping[str, Listed]) -> Listed | None:
    near = process.extractOne(name_key(name), known.keys(), scorer=fuzz.ratio, score_cutoff=NEAR)
    return known[near[0]] if near else None


def disagreements(cells: Mapping[str, str], doubtful: Collection[str], card: Card) -> set[str]:
    """The types and numbers that were read clearly, and that the card has otherwise."""
    stored = {key: str(cell) for key, cell in card_object(card).items() if cell not in (None, "")}
    sure = (key for key in _TELLING if cells.get(key) and key not in doubtful)
    return {key for key in sure if _parts(stored.get(key, cells[key])) != _parts(cells[key])}


def _parts(cell: str) -> list[str]:
    """Icons may be in any order."""
    return sorted(cell.replace("/", " ").split())


def recognise(draft: Draft, known: Mapping[str, Listed]) -> None:
    """Give it a known card's name if it has nearly that, and nothing else says otherwise.

    A name that was not read exactly stays doubtful, since it may be a new card's.
    """
    read = draft.cells["name"]
    if not (listed := nearest(read, known)):
        return
    if name_key(read) == listed.row.key:
        draft.cells["name"] = listed.row.name
        draft.doubtful.discard("name")
        return
    draft.doubtful.add("name")
    if not disagreements(draft.cells, draft.doubtful, listed.row):
        draft.cells["name"] = listed.row.name
