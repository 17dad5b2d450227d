"""Runs in each worker, so that a fault meets it at a known point however busy the machine is."""

import os
import signal
import time
from contextlib import suppress
from types import SimpleNamespace

from decks.matchups import leases, working
from ravebuilder.engine.simulation.tally import Tally
from tests.faults.traps import KILLS, RAISES, Traps

traps = Traps(os.environ["TRAPS"])
play, go_on = working._play, leases.go_on


def is_halfway(chunk):
    pairing = chunk.pairing
    if pairing.study.kind == "matchup":
        return 0 <= pairing.games // 2 - chunk.first_game < chunk.games
    return chunk.first_game == 0 and pairing == pairing.study.pairings.filter(stage=2).first()


def play_with_traps(chunk, matchup, should_stop):
    def batches(first, count):
        while is_held and traps.hold.exists():
            traps.note("held", os.getpid())
            time.sleep(0.1)
            yield Tally()  # as in a very long game
        yield from matchup.play(first, count)

    if matchup.seed == RAISES:
        raise ZeroDivisionError
    if matchup.seed == KILLS:
        os.kill(os.getpid(), signal.SIGKILL)
    is_held = is_halfway(chunk)
    play(chunk, SimpleNamespace(play=batches, result=matchup.result), should_stop)


def go_on_with_traps(study):
    with suppress(FileNotFoundError):
        traps.freeze.unlink()
        traps.note("frozen", os.getpid())
        os.kill(os.getpid(), signal.SIGSTOP)
    go_on(study)


working._play, leases.go_on = play_with_traps, go_on_with_traps
