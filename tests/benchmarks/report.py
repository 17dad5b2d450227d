"""What the report's figures cost: `python -m tests.benchmarks.report`.

The same games are played with and without them, in turns. Each side's quickest round counts, since
a busy machine only ever adds time.
"""

import time
from dataclasses import replace

from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.simulation.matchup import DEFAULT_GAMES
from ravebuilder.engine.simulation.tally import Tally
from tests.starters import arranged, played, starter

ROUNDS = 7
CHUNKS = 8
MOST = 0.2
MATCHUPS = (
    ("forest-family", "mosh-pit"),
    ("house-party",),
    ("short-fuses", "bag-of-tricks"),
    ("car-share",),
    ("all-style", "all-skill"),
)


def speed(matchup):
    """Of a whole matchup, in the chunks that the queue would make."""
    size = DEFAULT_GAMES // CHUNKS
    began = time.process_time()
    total = sum(
        (played([matchup], first, size) for first in range(0, DEFAULT_GAMES, size)), Tally()
    )
    matchup.result(total)
    return total.games / (time.process_time() - began)


def main():
    print(f"Games a second, {build_name()}\n{'':18}{'plain':>8}{'detailed':>10}{'cost':>7}")
    costs = []
    for names in MATCHUPS:
        matchup = arranged([starter(name) for name in names])
        sides = (replace(matchup, detailed=False), matchup)
        rounds = [[speed(side) for side in sides] for _ in range(ROUNDS)]
        plain, detailed = map(max, zip(*rounds, strict=True))
        costs.append(1 - detailed / plain)
        print(f"{matchup.format.slug:18}{plain:8,.0f}{detailed:10,.0f}{costs[-1]:7.1%}")
    return int(max(costs) > MOST)


if __name__ == "__main__":
    raise SystemExit(main())
