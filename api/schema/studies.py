"""Matchups, the other kinds of study, and their replays. Both sets of routes work alike."""

from typing import Any

from api import studies
from api.inputs import DeckReference
from api.schema import examples
from api.schema.decks import DECK
from api.schema.games import RECORDING
from api.schema.lists import HOUSE_RULES, LIST, PAGING
from api.schema.operation import Operation
from api.schema.results import MATCHUP_RESULT, RESULT
from api.schema.shapes import URL, AnyOf, Noted, OrNull, Shape, Sometimes, page_of
from api.views.matchups import PairingSerializer, StudyChange, StudyFilter
from api.views.replays import OfAPairing, ReplaySerializer
from ravebuilder.engine.simulation.matchup import BOTS

_PLAYER = Noted(
    AnyOf(str, Shape("DeckReference", serializer=DeckReference), LIST),
    "A deck's id, one of its versions, or an unsaved list.",
)
_SIDE = Shape("Side", {"deck": _PLAYER, "house_rules": HOUSE_RULES}, studies.SideInput)
_ORDER = {"bots": Noted([tuple(BOTS)], "One for all, or one each."), "house_rules": HOUSE_RULES}
_KINDS: dict[str, dict[str, Any]] = {
    "matchup": {"decks": [_PLAYER]},
    "grid": {"decks": [_PLAYER]},
    "gauntlet": {"deck": _PLAYER, "field": [_PLAYER]},
    "tune": {"deck": _PLAYER, "field": [_PLAYER]},
    "compare": {"before": _SIDE, "after": _SIDE, "field": [_PLAYER]},
}
_NEW_MATCHUP = Shape("NewMatchup", _ORDER | _KINDS["matchup"], studies.MatchupInput)
_NEW_STUDY = AnyOf(
    *(
        Shape(f"New{kind.title()}Study", _ORDER | _KINDS[kind] | {"kind": (kind,)}, serializer)
        for kind, serializer in studies.INPUTS.items()
    )
)
_ENTRANT = {"id": OrNull(str), "name": str, "revision": OrNull(int), "version": OrNull(int)}
_REPLAY = {"game": int, "why": OrNull(str), "outcome": str, "url": URL, "recording": RECORDING}
_KEY = {"Idempotency-Key": "The same key and body again give the same reply, and queue nothing."}
_POLL = "Poll it until its `status` is `done`, `failed` or `cancelled`. `played` rises to `games`."


def _operations(one: str, many: str, result: Any, body: Any, example: Any) -> dict[str, Operation]:
    fields = {"decks": [_ENTRANT], "result": OrNull(result), "kind": tuple(_KINDS)}
    shape = Shape(one.title(), fields, studies.StudySerializer, examples.MATCHUP)
    in_a_pairing = Shape("", serializer=OfAPairing)
    return {
        f"GET {many}/": Operation(
            f"list_{many}",
            f"Your {many} and the public ones",
            page_of(shape),
            query=Shape("", {"deck": Noted(None, "Only yours, with this deck.")}, StudyFilter),
        ),
        f"POST {many}/": Operation(
            f"queue_{one}",
            f"Queue a {one}",
            shape,
            202,
            body=body,
            example=example,
            headers=_KEY,
            note=f"{_POLL} An illegal or unverified deck gets 400 with its `problems`.",
        ),
        f"GET {many}/*/": Operation(f"get_{one}", f"A {one}, and its result", shape, note=_POLL),
        f"PATCH {many}/*/": Operation(
            f"share_{one}",
            "Say who may see it",
            shape,
            body=Shape("StudyChange", serializer=StudyChange),
            example={"visibility": "unlisted"},
        ),
        f"POST {many}/*/cancel/": Operation(f"cancel_{one}", "Stop it", shape),
        f"GET {many}/*/export/": Operation(
            f"export_{one}",
            "Its result as a file",
            dict,
            gives=("text/csv",),
            query=Shape("", {"as": Sometimes(("csv", "json"))}),
        ),
        f"GET {many}/*/replays/": Operation(
            f"list_{one}_replays",
            "The games that are worth watching",
            page_of(Shape("ReplaySummary", {"url": URL}, ReplaySerializer)),
            query=in_a_pairing,
        ),
        f"GET {many}/*/replays/*/": Operation(
            f"get_{one}_replay", "Any of its games", Shape("Replay", _REPLAY), query=in_a_pairing
        ),
    }


_MATCHUP = {"decks": ["mosh-pit", "bead-bazaar"], "games": 1000, "seed": 1}
_GAUNTLET = {"kind": "gauntlet", "deck": "mosh-pit", "games": 1000, "seed": 1}
OPERATIONS = {
    **_operations("matchup", "matchups", MATCHUP_RESULT, _NEW_MATCHUP, _MATCHUP),
    **_operations("study", "studies", RESULT, _NEW_STUDY, _GAUNTLET),
    "GET studies/*/pairings/": Operation(
        "list_pairings",
        "The matchups that it is made of",
        page_of(Shape("Pairing", {"result": OrNull(MATCHUP_RESULT)}, PairingSerializer)),
        query=PAGING,
    ),
    "POST studies/*/swaps/*/": Operation(
        "apply_swap", "Apply a tuning's swap, counted from 0, to your draft or a new copy", DECK
    ),
}
