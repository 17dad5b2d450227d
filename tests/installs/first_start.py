"""`python -m tests.installs.first_start`: `up` works while it compiles, and then changes over.

It needs an empty build cache (XDG_CACHE_HOME), and leaves the build there.
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from ravebuilder.engine.build.cache import finished_build
from ravebuilder.engine.build.loader import SETTING
from tests.processes import Site, is_running, wait_for

GAMES = 40


def builds_of(workers):
    return [worker.environ()[SETTING] for worker in workers]


def cpu_seconds(site):
    processes = [psutil.Process(site.process.pid), *site.children()]
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def check(site):
    [server], old_workers = site.children("serve"), site.children("worker")
    assert builds_of(old_workers) == ["interpreted"]
    interpreted = site.result(site.queue(GAMES))
    assert (interpreted["games"], interpreted["errors"]) == (GAMES, 0), interpreted
    assert site.request("/healthz")[1]["engine"] == "interpreted"

    def has_changed_over():
        log = site.log.read_text()
        assert "The engine runs interpreted" not in log, "The compile failed."
        assert site.request("/healthz")[0] == 200
        return "The engine is compiled" in log

    wait_for(has_changed_over, 900, every=1)
    assert builds_of(site.children("worker")) == ["compiled"]
    assert not any(map(is_running, old_workers))
    assert is_running(server)
    assert site.result(site.queue(GAMES)) == interpreted
    assert site.request("/decks/mosh-pit/")[0] == 200
    assert "Traceback" not in site.log.read_text()


def main():
    if finished_build():
        sys.exit("The engine is already built. Set XDG_CACHE_HOME to an empty folder.")
    with tempfile.TemporaryDirectory() as home:
        site = Site(Path(home), workers=1, **{SETTING: ""})
        began = time.monotonic()
        try:
            with site:
                assert site.request("/")[0] == 200
                seconds = time.monotonic() - began
                print(f"The first page took {seconds:.1f} s, and {cpu_seconds(site):.1f} s of CPU.")
                check(site)
                print(f"The workers had changed over after {time.monotonic() - began:.0f} s.")
        finally:
            print(site.log.read_text())


if __name__ == "__main__":
    main()
