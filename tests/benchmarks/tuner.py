"""Whether the tuner finds a useless card, and how soon: `python -m tests.benchmarks.tuner`.

Also how long a small matchup waits behind somebody else's large one.
"""

import json
import tempfile
import time
from pathlib import Path

from tests.processes import Site, manage, wait_for

STARTERS = [
    "forest-family",
    "bead-bazaar",
    "mosh-pit",
    "all-hands",
    "midnight-traders",
    "smoke-and-lasers",
]
DUDS = """Name,Type,Cost,Vibe,Stamina,Crew
Wet Sock,Party Favor,3,,,
Sleeper,Being,6,0,1,0
Brick,Gear,1,,,
"""
PLACES = (("Wet Sock", "Drops"), ("Sleeper", "Beings"), ("Brick", "Gear"))


def done(site, study):
    path = f"/api/v1/studies/{study}/"
    wait_for(lambda: site.request(path)[1]["status"] == "done", 600, every=0.3)
    return site.request(path)[1]["result"]


def tune(site, starter, dud, section):
    """The dud replaces the first card under that heading."""
    text = site.request(f"/api/v1/decks/{starter}/export/")[1].decode()
    lines = text.splitlines()
    place = lines.index(f"{section}:") + 1
    lost, lines[place] = lines[place], dud
    deck = site.request(
        "/api/v1/decks/", {"text": "\n".join(lines), "sets": ["neon-meadow", "duds"]}
    )
    began = time.perf_counter()
    study = site.request("/api/v1/studies/", {"kind": "tune", "deck": deck[1]["id"], "seed": 1})
    result = done(site, study[1]["id"])
    swaps = [f"{s['out']} > {s['in']} {100 * s['difference']:+.1f}" for s in result["swaps"]]
    took = time.perf_counter() - began
    print(f"{starter}, {dud} for {lost}: {took:.0f} s, {result['games']:,} games")
    print(f"  {json.dumps(swaps, ensure_ascii=False)}", flush=True)


def behind_a_million(site):
    large = site.queue(1_000_000)
    site.token = manage(site.home, "issue_token", "other", "--create-user").stdout
    for _ in range(7):
        began = time.perf_counter()
        small = site.queue(1000)
        wait_for(lambda small=small: site.matchup(small)["status"] == "done", every=0.05)
        print(f"1,000 games behind {large}'s million: {time.perf_counter() - began:.2f} s")
        time.sleep(0.4)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        (site.home / "duds.csv").write_text(DUDS)
        manage(site.home, "import_cards", site.home / "duds.csv", "--set", "duds")
        for number, starter in enumerate(STARTERS):
            tune(site, starter, *PLACES[number % 3])
        behind_a_million(site)
