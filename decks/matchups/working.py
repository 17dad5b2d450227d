"""What a worker does when it is woken: it gives chunks a turn each, outside any transaction."""

import logging
import time
from collections.abc import Callable
from uuid import uuid4

from decks.matchups import leases
from decks.matchups.models import Chunk, Study
from decks.matchups.queue import stages
from decks.matchups.queue.notable_games import record_games
from decks.matchups.queue.time_shares import TURN_SECONDS
from decks.matchups.queue.wakeups import wake_workers
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Playable

# The task returns after this long, unless it has paused work, so that Celery can answer its broker.
SHIFT_SECONDS = 5
# A chunk starts no game after this much CPU time, so that it usually ends within one turn.
PLAYING_SECONDS = 0.6

logger = logging.getLogger(__name__)


def work(should_stop: Callable[[], bool] = lambda: False) -> None:
    shift, ends = Shift(), time.monotonic() + SHIFT_SECONDS
    while not should_stop() and shift.take_turn():
        if time.monotonic() > ends:
            wake_workers()
            if not shift.paused:
                return
            shift.studies.clear()
            ends = time.monotonic() + SHIFT_SECONDS
    if shift.paused:
        leases.hand_back(shift.name)


class Shift:
    """Work that outlasts its turn waits here, in memory and still leased, for its next turn."""

    def __init__(self) -> None:
        self.name = uuid4().hex
        self.paused: dict[int, tuple[Chunk, Steps[None]]] = {}
        self.studies: dict[str, Study] = {}  # so that each one's decks are loaded only once

    def take_turn(self) -> bool:
        """False if there is nothing to do."""
        if self.paused:
            self.paused = {pk: self.paused[pk] for pk in leases.renew(self.name)}
        claimed = leases.claim(self.name)
        if claimed is None:
            return False
        if claimed.paused_by:
            chunk, steps = self.paused.pop(claimed.pk)
            chunk.paid_until = claimed.paid_until
        else:
            chunk, steps = claimed, self._steps(claimed)
        ends = time.monotonic() + TURN_SECONDS
        try:
            for _ in steps:
                if time.monotonic() >= ends:
                    leases.pause(chunk, self.name)
                    self.paused[chunk.pk] = chunk, steps
                    break
        except Exception as error:
            reason = f"{type(error).__name__} in the worker, whose log has the details."
            if leases.fail(chunk, reason):
                logger.exception("Playing %s of matchup %s failed.", chunk, chunk.pairing.study_id)
        return True

    def _steps(self, chunk: Chunk) -> Steps[None]:
        pairing = chunk.pairing
        if pairing.study_id in self.studies:
            pairing.study = self.studies[pairing.study_id]
        else:
            self.studies[pairing.study_id] = pairing.study
            yield from pairing.study.design.reading()
        matchup = pairing.matchup()
        yield from matchup.reading()
        yield from _play(chunk, matchup) if chunk.games else _record_replays(chunk, matchup.at(0))


def _play(chunk: Chunk, matchup: Playable) -> Steps[None]:
    total = Tally()
    for tally in matchup.play(chunk.first_game, chunk.games, PLAYING_SECONDS):
        total += tally
        yield
    yield from count(chunk, total, matchup)


def count(chunk: Chunk, tally: Tally, matchup: Playable) -> Steps[None]:
    """It goes round again if other workers have meanwhile made this chunk the last."""
    while True:
        ends = stages.what_it_ends(chunk, tally)
        conclusion = yield from stages.conclude(chunk, tally, matchup, ends)
        if leases.complete(chunk, tally, conclusion):
            return


def _record_replays(chunk: Chunk, matchup: Matchup) -> Steps[None]:
    replays = yield from record_games(matchup, (chunk.pairing.result or {})["telling_games"])
    leases.complete_replays(chunk, replays)
