"""How long `up` and a queued matchup take: `python -m tests.benchmarks.site`."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.processes import Site

ROUNDS = 3
GAMES = 10_000


def main():
    starts, matchups = [], []
    with tempfile.TemporaryDirectory() as home:
        with Site(Path(home)):
            pass  # the first start, which may compile the engine
        for _ in range(ROUNDS):
            began = time.perf_counter()
            with Site(Path(home)) as site:
                starts.append(time.perf_counter() - began)
                site.result(site.queue(1))
                began = time.perf_counter()
                site.result(site.queue(GAMES))
                matchups.append(time.perf_counter() - began)
    timings = {
        "a later start, until the site and a worker are ready": starts,
        f"{GAMES:,} games on two workers, from POST to done": matchups,
    }
    for what, seconds in timings.items():
        print(
            f"{what}: {statistics.median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f})"
        )


if __name__ == "__main__":
    main()
