"""Plays a pairing's notable games again, to store them as replays."""

import time
from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Any

from ravebuilder.engine.narration.events import packed
from ravebuilder.engine.replays.playback import replay
from ravebuilder.engine.simulation.matchup import Matchup

ASKING_SECONDS = 0.05  # between two calls of `keep_going`, which may well write to the database


def record_games(
    matchup: Matchup,
    telling: Sequence[Mapping[str, Any]],
    keep_going: Callable[[], bool],
) -> list[dict[str, Any]] | None:
    """The fields of a replay for each game that `telling` names. None if `keep_going` says no."""
    asked_at = -inf

    def still_wanted() -> bool:
        nonlocal asked_at
        if time.monotonic() - asked_at < ASKING_SECONDS:
            return True
        asked_at = time.monotonic()
        return keep_going()

    reasons: dict[int, list[str]] = {}
    for each in telling:
        reasons.setdefault(each["game"], []).append(each["why"])
    rows = []
    for game, whys in reasons.items():
        recording = replay(matchup, game, still_wanted)
        if recording is None:
            return None
        why, outcome = "; ".join(whys), recording["result"]["says"]
        rows.append({"game": game, "why": why, "outcome": outcome, "recording": packed(recording)})
    return rows
