"""An ordinary user beside bad neighbours: `python -m tests.benchmarks.neighbours [NAME ...]`.

The user runs alone, beside each neighbour in turn, and beside all of them, on one `up` with one
worker. Their 99th percentile should stay under 500 ms. No neighbour heeds Retry-After.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Event
from uuid import uuid4

from tests.benchmarks.bad_neighbours import NEIGHBOURS, a_deck
from tests.benchmarks.visitors import Visitor
from tests.processes import CHECKOUT, Site

PAUSE = 0.05  # between a connection's requests
LIST = (CHECKOUT / "decks" / "starters" / "mosh-pit.txt").read_text("utf-8")


class OrdinaryUser:
    def __init__(self, port):
        self.visitor = Visitor(port).signed_up()
        self.deck, self.revision = a_deck(self.visitor, LIST), 1
        self.start()

    def start(self):
        self.times, self.matchup_times, self.errors = [], [], Counter()
        self.matchup = None

    def timed(self, send, *arguments, **headers):
        time.sleep(PAUSE)
        began = time.perf_counter()
        status, body = send(*arguments, **headers)
        self.times.append(1000 * (time.perf_counter() - began))
        if 200 <= status < 300:
            return body
        self.errors[status] += 1
        return None

    def one_round(self):
        for page in ("/", "/decks/public/", "/cards/?q=dj", f"/decks/{self.deck}/edit/"):
            self.timed(self.visitor.send, f"GET {page}")
        words = f"{'add' if self.revision % 2 else 'remove'}\tmain\tFern Hollow"
        edit = {"edit": words, "id": uuid4().hex, "revision": self.revision}
        path = f"/decks/{self.deck}/edit/change/"
        self.revision += bool(self.timed(self.visitor.form, path, edit, **{"HX-Request": "true"}))
        self.timed(self.visitor.api, "POST /api/v1/validate/", {"text": LIST})
        self.play()

    def play(self):
        if self.matchup is None:
            asked = {"decks": ["mosh-pit", "bead-bazaar"], "games": 1000, "seed": self.revision}
            if body := self.timed(self.visitor.api, "POST /api/v1/matchups/", asked):
                self.matchup, self.queued_at = json.loads(body)["id"], time.perf_counter()
            return
        body = self.timed(self.visitor.send, f"GET /api/v1/matchups/{self.matchup}/")
        if body and json.loads(body)["status"] == "done":
            self.matchup_times.append(time.perf_counter() - self.queued_at)
            self.matchup = None

    def report(self):
        slow = statistics.quantiles(self.times, n=100, method="inclusive")[-1]
        played = f"at most {max(self.matchup_times):.1f} s" if self.matchup_times else "none done"
        return (
            f"{len(self.times)} requests, median {statistics.median(self.times):.0f} ms, "
            f"99% in {slow:.0f} ms, errors {dict(self.errors) or 'none'}; matchups {played}"
        )


def repeat(send, stop):
    statuses = Counter()
    while not stop.wait(PAUSE):
        statuses[send()[0]] += 1
    return statuses


def peak_megabytes(web, stop):
    peak = 0
    while not stop.wait(0.02):
        peak = max(peak, web.memory_info().rss)
    return peak / 2**20


def run(site, user, names, seconds):
    [web], stop = site.children("serve"), Event()
    with ExitStack() as held, ThreadPoolExecutor(64) as threads:
        senders = {name: held.enter_context(NEIGHBOURS[name](Visitor(site.port))) for name in names}
        try:
            peak = threads.submit(peak_megabytes, web, stop)
            jobs = {n: [threads.submit(repeat, f, stop) for f in senders[n]] for n in names}
            ends = time.monotonic() + seconds
            user.start()
            while time.monotonic() < ends:
                user.one_round()
        finally:
            stop.set()
    print(f"{', '.join(names) or 'alone'}\n  user: {user.report()}")
    print(f"  web process: peak {peak.result():.0f} MB", flush=True)
    for name, each in jobs.items():
        statuses = sum((job.result() for job in each), Counter())
        print(f"  {name} got: {dict(sorted(statuses.items())) or 'no answer'}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(NEIGHBOURS)}; by default all")
    parser.add_argument("--seconds", type=float, default=30, help="for each run")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(NEIGHBOURS):
        parser.error(f"There is no neighbour {min(unknown)}.")
    names = asked.names or list(NEIGHBOURS)
    runs = [[], *([name] for name in names), *([names] if len(names) > 1 else [])]
    limits = {"RAVEBUILDER_PROXIES": "1", "RAVEBUILDER_RATE_LIMITS": "on"}
    with tempfile.TemporaryDirectory() as home, Site(Path(home), workers=1, **limits) as site:
        user = OrdinaryUser(site.port)
        user.one_round()  # which fills the caches
        for each in runs:
            run(site, user, each, asked.seconds)


if __name__ == "__main__":
    main()
