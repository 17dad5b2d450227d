"""Plays one of a matchup's games again, exactly as the matchup counted it."""

import logging
from math import inf

from ravebuilder.engine.core.batch import FIRST_BOT_STREAM
from ravebuilder.engine.core.rng import Rng, stream
from ravebuilder.engine.core.state import UNDECIDED, Bot, State
from ravebuilder.engine.narration.events import Recording
from ravebuilder.engine.replays.recorder import Recorder, end
from ravebuilder.engine.simulation.matchup import BOTS, Matchup
from ravebuilder.engine.simulation.steps import Steps, run

logger = logging.getLogger(__name__)


def bots_of(matchup: Matchup) -> list[Bot]:
    seats = len(matchup.bots)
    return [BOTS[name](matchup.table, seat, seats) for seat, name in enumerate(matchup.bots)]


def streams_of(matchup: Matchup, game: int) -> list[Rng]:
    return [stream(matchup.seed, game, FIRST_BOT_STREAM + n) for n in range(len(matchup.bots))]


def thinking(bot: Bot, state: State, rng: Rng) -> Steps[int]:
    while (action := bot.think(state, rng)) == UNDECIDED:
        yield
    return action


def replay(matchup: Matchup, game: int, seconds: float = inf) -> Recording:
    return run(replaying(matchup, game), seconds)


def replaying(matchup: Matchup, game: int) -> Steps[Recording]:
    yield from matchup.reading()
    bots, rngs = bots_of(matchup), streams_of(matchup, game)
    recorder = Recorder.from_the_deal(matchup, game)
    state = recorder.state
    while state.result is None:
        yield
        try:
            recorder.apply((yield from thinking(bots[state.actor], state, rngs[state.actor])))
        except Exception:  # a matchup counts such a game under `errors`
            logger.exception("Game %d of seed %d raised.", game, matchup.seed)
            end(recorder.recording, "error", "A fault in the engine stopped the game here.")
            return recorder.recording
    return recorder.pause()
