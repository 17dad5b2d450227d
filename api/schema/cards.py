"""Cards, and the collection."""

from api.card_inputs import CardSearch, Count, InSets, NameLookUp, SearchOfSets
from api.schema import examples
from api.schema.lists import GAME, PAGING
from api.schema.operation import Operation
from api.schema.shapes import URL, AnyOf, Noted, OrNull, Shape, Sometimes, page_of, sometimes

_NUMBER = Noted(OrNull(int), "Null when it is not given.")
_COST = Noted(AnyOf(OrNull(str), int), "A number, or text such as `2 Green Green` or `X Red`.")
_REALM = sometimes(type=str, subtypes=str, cost=_COST, colour=str) | sometimes(
    vibe=_NUMBER, stamina=_NUMBER, crew=_NUMBER
)
_BOOM = sometimes(category=str, kind=str, pink_label=str, blue_label=str) | sometimes(
    pink=_NUMBER, blue=_NUMBER, boom_score=_NUMBER
)
_PLAYS_AS = Noted(str, "Unless it is blank, the engine reads this in place of `text`.")
COLUMNS = {"name": str, **_REALM, **_BOOM, "text": str, "plays_as": _PLAYS_AS, "flavour": str}
EXTRA = Noted({str: str}, "The sheet's other columns.")
_STORED = COLUMNS | {"extra": EXTRA, "id": int, "set": str, "game": GAME, "url": URL}
_STORED |= {"picture": OrNull(URL), "retired": bool, "owned": int}

DIFFERENCE = Shape("Difference", {"column": str, "before": str, "after": str})
ABILITY = Shape(
    "Ability",
    {"text": str, "simulated": bool, "meaning": OrNull(str), "hint": OrNull(str)}
    | {"stopped_at": OrNull([int]), "nearest": OrNull(str)}
    | {"unknown": Noted([[int]], "The start and end in `text` of each word not understood.")}
    | {"flavour": Noted(bool, "It has no game word. It counts as `simulated`, with no `meaning`.")},
)
EXPLAINED = _STORED | {"abilities": [ABILITY]}
_EXAMPLE = {"name": "Tent Peg", "type": "Being", "cost": "1 Green", "vibe": 1, "stamina": 2}
_EXAMPLE |= {"crew": 1, "text": "Guard."}
_SUMMARY = Shape("CardSummary", _STORED, example=examples.CARD)
_CARD = Shape("Card", EXPLAINED)
_CHANGE = {name: Sometimes(shape) for name, shape in (COLUMNS | {"extra": EXTRA}).items()}
_SEARCH = {"q": "t:being cost<=2"}
_IN_SETS = {"set": Noted(None, "A set's id. It may be repeated.")}

OPERATIONS = {
    "GET cards/": Operation(
        "search_cards",
        "Search your sets and the public ones",
        page_of(_SUMMARY),
        query=Shape("", _IN_SETS, SearchOfSets, _SEARCH),
    ),
    "GET cards/named/": Operation(
        "get_named_card",
        "The one card that a name means",
        Shape("NamedCard", EXPLAINED | {"exact": bool}),
        query=Shape("", _IN_SETS, NameLookUp, {"name": "kilnmuoth"}),
        note="Otherwise 404: `unknown_card`, or `ambiguous_name` with `suggestions`.",
    ),
    "GET sets/*/cards/": Operation(
        "list_cards", "A set's cards", page_of(_SUMMARY), query=Shape("", {}, CardSearch, _SEARCH)
    ),
    "POST sets/*/cards/": Operation(
        "create_card",
        "Add a card",
        _CARD,
        201,
        body=Shape("NewCard", _CHANGE | {"name": str}),
        example=_EXAMPLE,
        note="Send only the columns of the set's game.",
    ),
    "GET sets/*/cards/*/": Operation("get_card", "A card, and how its text is read", _CARD),
    "PATCH sets/*/cards/*/": Operation(
        "change_card",
        "Change a card",
        _CARD,
        body=Shape("CardChange", _CHANGE | sometimes(retired=bool)),
        example={"flavour": "Mind your step."},
    ),
    "DELETE sets/*/cards/*/": Operation("retire_card", "Retire a card", status=204),
    "GET sets/*/cards/*/picture/": Operation("get_picture", "Its picture", gives=("image/webp",)),
    "PUT sets/*/cards/*/picture/": Operation(
        "put_picture",
        "Give it a picture",
        _CARD,
        takes=dict.fromkeys(("application/octet-stream", "multipart/form-data")),
    ),
    "DELETE sets/*/cards/*/picture/": Operation("delete_picture", "Remove its picture", status=204),
    "PUT sets/*/cards/*/owned/": Operation(
        "set_owned",
        "Say how many you own",
        _CARD,
        body=Shape("Count", serializer=Count),
        example={"count": 2},
    ),
    "GET collection/": Operation(
        "list_owned", "The cards that you own", page_of(_SUMMARY), query=PAGING, is_personal=True
    ),
    "POST collection/import/": Operation(
        "import_collection",
        "Set counts from a sheet",
        {"quantities": int},
        query=Shape("", _IN_SETS, InSets),
        takes={"text/csv": "Name,Quantity\nKilnmouth,2", "multipart/form-data": None},
    ),
    "GET collection/export/": Operation(
        "export_collection", "Your counts as a sheet", gives=("text/csv",), is_personal=True
    ),
}
