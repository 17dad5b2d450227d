"""A game as plain data, which needs no rules to be read: events, and the cards that they show.

An event has `says` (its lines of the log) and `changes` (to the board, which starts empty).
It may have a `title`, where a turn or a round begins, and the `seat` that it is about.
"""

import json
import zlib
from typing import Any

from ravebuilder.engine.refusal import RefusalError

FORMAT = 1

Board = dict[str, Any]
Event = dict[str, Any]
Recording = dict[str, Any]


def changes(before: Board, after: Board) -> Board:
    """The keys that differ between two boards. Under `players`, each seat's keys that differ."""
    changed = {k: v for k, v in after.items() if k != "players" and before.get(k) != v}
    seats = {}
    for seat, now in enumerate(after["players"]):
        was = before["players"][seat] if before else {}
        if was != now:
            gone = dict.fromkeys(key for key in was if key not in now)
            seats[str(seat)] = gone | {k: v for k, v in now.items() if was.get(k) != v}
    return changed | {"players": seats} if seats else changed


def board_after(events: list[Event]) -> Board:
    board: Board = {}
    players: dict[str, Board] = {}
    for event in events:
        board |= event["changes"]
        for seat, changed in event["changes"].get("players", {}).items():
            players.setdefault(seat, {}).update(changed)
    return board | {"players": list(players.values())}


def packed(recording: Recording) -> bytes:
    return zlib.compress(
        json.dumps(recording, separators=(",", ":"), check_circular=False).encode(), 3
    )


def unpacked(data: bytes | memoryview) -> Recording:
    recording: Recording = json.loads(zlib.decompress(data))
    if recording["format"] > FORMAT:
        raise RefusalError("A later release of RaveBuilder recorded this game.", "replay_format")
    return recording
