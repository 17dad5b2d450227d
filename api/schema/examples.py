"""Replies as the schema's browser shows them, with their long lists cut short."""

_SITE, _WHEN = "http://127.0.0.1:8000", "2026-06-19T18:30:00Z"

VERDICT = {
    "verdict": "illegal",
    "total": 12,
    "counts": {"headliner": 0, "venue": 12, "being": 0},
    "cards": [{"name": "Fern Hollow", "count": 12, "zone": "main"}],
    "problems": [
        {"code": "deck_size", "found": 12, "min": 40, "max": 40, "cards": []}
        | {"message": "12 cards: a deck needs exactly 40. Add 28."}
    ],
    "warnings": [],
    "house_rules": {},
}
DECK = (
    {"id": "k3v9w2xq7mfa5hd8cpzt", "url": f"{_SITE}/decks/k3v9w2xq7mfa5hd8cpzt/"}
    | {"name": "Sunrise", "description": "", "author": "chatbot", "format": "rave-realm"}
    | {"visibility": "private", "starter": False, "revision": 1, "sets": ["neon-meadow"]}
    | {"forked_from": None, "players": None, "house_rules": {}, "banned": [], "legality": VERDICT}
    | {"private_cards": [], "created_at": _WHEN, "updated_at": _WHEN}
)
CARD = (
    {"name": "Kilnmouth", "type": "Headliner", "subtypes": "Legendary DJ", "cost": "2 Red Red"}
    | {"colour": "", "vibe": 4, "stamina": 4, "crew": 1, "text": "Rush, Stomp.", "flavour": ""}
    | {"extra": {}, "id": 5, "set": "neon-meadow", "game": "rave-realm", "retired": False}
    | {"url": f"{_SITE}/cards/neon-meadow/5/", "picture": None, "owned": 0, "plays_as": ""}
)
MATCHUP = (
    {"id": "t8n2c5yq4rwe7ub3jxsd", "url": f"{_SITE}/matchups/t8n2c5yq4rwe7ub3jxsd/"}
    | {"kind": "matchup", "status": "running", "visibility": "private", "seed": 1, "games": 1000}
    | {"played": 500, "result": None, "headline": None, "error": ""}
    | {"created_at": _WHEN, "finished_at": None}
    | {
        "decks": [
            {"id": "mosh-pit", "name": "Mosh Pit", "revision": 1, "version": None},
            {"id": "bead-bazaar", "name": "Bead Bazaar", "revision": 1, "version": None},
        ]
    }
)
