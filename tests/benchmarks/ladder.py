"""How strong the bots are, and how even the starters: `python -m tests.benchmarks.ladder`.

Every figure but the expert's speed is the same on any machine.
"""

import time
from collections import Counter
from itertools import combinations

from tests.starters import STARTERS, arranged, result, starter, starters

GAMES = 10_000
EXPERT_GAMES = 1000


def mirror(deck, bots, games):
    return result(arranged([deck, deck], bots), games)["decks"][0]["win_rate"]


def ladder(slug):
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


def balance():
    aims = {each.id: each.aim for each in STARTERS if each.aim}
    wins = {name: Counter() for name in aims}
    for pair in combinations(aims, 2):
        shares = result(arranged([starter(name) for name in pair]), GAMES)["decks"]
        for name, share in zip(pair, shares, strict=True):
            wins[name].update(share["wins_by"])
    for name, ways in wins.items():
        rate, aimed = ways.total() / (GAMES * (len(aims) - 1)), ways[aims[name]] / ways.total()
        print(f"{name} wins {rate:.1%} against the other five, {aimed:.0%} of them by {aims[name]}")


if __name__ == "__main__":
    balance()
    for slug in ("rave-realm", "battle-hand", "top-raver-hand"):
        ladder(slug)
