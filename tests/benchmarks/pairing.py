"""What aligning two lists saves a comparison: `python -m tests.benchmarks.pairing`.

One card of a starter is swapped for one of its opponent's, in several seeded ways. The figure is
the variance of one game's difference in wins, to which the games needed are proportional.
"""

import random
from dataclasses import replace
from itertools import islice
from operator import sub
from statistics import fmean, pvariance

from ravebuilder.engine.legality.decklist import Zone, merged
from ravebuilder.engine.simulation.alignment import aligned
from ravebuilder.engine.simulation.matchup import IllegalDecksError
from tests.starters import arranged, played, starter

GAMES = 2000
SWAPS = 8
PAIRS = (
    ("forest-family", "mosh-pit"),
    ("short-fuses", "bag-of-tricks"),
    ("all-style", "all-skill"),
)


def wins(matchup, deck):
    decks = (deck, *matchup.contenders[1:])
    matchup = replace(matchup, contenders=decks, detailed=False, keeps_winners=True)
    return [winner == "0" for winner in played([matchup], 0, GAMES).winners]


def variants(deck, opponent):
    chooser = random.Random(1)
    while True:
        old, new = (
            chooser.choice([e for e in each.format.dealt(each.deck) if e.zone is Zone.MAIN])
            for each in (deck, opponent)
        )
        entries = [replace(e, count=e.count - (e == old)) for e in deck.deck.entries]
        entries = merged([*(e for e in entries if e.count), replace(new, count=1)])
        variant = replace(deck, deck=replace(deck.deck, entries=entries))
        try:
            if old.name != new.name:
                yield arranged([variant, opponent]).contenders[0]
        except IllegalDecksError:
            continue


def main():
    print(f"{'':18}{'other seeds':>12}{'same seeds':>12}{'aligned':>9}")
    for names in PAIRS:
        matchup = arranged([starter(name) for name in names])
        deck, opponent = matchup.contenders
        before, rows = wins(matchup, deck), []
        for variant in islice(variants(deck, opponent), SWAPS):
            after = [wins(matchup, each) for each in (variant, aligned(variant, deck))]
            paired = [pvariance(list(map(sub, each, before))) for each in after]
            rows.append([pvariance(before) + pvariance(after[0]), *paired])
        apart, same, in_place = map(fmean, zip(*rows, strict=True))
        print(f"{matchup.format.slug:18}{apart:12.3f}{same:12.3f}{in_place:9.3f}")


if __name__ == "__main__":
    main()
