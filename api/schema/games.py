"""Playing a deck against bots. `docs/playing.md` explains a board and its events."""

from api.schema.lists import FORMAT, HOUSE_RULES, PAGING
from api.schema.lists import GAME as GAME_SLUG
from api.schema.operation import Operation
from api.schema.shapes import SEED, Noted, OrNull, Shape, page_of
from api.views.games import ActionInput, GameInput, GameSerializer, Since
from ravebuilder.engine.simulation.matchup import BOTS

_ENDING = Shape(
    "Ending", {"winner": OrNull(int), "ending": OrNull(str), "length": OrNull(int), "says": str}
)
_EVENT = Shape("Event", {"says": [str], "changes": Noted(dict, "To merge into the board.")})
_SHOWN = {
    "seats": [str],
    "cards": Noted({str: dict}, "The face of each card seen so far, by its name."),
    "not_simulated": {str: [str]},
    "events": [_EVENT],
}
RECORDING = Shape(
    "Recording",
    {"format": int, "game": GAME_SLUG, "viewer": OrNull(int), **_SHOWN, "result": _ENDING},
)
_ACTION = Shape(
    "Action",
    {"id": int, "label": str, "kind": str, "short": str, "card": OrNull(str)}
    | {"seat": OrNull(int), "zone": OrNull(str), "piece": OrNull(int)},
)
_FIELDS = {"format": FORMAT, "status": str, "move": int, "result": OrNull(_ENDING)}
GAME = Shape(
    "Game",
    {**_FIELDS, **_SHOWN, "seed": Noted(OrNull(SEED), "Once it is over."), "prompt": str}
    | {"actions": [_ACTION], "board": dict, "event_count": int},
    GameSerializer,
)

OPERATIONS = {
    "GET games/": Operation(
        "list_games",
        "Your games",
        page_of(Shape("GameSummary", _FIELDS, GameSerializer)),
        query=PAGING,
        is_personal=True,
    ),
    "POST games/": Operation(
        "start_game",
        "Play the first deck against bots",
        GAME,
        201,
        body=Shape("NewGame", {"bot": tuple(BOTS), "house_rules": HOUSE_RULES}, GameInput),
        example={"decks": ["mosh-pit", "bead-bazaar"]},
    ),
    "GET games/*/": Operation(
        "get_game", "A game as you see it", GAME, query=Shape("", {}, Since), is_personal=True
    ),
    "POST games/*/actions/": Operation(
        "act",
        "Take one of its `actions`",
        GAME,
        body=Shape("Move", serializer=ActionInput),
        example={"move": 0, "action": 9},
        note="A stale `move` gets 409, with the current game as `game`.",
    ),
    "POST games/*/concede/": Operation("concede", "Give up", GAME),
    "GET games/*/replay/": Operation(
        "get_game_replay", "A finished game", {"recording": RECORDING}, is_personal=True
    ),
}
