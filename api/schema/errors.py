from typing import Any

from api.authentication import changes_something
from api.negotiation import gives_a_file
from api.schema.decks import DECK
from api.schema.games import GAME
from api.schema.lists import PROBLEM
from api.schema.shapes import Noted, OrNull, Shape, sometimes

ERROR = Shape(
    "Error",
    {
        "type": ("validation_error", "client_error", "server_error"),
        "errors": [{"code": str, "detail": str, "attr": Noted(OrNull(str), "The field at fault.")}],
        **sometimes(
            problems=Noted([PROBLEM], "Of decks that had to be legal."),
            faults=Noted([{"row": int, "column": str, "message": str}], "Of a sheet."),
            span=Noted([int], "The part of a search that is at fault."),
            suggestions=Noted([str], "For a name that could mean several cards."),
            deck=Noted(DECK, "The current deck, after a stale revision."),
            game=Noted(GAME, "The current game, after a stale move."),
        ),
    },
    example={
        "type": "validation_error",
        "errors": [{"code": "unknown_set", "detail": "There is no set 'neon'.", "attr": "sets"}],
    },
)
RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


def errors_of(method: str, path: str, reference: dict[str, Any]) -> dict[str, Any]:
    writes, has_a_body = changes_something(method, path), method not in ("GET", "DELETE")
    reasons = {
        "400": "The request is refused, and `errors` says why.",
        "401": "A token is needed, or this one is not known.",
        "403": writes and "The token is read-only, or this is somebody else's.",
        "404": "There is no such thing or page, or you may not see it.",
        "406": not gives_a_file(path) and "`Accept` rules JSON out.",
        "409": (writes or "/replay" in path) and "It has changed, or is not in a state for this.",
        "413": has_a_body and "The body is too large.",
        "415": has_a_body and "The `Content-Type` is not read here.",
        "429": "Too many requests.",
    }
    return {
        status: {"description": reason, "content": {"application/json": {"schema": reference}}}
        | ({"headers": RETRY_AFTER} if status == "429" else {})
        for status, reason in reasons.items()
        if reason
    }
