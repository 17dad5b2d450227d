"""Each game's columns, with those that every sheet has."""

from cards.models import Card, CardSet
from cards.sheets import boom, realm
from cards.sheets.layout import Layout
from cards.tables.headings import NAME, QUANTITY, TEXT_PARTS, Spellings, spellings_of
from cards.tables.table import Cell

LAYOUTS = {layout.game.slug: layout for layout in (realm.LAYOUT, boom.LAYOUT)}
TEXTS = {
    "Text": ("Rules Text", "Card Text", "Ability", "Abilities", "Effect", *TEXT_PARTS),
    "Plays As": (
        *("Play As", "Played As", "Plays Like", "Plays As Text"),
        *("Simulated As", "Simulated Text", "Engine Text"),
    ),
    "Flavour": ("Flavor", "Flavour Text", "Flavor Text"),
}


def spellings(layout: Layout, *, collects: bool) -> Spellings:
    """Quantity is no part of a card: it goes to the collection of whoever imports the sheet."""
    return spellings_of({**NAME, **layout.headings, **TEXTS, **(QUANTITY if collects else {})})


def implied_in_any_game(title: str) -> dict[str, str]:
    return {c: cell for layout in LAYOUTS.values() for c, cell in layout.implied(title).items()}


def cells_of(card: Card) -> dict[str, Cell]:
    own = LAYOUTS[card.card_set.game].cells(card)
    texts = {column: getattr(card, key_of(column)) for column in TEXTS}
    return {"Name": card.name, **own, **texts}


def blank_cells(game: str) -> dict[str, Cell]:
    return cells_of(Card(card_set=CardSet(game=game)))


def key_of(column: str) -> str:
    """The column in JSON and in forms."""
    return column.lower().replace(" ", "_")
