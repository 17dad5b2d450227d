"""Runs in each worker, so that a fault meets it at a known point however busy the machine is."""

import os
import signal
import time
from contextlib import suppress

from decks.matchups import leases, working
from decks.matchups.models import Chunk
from decks.matchups.queue import stages
from tests.faults.traps import KILLS, RAISES, Traps

traps = Traps(os.environ["TRAPS"])
play, available, go_on = working._play, leases._available_chunks, stages.go_on
held = set()


def is_halfway(chunk):
    pairing = chunk.pairing
    if pairing.study.kind == "matchup":
        return 0 <= pairing.games // 2 - chunk.first_game < chunk.games
    return chunk.first_game == 0 and pairing == pairing.study.pairings.filter(stage=2).first()


def hold(chunk):
    """As in a very long game."""
    held.add(chunk.pk)
    try:
        while traps.hold.exists():
            traps.note("held", os.getpid())
            time.sleep(0.1)
            yield
    finally:
        held.discard(chunk.pk)
        traps.note("released", os.getpid())


def available_with_traps(shift):
    """A worker that is held leaves all else to the others, so that each can be caught in turn."""
    if not held or not traps.hold.exists():
        return available(shift)
    Chunk.objects.filter(paused_by=shift).exclude(pk__in=held).update(**leases._FREE)
    return available(shift).filter(pk__in=held)


def play_with_traps(chunk, matchup):
    if matchup.seed == RAISES:
        raise ZeroDivisionError
    if matchup.seed == KILLS:
        os.kill(os.getpid(), signal.SIGKILL)
    if traps.hold.exists() and is_halfway(chunk):
        yield from hold(chunk)
    yield from play(chunk, matchup)


def go_on_with_traps(*arguments):
    with suppress(FileNotFoundError):
        traps.freeze.unlink()
        traps.note("frozen", os.getpid())
        os.kill(os.getpid(), signal.SIGSTOP)
    go_on(*arguments)


working._play, stages.go_on = play_with_traps, go_on_with_traps
leases._available_chunks = available_with_traps
