"""How strong the bots are, and how even the starters: `python -m tests.benchmarks.ladder`.

Name `balance`, `agreement` or `strength` to run only that, and then formats to run only those.
Every figure but the expert's speed is the same on any machine.
"""

import statistics
import sys
import time
from collections import Counter
from itertools import combinations

from tests.starters import arranged, result, starters

GAMES = 10_000
EXPERT_GAMES = 600


def mirror(deck, bots, games):
    return result(arranged([deck, deck], bots), games)["decks"][0]["win_rate"]


def strength(slug):
    for deck in starters(slug):
        began = time.perf_counter()
        result(arranged([deck, deck], ["expert"]), 50)
        speed = 50 / (time.perf_counter() - began)
        standard = mirror(deck, ["standard", "random"], GAMES)
        print(
            f"{deck.name}: standard beats random {standard:.1%}, "
            f"expert beats standard {mirror(deck, ['expert', 'standard'], EXPERT_GAMES):.1%}, "
            f"{speed:.1f} games a second against itself",
            flush=True,
        )


def agreement(slug):
    """By how much the standard bots' win rate lies outside the experts' 95% interval."""
    gaps = []
    for pair in combinations(starters(slug), 2):
        rate = result(arranged(pair), GAMES)["decks"][0]["win_rate"]
        experts = result(arranged(pair, ["expert"]), EXPERT_GAMES)["decks"][0]
        low, high = experts["interval"]
        gaps.append(100 * max(low - rate, rate - high, 0))
        print(
            f"{pair[0].name} v {pair[1].name}: {rate:.1%}, and {experts['win_rate']:.1%} with "
            f"experts, {gaps[-1]:.1f} points beyond their margin",
            flush=True,
        )
    print(f"{statistics.mean(gaps):.1f} points on average, and {max(gaps):.1f} at most")


def balance(slug):
    decks = starters(slug)
    wins = {deck.name: Counter() for deck in decks}
    for pair in combinations(decks, 2):
        for share in result(arranged(pair), GAMES)["decks"]:
            wins[share["name"]].update(share["wins_by"])
    for name, ways in wins.items():
        rate, [(way, count)] = ways.total() / (GAMES * (len(decks) - 1)), ways.most_common(1)
        print(f"{name} wins {rate:.1%} against the others, {count / ways.total():.0%} by {way}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (balance, agreement, strength)}
    for name in sys.argv[1:2] or parts:
        for slug in sys.argv[2:] or ("rave-realm", "battle-hand", "top-raver-hand"):
            parts[name](slug)
