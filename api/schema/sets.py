"""Sets, their sheets and their history."""

from api.card_inputs import ImportOptions, SetChange, SetFilter, SetInput
from api.cards import SetSerializer
from api.inputs import Removal
from api.schema.cards import COLUMNS, DIFFERENCE, EXPLAINED, EXTRA
from api.schema.lists import GAME, PAGING
from api.schema.operation import Operation
from api.schema.shapes import TIME, Noted, OrNull, Shape, Sometimes, page_of
from cards.sheets.exporter import KINDS

_SET = Shape("Set", {"game": GAME}, SetSerializer)
_ERRATUM = Shape("Erratum", {"id": int, "name": str, "change": str, "differences": [DIFFERENCE]})
_REVISION = {"number": int, "summary": str, "created_at": TIME}
_IMPORT = {
    "saved": bool,
    "revision": int,
    "columns": Noted({str: str}, "What each heading was taken to mean."),
    "changed": [_ERRATUM],
    **{key: [str] for key in ("new", "unchanged", "missing", "retired", "notes")},
    "likely_renames": {str: str},
    "quantities": int,
    "not_simulated": [{"card": str, "text": str, "hint": OrNull(str)}],
}
_PAIRS = {"column": Noted(None, "`HEADING=COLUMN`"), "rename": Noted(None, "`OLD=NEW`")}
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

OPERATIONS = {
    "GET sets/": Operation(
        "list_sets", "Your sets and the public ones", page_of(_SET), query=Shape("", {}, SetFilter)
    ),
    "POST sets/": Operation(
        "create_set",
        "Make an empty set",
        _SET,
        201,
        body=Shape("NewSet", serializer=SetInput),
        example={"name": "My box"},
    ),
    "GET sets/*/": Operation("get_set", "A set", _SET),
    "PATCH sets/*/": Operation(
        "change_set",
        "Change a set",
        _SET,
        body=Shape(
            "SetChange",
            {"withdrawn": Sometimes(bool), "name": Sometimes(str)},
            SetChange,
            is_partial=True,
        ),
        example={"visibility": "unlisted"},
    ),
    "DELETE sets/*/": Operation(
        "withdraw_set",
        "Withdraw a set",
        status=204,
        query=Shape("", serializer=Removal),
        note="`forever` deletes one that is already withdrawn, unless a deck uses it.",
    ),
    "POST sets/*/import/": Operation(
        "import_sheet",
        "Import a sheet of cards",
        Shape("Import", _IMPORT),
        query=Shape("", _PAIRS, ImportOptions, {"dry_run": True}),
        takes={"text/csv": "Name,Type,Cost\nHead Torch,Gear,1", "multipart/form-data": None},
    ),
    "GET sets/*/export/": Operation(
        "export_set",
        "A set as a sheet",
        [Shape("ExportedCard", COLUMNS | {"extra": EXTRA})],
        gives=("text/csv", _XLSX),
        query=Shape("", {"as": Sometimes(KINDS)}),
    ),
    "GET sets/*/gaps/": Operation(
        "list_gaps",
        "Its cards that a matchup could not play in full",
        page_of(Shape("Gap", EXPLAINED | {"blanks": Noted([str], "Numbers that are not given.")})),
        query=PAGING,
    ),
    "GET sets/*/revisions/": Operation(
        "list_revisions", "Its history", page_of(Shape("RevisionSummary", _REVISION)), query=PAGING
    ),
    "GET sets/*/revisions/*/": Operation(
        "get_revision",
        "What one revision changed",
        Shape("Revision", _REVISION | {"added": [{"id": int, "name": str}], "changed": [_ERRATUM]}),
    ),
}
