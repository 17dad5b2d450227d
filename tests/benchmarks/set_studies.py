"""Balance, What if and Build on `up` with two workers: `python -m tests.benchmarks.set_studies`.

With `--large`, it balances the samples repeated to 1,000 cards instead.
"""

import csv
import io
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tests.benchmarks.tuner import done
from tests.processes import CHECKOUT, Site, manage

SAMPLES = CHECKOUT / "cards" / "samples" / "neon-meadow.csv"
LARGE = 1000


def timed(site, **asked):
    began = time.perf_counter()
    result = done(site, site.request("/api/v1/studies/", asked)[1]["id"])
    print(f"{asked['kind']}: {time.perf_counter() - began:.1f} s, {result['games']:,} games")
    return result


def balance(site, slug, seed):
    cards = timed(site, kind="balance", set=slug, seed=seed)["cards"]
    margin = statistics.median(card["interval"][1] - card["effect"] for card in cards)
    flagged = sum(card["flag"] is not None for card in cards)
    print(f"  {len(cards)} cards, {flagged} flagged, a median margin of {100 * margin:.2f} points")
    return [card["effect"] for card in sorted(cards, key=lambda card: card["name"])]


def samples(site):
    effects = [balance(site, "neon-meadow", seed) for seed in (11, 12)]
    print(f"  The two seeds agree at r = {statistics.correlation(*effects):.3f}")
    timed(site, kind="what_if", set="neon-meadow", card="Oakheart Totem", seed=11)
    decks = timed(site, kind="build", sets=["neon-meadow"], seed=11)["decks"]
    saved = site.request("/api/v1/decks/", {"cards": decks[0]["cards"]})[1]["id"]
    again = timed(site, kind="gauntlet", deck=saved, seed=12)["overall"]["win_rate"]
    rates = ", ".join(f"{deck['win_rate']:.1%}" for deck in decks)
    print(f"  The built decks claim {rates}, and the first wins {again:.1%} of a gauntlet")


def large(site):
    headings, *rows = csv.reader(io.StringIO(SAMPLES.read_text("utf-8-sig")))
    path = site.home / "large.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        repeated = enumerate(islice(cycle(rows), LARGE))
        csv.writer(file).writerows([headings, *([f"Card {n}", *row[1:]] for n, row in repeated)])
    manage(site.home, "import_cards", path, "--set", "large")
    balance(site, "large", 11)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        (large if "--large" in sys.argv else samples)(site)
