"""Matchups through real Celery worker processes, on both brokers."""

import subprocess

import psutil
import pytest

from ravebuilder.engine.build.loader import build_name
from tests.processes import Site, free_port, program, wait_for
from tests.ravebuilder.engine.setups import SETUPS

# Enough to be caught in the middle of.
MANY = 20_000 if build_name() == "compiled" else 1200


def test_the_embedded_broker_gives_the_result_that_simulate_does(site):
    assert site.result(site.queue(900, seed=5)) == site.simulated(900, seed=5)


def test_no_formats_result_depends_on_the_number_of_workers(site, tmp_path):
    def results(running):
        queued = [running.queue(250, decks=s.decks, house_rules=s.house_rules) for s in SETUPS]
        return [running.result(matchup) for matchup in queued]

    with Site(tmp_path, workers=1) as alone:
        by_one = results(alone)
    assert [result["games"] for result in by_one] == [250] * len(SETUPS)
    assert results(site) == by_one


def test_stopping_mid_matchup_loses_nothing(tmp_path):
    with Site(tmp_path) as site:
        matchup = site.queue(MANY)
        wait_for(lambda: site.matchup(matchup)["played"])
    with Site(tmp_path) as site:
        assert site.result(matchup) == site.simulated(MANY)


def test_a_killed_workers_chunk_is_played_again_and_counted_once(tmp_path):
    with Site(tmp_path) as site:
        matchup = site.queue(MANY)
        wait_for(lambda: site.matchup(matchup)["played"])
        for worker in site.children("worker"):
            worker.kill()
        expected = site.simulated(MANY)
        assert site.result(matchup) == expected


@pytest.fixture
def redis(tmp_path):
    server, port, started = program("redis-server", "valkey-server"), free_port(), []

    def start():
        options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", tmp_path]
        started.append(psutil.Popen([server, *options], stdout=subprocess.DEVNULL))
        wait_for(started[-1].net_connections)
        return started[-1]

    yield f"redis://127.0.0.1:{port}/0", start
    for process in started:
        if process.poll() is None:
            process.kill()
            process.wait()


def test_redis_carries_the_work_and_may_go_away(tmp_path, redis):
    url, start = redis
    server = start()
    with Site(tmp_path, REDIS_URL=url) as site:
        expected = site.simulated(300)
        assert site.result(site.queue(300)) == expected
        assert not (tmp_path / "broker.sqlite3").exists()
        server.suspend()
        while_frozen = site.queue(300)
        server.kill()
        server.wait()
        while_down = site.queue(300)
        assert site.matchup(while_down)["status"] == "queued"
        start()
        assert site.result(while_frozen) == site.result(while_down) == expected
