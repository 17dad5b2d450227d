"""How long `up` and queued matchups take: `python -m tests.benchmarks.site`."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.processes import Site, wait_for
from tests.starters import arranged, played, starter

ROUNDS = 3
DECKS = ("mosh-pit", "bead-bazaar")


def seconds(job, *arguments):
    began = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - began


def through_the_queue(site, games):
    """Polling as a page does, since the site shares the workers' cores."""
    matchup = site.queue(games, decks=DECKS)
    wait_for(lambda: site.matchup(matchup)["status"] == "done", every=0.05 if games < 1e5 else 0.3)


def second_opinion(site):
    latest = site.request("/api/v1/matchups/")[1]["results"][0]["id"]
    opinion = site.request(f"/api/v1/matchups/{latest}/second-opinion/", {})[1]["id"]
    wait_for(lambda: site.matchup(opinion)["status"] == "done", every=0.3)


def one_round(home, matchup):
    began = time.perf_counter()
    with Site(home) as site:
        start = time.perf_counter() - began
        through_the_queue(site, 1000)
        small = seconds(through_the_queue, site, 10_000)
        opinion = seconds(second_opinion, site)
        before = seconds(played, [matchup], 0, 30_000)
        large = seconds(through_the_queue, site, 200_000)
        one_core = 60_000 / (before + seconds(played, [matchup], 30_000, 30_000))
    return {
        "a later start, until the site and a worker are ready (s)": start,
        "10,000 games on two workers, from POST to done (s)": small,
        "a second opinion on those (s)": opinion,
        "200,000 games on two workers (times the rate on one core)": 200_000 / large / one_core,
    }


def main():
    matchup = arranged([starter(name) for name in DECKS])
    with tempfile.TemporaryDirectory() as home:
        with Site(Path(home)):
            pass  # the first start prepares the data folder
        rounds = [one_round(Path(home), matchup) for _ in range(ROUNDS)]
    for what in rounds[0]:
        figures = sorted(each[what] for each in rounds)
        print(f"{what}: {statistics.median(figures):.2f} ({figures[0]:.2f} to {figures[-1]:.2f})")


if __name__ == "__main__":
    main()
