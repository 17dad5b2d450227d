"""What each kind of study finds. `docs/matchups.md` and `docs/studies.md` explain the figures."""

from api.schema.lists import FORMAT, HOUSE_RULES
from api.schema.shapes import SEED, AnyOf, Noted, OrNull, Shape, Sometimes

_INTERVAL = Noted([float], "The ends of a 95% interval.")
_ANY = dict.fromkeys(("games", "draws", "unfinished", "errors"), int) | {
    "seed": SEED,
    "engine_version": str,
    "format": FORMAT,
    "variant": OrNull(str),
    "house_rules": HOUSE_RULES,
    "not_simulated": [{"card": str, "text": str}],
    "plays_as": Sometimes([{"card": str, "text": str}]),
}
_RATE = {"wins": int, "win_rate": float, "interval": _INTERVAL}
_SEAT = {"name": str, "bot": str, **_RATE, "wins_by": {str: int}}
_SEAT |= {"going_first": {"games": int, "wins": int}}
_SHIFT = {"before": float, "after": float, "difference": float, "interval": _INTERVAL}
_SHIFT |= {"games": int, "gained": int, "lost": int}
_STUDY = _ANY | {"bots": [str]}

MATCHUP_RESULT = Shape(
    "MatchupResult",
    _ANY
    | {"decks": [Shape("SeatResult", _SEAT)], "wins_by_turn_order": [int], "error_games": [int]}
    | {"mean_length": float, "choices": int},
)
_RIVAL = {"name": str, "games": int, **_RATE}
_SWAP = {"out": str, "in": str, "zone": str, **_SHIFT}
RESULT = AnyOf(
    MATCHUP_RESULT,
    Shape("GauntletResult", _STUDY | {"overall": _RATE, "field": [_RIVAL | {"pairing": int}]}),
    Shape("GridResult", _STUDY | {"decks": [_RIVAL | {"against": [OrNull(_RATE)]}]}),
    Shape(
        "CompareResult",
        _STUDY | {"change": _SHIFT, "going_first": Sometimes(_SHIFT), "field": [_SHIFT]},
    ),
    Shape("TuneResult", _STUDY | {"swaps": [_SWAP], "tried": int}),
)
