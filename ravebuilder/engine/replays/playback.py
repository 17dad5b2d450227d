"""Plays one of a matchup's games again, exactly as the matchup counted it."""

import logging
from collections.abc import Callable

from ravebuilder.engine.core.batch import FIRST_BOT_STREAM
from ravebuilder.engine.core.rng import Rng, stream
from ravebuilder.engine.core.state import Bot
from ravebuilder.engine.narration.events import Recording
from ravebuilder.engine.replays.recorder import Recorder, end
from ravebuilder.engine.simulation.matchup import BOTS, Matchup

logger = logging.getLogger(__name__)


def bots_of(matchup: Matchup) -> list[Bot]:
    seats = len(matchup.bots)
    return [BOTS[name](matchup.table, seat, seats) for seat, name in enumerate(matchup.bots)]


def streams_of(matchup: Matchup, game: int) -> list[Rng]:
    return [stream(matchup.seed, game, FIRST_BOT_STREAM + n) for n in range(len(matchup.bots))]


def replay(matchup: Matchup, game: int, keep_going: Callable[[], bool]) -> Recording | None:
    """Record one game. Returns None if `keep_going`, called before each decision, is false."""
    bots, rngs = bots_of(matchup), streams_of(matchup, game)
    recorder = Recorder.from_the_deal(matchup, game)
    state = recorder.state
    while state.result is None:
        if not keep_going():
            return None
        try:
            recorder.apply(bots[state.actor].choose(state, rngs[state.actor]))
        except Exception:  # a matchup counts such a game under `errors`
            logger.exception("Game %d of seed %d raised.", game, matchup.seed)
            end(recorder.recording, "error", "A fault in the engine stopped the game here.")
            return recorder.recording
    return recorder.pause()
