"""What the report's figures cost: `python -m tests.benchmarks.report`.

The same games are played with and without them, in turns. Each side's quickest round counts, since
a busy machine only ever adds time.
"""

import time
from dataclasses import replace

from ravebuilder.engine.build.loader import build_name
from tests.starters import arranged, played, starter

ROUNDS = 9
MOST = 0.2
MATCHUPS = (
    ("forest-family", "mosh-pit"),
    ("house-party",),
    ("short-fuses", "bag-of-tricks"),
    ("car-share",),
    ("all-style", "all-skill"),
)


def speed(matchup, games):
    began = time.process_time()
    matchup.result(played([matchup], 0, games))
    return games / (time.process_time() - began)


def main():
    print(f"Games a second, {build_name()}\n{'':18}{'plain':>8}{'detailed':>10}{'cost':>7}")
    costs = []
    for names in MATCHUPS:
        matchup = arranged([starter(name) for name in names])
        sides = (replace(matchup, detailed=False), matchup)
        rounds = [[speed(side, matchup.games_a_second) for side in sides] for _ in range(ROUNDS)]
        plain, detailed = map(max, zip(*rounds, strict=True))
        costs.append(1 - detailed / plain)
        print(f"{matchup.format.slug:18}{plain:8,.0f}{detailed:10,.0f}{costs[-1]:7.1%}")
    return int(max(costs) > MOST)


if __name__ == "__main__":
    raise SystemExit(main())
