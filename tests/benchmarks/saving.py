"""Twenty clients save decks during a matchup, on SQLite: `python -m tests.benchmarks.saving`.

Each adds a line to its deck's description again and again. They share decks in pairs, so an edit
may meet a newer revision and be made again, as in the editor. Every line must be there at the end.
"""

import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.processes import Site, wait_for

CLIENTS = 20
EDITS = 30


def edit(site, deck, client):
    """The status and the seconds of each save."""
    saves = []
    while (done := sum(status == 200 for status, _ in saves)) < EDITS:
        now = site.request(deck)[1]
        lines = f"{now['description']}\n{client}.{done}"
        began = time.perf_counter()
        status, _ = site.request(deck, {"revision": now["revision"], "description": lines}, "PATCH")
        saves.append((status, time.perf_counter() - began))
        if status not in (200, 409):
            break
    return saves


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        Site(Path(home), RAVEBUILDER_RATE_LIMITS="off") as site,
    ):
        forks = [site.request("/api/v1/decks/mosh-pit/fork/", {}) for _ in range(CLIENTS // 2)]
        decks = [f"/api/v1/decks/{fork['id']}/" for _, fork in forks]
        matchups = [site.queue(1_000_000) for _ in range(4)]
        wait_for(lambda: site.matchup(matchups[0])["played"])
        began = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            each = pool.map(lambda n: edit(site, decks[n // 2], n), range(CLIENTS))
            saves = [save for own in each for save in own]
        seconds = time.perf_counter() - began
        progress = [site.matchup(matchup) for matchup in matchups]
        kept = {line for deck in decks for line in site.request(deck)[1]["description"].split()}
        locked = site.log.read_text().count("locked")
    lost = {f"{client}.{n}" for client in range(CLIENTS) for n in range(EDITS)} - kept
    times = [1000 * each for _, each in saves]
    print(f"Replies in {seconds:.1f} s: {dict(Counter(status for status, _ in saves))}")
    print(f"A save: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"Games played meanwhile: {sum(each['played'] for each in progress):,}")
    print(f'Edits lost: {len(lost)}. "locked" in the log: {locked}')
    still_playing = any(each["status"] == "running" for each in progress)
    return int(bool(lost or locked or not still_playing))


if __name__ == "__main__":
    raise SystemExit(main())
