"""Plays a pairing's notable games again, to store them as replays."""

from collections.abc import Mapping, Sequence
from typing import Any

from ravebuilder.engine.narration.events import packed
from ravebuilder.engine.replays.playback import replaying
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.steps import Steps


def record_games(
    matchup: Matchup, telling: Sequence[Mapping[str, Any]]
) -> Steps[list[dict[str, Any]]]:
    """The fields of a replay for each game that `telling` names."""
    reasons: dict[int, list[str]] = {}
    for each in telling:
        reasons.setdefault(each["game"], []).append(each["why"])
    rows = []
    for game, whys in reasons.items():
        recording = yield from replaying(matchup, game)
        why, outcome = "; ".join(whys), recording["result"]["says"]
        rows.append({"game": game, "why": why, "outcome": outcome, "recording": packed(recording)})
    return rows
