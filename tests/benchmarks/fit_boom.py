"""Fits Battle Mode's `weights.toml` by self-play: `python -m tests.benchmarks.fit_boom SHEET…`.

The method is SPSA. Each step moves every weight up or down at random, plays that bot against the
one with the opposite moves, and shifts the weights toward the winner. The games are between the
starter hands, and between hands drawn from the sample set and from each sheet.
"""

import argparse
import random
import re
from itertools import combinations_with_replacement
from math import inf
from pathlib import Path

from tests.starters import starters

# isort: split
import cards.samples
from cards.models import CardSet
from cards.sheets.importer import Sheet
from ravebuilder.engine.boom.bots.battle import BattleBot
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.setup import WEIGHT_TABLES, WEIGHTS_FILE
from ravebuilder.engine.core.batch import Run
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone

FORMAT = FORMATS["battle-hand"]
SAMPLES = Path(cards.samples.__file__).with_name("bass-bunker.csv")
HAND = 16
SHORT = {"round_limit": 60}  # or the few games that stall would take most of the time
PAIRINGS = 500  # from each sheet
STARTER_SHARE = 0.2  # of the steps
FIRST_RATE, LAST_RATE = 0.03, 0.004  # the share of a move that one more win keeps


def drawn_hands(printed, chance):
    """Two hands with no card in common, and up to four Specials each."""
    specials = chance.sample([card for card in printed if card.is_special], k=8)
    others = [card for card in printed if card.has_stats and not card.is_special]
    chance.shuffle(others)
    for half in (0, 1):
        kept = specials[half::2][: chance.randint(0, 4)]
        hand = (others[half::2] * HAND)[: HAND - len(kept)] + kept
        zones = [Zone.BATTLE] * 4 + [Zone.MAIN] * (HAND - 4)
        entries = (Entry(card.name, 1, zone, card) for card, zone in zip(hand, zones, strict=True))
        yield Decklist(tuple(entries), house_rules=SHORT)


def lead(table, one, other, seed, games):
    """The first weights' wins less the second's, when each plays both hands in the same games."""
    bots = [BattleBot(Weights(each), table.odds) for each in (one, other)]
    first, second = (
        Run(table, seated, seed, 0, games).play(inf).winners for seated in (bots, bots[::-1])
    )
    return first.count(0) - first.count(1) + second.count(1) - second.count(0)


def close_pairings(path, chance):
    """Where the deal alone decides the game, there is nothing to learn."""
    card_set = CardSet(pk="measured", name="Measured", visibility="public")
    printed = [each.printed for each in Sheet(path.read_bytes(), card_set).plan().cards]
    for _ in range(PAIRINGS):
        table = FORMAT.table(list(drawn_hands(printed, chance)))
        winners = Run(table, [table.standard_bot(0)] * 2, 0, 0, 20).play(inf).winners
        if 2 <= winners.count(0) <= 18:
            yield table


def moved(weights, moves, by):
    values = {name: weights[name] + by * move for name, move in moves.items()}
    return values | {name: min(max(values[name], 0), 1000) for name in WEIGHT_TABLES["chances"]}


def rounded(weights):
    return {name: round(value) for name, value in weights.items()}


def fit(weights, own, drawn, steps, chance):
    sizes = {name: max(abs(value) / 4, 50) for name, value in weights.items()}
    sizes |= {
        name: 20 + min(weights[name], 1000 - weights[name]) / 4 for name in WEIGHT_TABLES["chances"]
    }
    for step in range(steps):
        table = chance.choice(own if chance.random() < STARTER_SHARE else drawn)
        moves = {name: chance.choice((-size, size)) for name, size in sizes.items()}
        up, down = (rounded(moved(weights, moves, by)) for by in (1, -1))
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (step / steps)
        weights = moved(weights, moves, rate * lead(table, up, down, chance.getrandbits(32), 2) / 2)
    return rounded(weights)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", type=Path, help="each with eight or more Specials")
    parser.add_argument("--steps", type=int, default=100_000, help="of four games each")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    hands = [each.deck for each in starters(FORMAT.slug)]
    own = [FORMAT.table(pair) for pair in combinations_with_replacement(hands, 2)]
    drawn = [each for path in (SAMPLES, *options.sheets) for each in close_pairings(path, chance)]
    before = WEIGHT_TABLES["merits"] | WEIGHT_TABLES["chances"]
    after = fit(before, own, drawn, options.steps, chance)
    text = WEIGHTS_FILE.read_text(encoding="utf-8")
    text = re.sub(r"(?m)^(\w+) = -?\d+", lambda line: f"{line[1]} = {after[line[1]]}", text)
    WEIGHTS_FILE.write_text(text, encoding="utf-8")
    ahead = sum(lead(table, after, before, options.seed, 20) for table in drawn) / (40 * len(drawn))
    print(f"In {len(drawn)} drawn pairings, the new weights win {(1 + ahead) / 2:.1%}.")


if __name__ == "__main__":
    main()
