"""Checking and repairing a list, and the rules that it is held to."""

from api.inputs import NamedListInput, Paging, RulingFilter
from api.schema import examples
from api.schema.operation import Operation
from api.schema.shapes import AnyOf, Noted, OrNull, Shape, Sometimes, page_of, sometimes
from api.views.repair import ListToRepair
from ravebuilder.engine.formats import FORMATS, GAMES
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.verdict import ILLEGAL, LEGAL, UNVERIFIED

FORMAT, GAME, ZONE = tuple(FORMATS), tuple(GAMES), tuple(zone.value for zone in Zone)
RULE_VALUE = AnyOf(str, bool, int)
HOUSE_RULES = Noted({str: RULE_VALUE}, "Those that differ from the default. `formats/` lists them.")
PAGING = Shape("", serializer=Paging)

LINE = Shape("Line", {"name": str, **sometimes(count=int, zone=ZONE)})
ENTRY = Shape("Entry", {"name": str, "count": int, "zone": ZONE})
PROBLEM = Shape(
    "Problem",
    {"code": str, "message": str, "cards": [str]}
    | sometimes(type=str, found=int, min=int, max=OrNull(int), line=int, text=str)
    | sometimes(suggestions=[str], sets=[str], deck=Noted(int, "Its deck's place, in an error.")),
)
_SEATING = dict.fromkeys(("players", "seats", "dealt", "left_over"), int)
VERDICT = Shape(
    "Verdict",
    {
        "verdict": (LEGAL, ILLEGAL, UNVERIFIED),
        "total": int,
        "counts": {str: int},
        "cards": Noted([ENTRY], "The list as it was understood."),
        "problems": [PROBLEM],
        "warnings": Noted([PROBLEM], "Advice, which never changes the verdict."),
        "house_rules": HOUSE_RULES,
        "table": Sometimes({**_SEATING, "left_over_to": str, "next_player_needs": OrNull(int)}),
        "free_slots": Sometimes(int),
    },
    example=examples.VERDICT,
)
REPAIR_FIELDS = {
    "changes": [{"name": str, "zone": ZONE, "count": int, "reason": str}],
    "size": int,
    "missing": [str],
    "notes": [str],
    "drops_unreadable": bool,
    "text": Noted(str, "The repaired list."),
    "legality": VERDICT,
}

LIST_FIELDS = {
    "format": FORMAT,
    "text": Noted(None, "One card a line. Send either this or `cards`."),
    "sets": Noted(None, "Ids, the first match winning. With none, the site's default sets."),
    "house_rules": HOUSE_RULES,
}
LIST = Shape("List", LIST_FIELDS, NamedListInput)
TEXT = "1 Kilnmouth\n12 Fern Hollow\n1 Pit Starter"
LIST_FILES = {"text/plain": TEXT, "multipart/form-data": None}
AS_A_FILE = (
    "The body may also be a decklist's file. The other fields then go in the query string, as in "
    "`?format=battle-table&players=4&house_rules=round_limit=50`."
)

_HOUSE_RULE = {"name": str, "label": str, "ruling": str, "default": RULE_VALUE} | sometimes(
    values=[RULE_VALUE], meanings=[str], min=int, max=int, meaning=str
)
_FORMAT = Shape(
    "Format",
    {"id": FORMAT, "name": str, "game": GAME, "summary": str, "variant": OrNull(str)}
    | {"house_rules": [Shape("HouseRule", _HOUSE_RULE)]},
)
_RULING = Shape(
    "Ruling",
    {"id": str, "game": GAME, "section": str, "question": str, "answer": str, "doubtful": bool}
    | {"house_rules": [str], "source": str},
)

OPERATIONS = {
    "POST validate/": Operation(
        "validate",
        "Check a list",
        VERDICT,
        body=LIST,
        example={"format": "rave-realm", "text": TEXT},
        takes=LIST_FILES,
        note=f"The status is 200 whether or not it is legal. {AS_A_FILE}",
    ),
    "POST repair/": Operation(
        "repair",
        "The fewest changes that make a list legal",
        Shape("Repair", REPAIR_FIELDS),
        body=Shape("ListToRepair", LIST_FIELDS, ListToRepair),
        example={"text": TEXT},
        takes=LIST_FILES,
        note=f"With `owned`, which needs a token, it adds only cards that you own. {AS_A_FILE}",
    ),
    "GET formats/": Operation(
        "list_formats", "The formats and their house rules", page_of(_FORMAT), query=PAGING
    ),
    "GET rulings/": Operation(
        "list_rulings",
        "Our rulings, where the printed rules are silent",
        page_of(_RULING),
        query=Shape("", {"game": GAME}, RulingFilter, {"q": "mulligan"}),
    ),
}
