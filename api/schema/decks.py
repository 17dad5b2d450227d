"""Decks, their versions, and what is worked out from them."""

from api import inputs
from api.decks import DeckInAList, DeckSerializer, VersionSerializer, VersionSummary
from api.schema import examples
from api.schema.cards import ABILITY, COLUMNS, DIFFERENCE
from api.schema.lists import (
    AS_A_FILE,
    ENTRY,
    FORMAT,
    HOUSE_RULES,
    LIST_FIELDS,
    LIST_FILES,
    PAGING,
    REPAIR_FIELDS,
    TEXT,
    VERDICT,
    ZONE,
)
from api.schema.operation import Operation
from api.schema.shapes import SEED, URL, Noted, OrNull, Shape, page_of
from api.views.decks import ExportOptions
from api.views.display import DealOptions
from api.views.draws import HandOptions, OddsOptions
from api.views.repair import RepairOptions, RepairToApply
from api.views.versions import Sides
from decks.exports import EXTENSIONS

_ORIGIN = {"id": str, "name": str, "author": OrNull(str), "version": OrNull(int)}
_FIELDS = {
    "author": OrNull(str),
    "format": FORMAT,
    "starter": bool,
    "sets": [str],
    "forked_from": OrNull(_ORIGIN),
    "house_rules": HOUSE_RULES,
    "banned": [str],
    "legality": VERDICT,
}
_PRIVATE = Noted(OrNull([str]), "For its owner: the cards of private sets that sharing it shows.")
DECK = Shape("Deck", _FIELDS | {"private_cards": _PRIVATE}, DeckSerializer, examples.DECK)
_VERSION = Shape(
    "Version", {"url": URL, "legality": VERDICT, "legality_today": VERDICT}, VersionSerializer
)
_DIFF = {
    "cards": Noted([ENTRY], "A negative `count` went out."),
    "errata": [{"name": str, "change": str, "differences": [DIFFERENCE]}],
    "settings": [{"name": str, "before": str, "after": str}],
}
_BAR = {"label": str, "values": [float], "text": str}
_CHART = Shape("Chart", {"id": str, "title": str, "series": [str], "bars": [_BAR], "note": str})
_HAND = {"seed": SEED, "opening": [str], "drawn": [str], "queue": int, "may_mulligan": bool}
_ODDS = {"turns": [{"turn": int, "going_first": float, "going_second": float}]}
_DEAL = {"seed": SEED, "places": [{"title": str, "cards": [{"name": str, "zone": ZONE}]}]}
_CARD = Shape("DeckCard", COLUMNS | {"count": int, "zone": ZONE, "abilities": [ABILITY]})

_OF_A_VERSION = Shape("", serializer=inputs.OfAVersion)
_AT_A_REVISION = Shape("AtARevision", serializer=inputs.AtARevision)
_STALE = "A stale `revision` gets 409, with the current deck as `deck`."

OPERATIONS = {
    "GET decks/": Operation(
        "list_decks",
        "Your decks and the public ones",
        page_of(Shape("DeckSummary", _FIELDS, DeckInAList)),
        query=Shape("", {"format": FORMAT}, inputs.DeckFilter, {"starter": True}),
    ),
    "POST decks/": Operation(
        "create_deck",
        "Save a deck, legal or not",
        DECK,
        201,
        body=Shape("NewDeck", LIST_FIELDS, inputs.DeckInput),
        example={"name": "Sunrise", "text": TEXT},
        takes=LIST_FILES,
        note=AS_A_FILE,
    ),
    "GET decks/archive/": Operation(
        "archive_decks", "All your decks as a zip", gives=("application/zip",), is_personal=True
    ),
    "GET decks/*/": Operation("get_deck", "A deck", DECK),
    "PATCH decks/*/": Operation(
        "change_deck",
        "Change a deck",
        DECK,
        body=Shape("DeckChange", LIST_FIELDS, inputs.DeckChange, is_partial=True),
        example={"revision": 1, "name": "Sunset"},
        note=_STALE,
    ),
    "DELETE decks/*/": Operation(
        "delete_deck",
        "Delete a deck, which can be undone",
        status=204,
        query=Shape("", serializer=inputs.Removal),
        note="`forever` removes one that is already deleted, with its versions.",
    ),
    "POST decks/*/restore/": Operation("restore_deck", "Bring a deleted deck back", DECK),
    "POST decks/*/undo/": Operation("undo", "Undo the last edit", DECK, body=_AT_A_REVISION),
    "POST decks/*/redo/": Operation("redo", "Redo an edit", DECK, body=_AT_A_REVISION),
    "POST decks/*/fork/": Operation(
        "fork_deck", "Make your own copy", DECK, 201, body=Shape("Fork", {}, inputs.ForkInput)
    ),
    "GET decks/*/export/": Operation(
        "export_deck",
        "A deck as a file, or as proxies to print",
        dict,
        gives=("text/plain", "text/csv", "application/pdf"),
        query=Shape("", {"as": tuple(EXTENSIONS), "paper": ("a4", "letter")}, ExportOptions),
    ),
    "GET decks/*/picture/": Operation(
        "get_deck_picture",
        "The picture that a chat shows",
        gives=("image/png",),
        query=_OF_A_VERSION,
    ),
    "GET decks/*/cards/": Operation(
        "get_deck_cards", "Its cards in full", {"cards": [_CARD]}, query=_OF_A_VERSION
    ),
    "GET decks/*/repair/": Operation(
        "propose_repair",
        "The fewest changes that make it legal",
        Shape("DeckRepair", REPAIR_FIELDS | {"revision": int}),
        query=Shape("", serializer=RepairOptions),
    ),
    "POST decks/*/repair/": Operation(
        "apply_repair",
        "Make those changes",
        DECK,
        body=Shape("RepairToApply", serializer=RepairToApply),
        example={"revision": 1},
        note=_STALE,
    ),
    "GET decks/*/versions/": Operation(
        "list_versions",
        "Its published versions",
        page_of(Shape("VersionSummary", {"url": URL}, VersionSummary)),
        query=PAGING,
    ),
    "POST decks/*/versions/": Operation(
        "publish_version",
        "Publish a legal deck as a version",
        _VERSION,
        201,
        body=Shape("NewVersion", serializer=inputs.VersionInput),
        example={"notes": "For Friday's event."},
    ),
    "GET decks/*/versions/*/": Operation("get_version", "A version", _VERSION),
    "POST decks/*/versions/*/restore/": Operation(
        "restore_version", "Make a version the draft", DECK, body=_AT_A_REVISION
    ),
    "GET decks/*/diff/": Operation(
        "diff_versions",
        "What differs between two versions",
        Shape("Diff", _DIFF),
        query=Shape("", serializer=Sides),
        note="A side that is left out is the draft.",
    ),
    "GET decks/*/charts/": Operation(
        "get_charts", "Its charts", {"charts": [_CHART]}, query=_OF_A_VERSION
    ),
    "GET decks/*/hand/": Operation(
        "draw_hand", "A sample hand", Shape("Hand", _HAND), query=Shape("", {}, HandOptions)
    ),
    "GET decks/*/odds/": Operation(
        "get_odds",
        "The exact odds of drawing a card or a type",
        Shape("Odds", _ODDS),
        query=Shape("", {}, OddsOptions, {"of": "Venues", "least": 2}),
    ),
    "GET decks/*/deal/": Operation(
        "deal_table",
        "A sample deal of a table's cards",
        Shape("Deal", _DEAL),
        query=Shape("", serializer=DealOptions),
    ),
}
