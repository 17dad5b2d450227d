"""Both builds of the engine, side by side: `python -m tests.benchmarks.engine`.

Every pair of Rave Realm starters is played on one core. The builds take turns, so that a busy
moment on the machine slows both.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from itertools import combinations

from tests.processes import CHECKOUT

ROUNDS = 3
SHARED_GAMES = 60  # a pair, by both builds, whose results are compared
GAMES = {"compiled": 2000, "interpreted": SHARED_GAMES}


def measure(games):
    from tests.starters import arranged, played, result, starters

    matchups = [arranged(pair) for pair in combinations(starters("rave-realm"), 2)]
    results = [result(each, SHARED_GAMES) for each in matchups]
    started = time.perf_counter()
    total = played(matchups, 0, games)
    seconds = time.perf_counter() - started
    return {"games": total.games / seconds, "choices": total.choices / seconds, "results": results}


def run(build):
    output = subprocess.check_output(
        [sys.executable, "-m", __spec__.name, str(GAMES[build])],
        env=os.environ | {"RAVEBUILDER_ENGINE": build},
        cwd=CHECKOUT,
    )
    return json.loads(output)


def main():
    rounds = [{build: run(build) for build in GAMES} for _ in range(ROUNDS)]
    medians = {}
    for build in GAMES:
        rates = sorted(each[build]["games"] for each in rounds)
        medians[build] = statistics.median(rates)
        choices = statistics.median(each[build]["choices"] for each in rounds)
        print(
            f"{build}: {medians[build]:,.0f} games a second ({rates[0]:,.0f} to {rates[-1]:,.0f}), "
            f"{choices:,.0f} decisions a second"
        )
    same = all(each["compiled"]["results"] == each["interpreted"]["results"] for each in rounds)
    print(f"compiled is {medians['compiled'] / medians['interpreted']:.1f} times as fast")
    print("results are identical" if same else "RESULTS DIFFER")
    return 0 if same else 1


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(measure(int(sys.argv[1]))))
    else:
        sys.exit(main())
