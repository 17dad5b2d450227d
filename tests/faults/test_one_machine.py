"""Faults under `up`, on SQLite."""

import sqlite3
import time
from contextlib import closing, suppress

import psutil
import pytest

from tests.faults.traps import KILLS, RAISES
from tests.faults.workload import (
    EACH_FORMAT,
    MATCHUP,
    TUNING,
    ending,
    keep_busy,
    look_at,
    results,
    submit,
)
from tests.processes import is_running, wait_for

pytestmark = pytest.mark.faults


def database_of(site):
    return closing(sqlite3.connect(site.home / "ravebuilder.sqlite3", 60, isolation_level=None))


def kill(*processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_a_frozen_worker_and_then_a_chunk_that_always_crashes(up, traps, undisturbed):
    with up() as site:
        # A worker that is frozen past its lease counts for nothing.
        studies, (frozen, other) = keep_busy(site, traps, MATCHUP, MATCHUP)
        with database_of(site) as database:  # so that it is not frozen with SQLite's one lock
            database.execute("BEGIN IMMEDIATE")
            frozen.suspend()
            wait_for(lambda: frozen.status() == psutil.STATUS_STOPPED)
        traps.hold.unlink()
        assert results(site, studies) == undisturbed(MATCHUP) * 2
        frozen.resume()
        wait_for(lambda: frozen.pid in traps.noted("released"))
        later, workers = keep_busy(site, traps, MATCHUP, MATCHUP)
        assert set(workers) == {frozen, other}
        traps.hold.unlink()
        assert results(site, studies + later) == undisturbed(MATCHUP) * 4

        # A chunk that always crashes fails its matchup and no other.
        killer, raiser = submit(site, *(MATCHUP | {"seed": seed} for seed in (KILLS, RAISES)))
        assert results(site, submit(site, MATCHUP)) == undisturbed(MATCHUP)
        assert "ZeroDivisionError" in ending(site, raiser)["error"]

        def has_failed():
            """Without sitting out each of five leases."""
            with database_of(site) as database:
                database.execute(
                    "UPDATE matchups_chunk SET leased_until = '2000-01-01' WHERE leased_until"
                )
            return look_at(site, killer)["status"] == "failed"

        wait_for(has_failed, 180, every=2)
        assert "the worker stopped answering" in ending(site, killer)["error"]


def test_stopping_and_then_killing_each_part_and_all_of_up(up, traps, undisturbed):
    # Neither a stop nor a second worker changes any format's result.
    with up() as site:
        studies, _ = keep_busy(site, traps, *EACH_FORMAT)
    with database_of(site) as database:
        spent = "SELECT count(*) FROM matchups_chunk WHERE failures OR leased_until"
        assert database.execute(spent).fetchone() == (0,)
    traps.hold.unlink()
    with up() as site:
        assert results(site, studies) == undisturbed(*EACH_FORMAT)

        studies, workers = keep_busy(site, traps, MATCHUP, TUNING)
        kill(*workers, *site.children("sweep"))
        traps.caught("held", 4)  # new workers have the same chunks, which a new sweeper freed
        kill(site.process, *site.children())
    traps.hold.unlink()
    with up(workers=1) as site:
        assert results(site, studies) == undisturbed(MATCHUP, TUNING)


def test_redis_may_restart_empty_freeze_or_be_away(up, traps, redis, undisturbed):
    def submitted_promptly():
        began = time.monotonic()
        studies = submit(site, MATCHUP)
        print(f"Accepted in {(seconds := time.monotonic() - began):.2f} s.")
        assert seconds < 15
        return studies

    with up(REDIS_URL=redis.url) as site:
        studies, workers = keep_busy(site, traps, MATCHUP, MATCHUP)
        redis.stop()
        redis.start()
        traps.hold.unlink()
        assert results(site, studies) == undisturbed(MATCHUP) * 2
        redis.process.suspend()
        studies = submitted_promptly()
        redis.process.resume()
        assert results(site, studies) == undisturbed(MATCHUP)
        redis.stop()
        studies = submitted_promptly()
        redis.start()
        assert results(site, studies) == undisturbed(MATCHUP)
        assert set(site.children("worker")) == set(workers)
        assert not (site.home / "broker.sqlite3").exists()

        # Nothing outlives a killed `up`: not the server's own child, nor a worker stuck on Redis.
        redis.process.suspend()
        children = site.children()
        kill(site.process, *site.children("serve"))
        try:
            wait_for(lambda: not any(map(is_running, children)))
        finally:
            kill(*children)
        assert site.request("/livez")[0] == 0
