"""Faults on PostgreSQL and Redis, with prefork workers. The results to match are SQLite's."""

import json
import shutil

import pytest

from tests.faults.machines import Machines
from tests.faults.workload import MATCHUP, TUNING, keep_busy, look_at, results, submit
from tests.processes import CHECKOUT, wait_for

pytestmark = pytest.mark.faults


@pytest.fixture
def machines(tmp_path, postgresql, redis, traps):
    servers = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url}
    with Machines(tmp_path, **servers, **traps.environment) as machines:
        yield machines


@pytest.fixture
def next_release(tmp_path):
    """A copy of the code whose engine plays other games, so that any mixing shows."""
    for package in ("api", "cards", "decks", "ravebuilder"):
        shutil.copytree(CHECKOUT / package, tmp_path / "release" / package)
    matchup = tmp_path / "release/ravebuilder/engine/simulation/matchup.py"
    assert matchup.exists()
    with matchup.open("a") as file:
        file.write(
            "\n_play = Matchup.play\n"
            "Matchup.play = lambda self, first, *more: _play(self, first + 10**5, *more)\n"
        )
    return tmp_path / "release"


def test_starting_at_once_and_then_losing_each_part(
    machines, postgresql, redis, traps, undisturbed
):
    machines.site()
    machines.sweeper()
    spare = machines.sweeper("spare")
    machines.worker()
    machines.wait_until_ready()
    assert sum("Preparing" in machines.log_of(name) for name in machines.started) == 1
    studies, (child, _) = keep_busy(machines, traps, MATCHUP, TUNING)
    child.kill()
    spare.kill()
    redis.stop()
    postgresql.stop()
    assert machines.request("/healthz")[1]["database"] is False
    traps.hold.unlink()
    wait_for(lambda: "The database does not answer" in machines.log_of("worker"))
    postgresql.start()
    redis.start()
    # As text, since the order of keys is that of a report's rows.
    assert json.dumps(results(machines, studies)) == json.dumps(undisturbed(MATCHUP, TUNING))

    # A worker that freezes in a transaction loses its lock.
    traps.freeze.touch()
    studies = submit(machines, MATCHUP)
    (frozen,) = traps.caught("frozen", 1)
    assert results(machines, studies) == undisturbed(MATCHUP)
    frozen.resume()

    # Cancelling frees both workers from games that would never end.
    cancelled, workers = keep_busy(machines, traps, MATCHUP, MATCHUP)
    traps.forget("released")
    for study in cancelled:
        assert machines.request(f"/api/v1/studies/{study}/cancel/", {})[0] == 200
    assert set(traps.caught("released", 2)) == set(workers)
    traps.hold.unlink()
    assert results(machines, studies + submit(machines, MATCHUP)) == undisturbed(MATCHUP) * 2
    assert [look_at(machines, study)["status"] for study in cancelled] == ["cancelled"] * 2


def test_a_rolling_upgrade_never_mixes_two_engines(machines, next_release, traps, undisturbed):
    machines.site()
    machines.sweeper("old sweeper")
    machines.sweeper("new sweeper", code=next_release)
    old = machines.worker("old worker", 1)
    machines.worker("new worker", 1, code=next_release)
    machines.wait_until_ready()
    whole = results(machines, submit(machines, MATCHUP))

    traps.hold.touch()
    (half_done,) = submit(machines, MATCHUP)
    traps.caught("held", 1)
    assert look_at(machines, half_done)["played"]
    old.terminate()
    traps.caught("held", 2)  # the new worker has started it again
    traps.hold.unlink()
    arguments = ["simulate", *MATCHUP["decks"], "--games=800", "--seed=3", "--json"]
    machines.start("simulate", "ravebuilder", *arguments, code=next_release).wait(180)
    expected = json.loads(machines.log_of("simulate"))
    assert expected["decks"] != whole[0]["decks"]
    assert results(machines, [half_done]) == [expected]
    assert whole == undisturbed(MATCHUP)
