"""What a worker does when it is woken."""

import logging
import time
from collections.abc import Callable

from django.utils import timezone

from decks.matchups import leases
from decks.matchups.models import LEASE, Chunk, Study
from decks.matchups.queue.notable_games import record_games
from decks.matchups.queue.wakeups import wake_workers
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally

# The task returns after this long, so that Celery can answer its broker and its signals.
SHIFT_SECONDS = 5

logger = logging.getLogger(__name__)


def work(should_stop: Callable[[], bool] = lambda: False) -> None:
    studies: dict[str, Study] = {}  # cached, so that each study's cards are read only once
    matchups: dict[int, Matchup] = {}
    shift_ends = time.monotonic() + SHIFT_SECONDS
    while not should_stop() and (chunk := leases.claim()) is not None:
        try:
            chunk.pairing.study = studies.setdefault(chunk.pairing.study_id, chunk.pairing.study)
            if chunk.pairing_id not in matchups:
                matchups[chunk.pairing_id] = chunk.pairing.matchup()
            job = _play if chunk.games else _record_replays
            job(chunk, matchups[chunk.pairing_id], should_stop)
        except Exception as error:
            logger.exception("Playing %s of matchup %s failed.", chunk, chunk.pairing.study_id)
            leases.fail(chunk, f"{type(error).__name__} in the worker, whose log has the details.")
        if time.monotonic() > shift_ends:
            wake_workers()
            return


def _play(chunk: Chunk, matchup: Matchup, should_stop: Callable[[], bool]) -> None:
    """The games are played outside any transaction."""
    total = Tally()
    for tally in matchup.play(chunk.first_game, chunk.games):
        total += tally
        if total.games < chunk.games and (should_stop() or not _still_leased(chunk)):
            leases.hand_back(chunk)
            return
    leases.complete(chunk, total, matchup)


def _record_replays(chunk: Chunk, matchup: Matchup, should_stop: Callable[[], bool]) -> None:
    telling = (chunk.pairing.result or {})["telling_games"]
    replays = record_games(matchup, telling, lambda: not should_stop() and _still_leased(chunk))
    if replays is None:
        leases.hand_back(chunk)
    else:
        leases.complete_replays(chunk, replays)


def _still_leased(chunk: Chunk) -> bool:
    left = (chunk.leased_until or timezone.now()) - timezone.now()
    return left > LEASE * 0.8 or leases.renew(chunk)
