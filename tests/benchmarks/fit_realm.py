"""Fits Rave Realm's weights by self-play: `python -m tests.benchmarks.fit_realm [SHEET…]`.

In each round every weight is moved up or down at random, and that bot plays its opposite from both
seats. The weights then move a little towards the winner (SPSA). Most rounds are between starters,
and every fourth between decks drawn from the sheets. It rewrites `weights.toml`.
"""

import argparse
import random
import re
import tomllib
from dataclasses import replace
from itertools import combinations_with_replacement
from pathlib import Path

from tests.starters import arranged, starters

# isort: split
from cards.models import CardSet
from cards.sheets.importer import Sheet
from ravebuilder.engine.core.batch import Run
from ravebuilder.engine.realm import fitted_weights, setup
from ravebuilder.engine.realm.bots.standard import StandardBot
from ravebuilder.engine.realm.bots.weights import Weights
from ravebuilder.engine.realm.cards import Slot

GAMES = 24  # from each seat, in a round
RATE = 0.2  # nudges that a weight moves if one bot wins every game
DRAWN_TABLES = 150
# No other may fall below 0, where it could make a useless play look good.
SIGNED = re.compile(r".*_(aim|c|venues)|defend|refill_soon")
STARTERS = starters("rave-realm")


def simulated_cards(path):
    card_set = CardSet(pk="fitted", name="Fitted", visibility="public")
    cards = [each.printed for each in Sheet(path.read_bytes(), card_set).plan().cards]
    unread = setup.unread_among(cards)
    return [card for card in cards if not card.blanks and not unread(card)]


def drawn_deck(pool, dice):
    """A starter's shape and Venues, with the pool's cards at their total cost in any colour."""
    deck, entries = dice.choice(STARTERS).deck, []
    for entry in deck.entries:
        slot = entry.card.type.slot
        if slot is not Slot.VENUE and (cards := [c for c in pool if c.type.slot is slot]):
            card = dice.choice(cards)
            card = replace(card, cost=card.total_cost, icons=())
            entry = replace(entry, name=card.name, card=card)
        entries.append(entry)
    return replace(deck, entries=tuple(entries))


def drawn_tables(paths, count, dice):
    pools = [simulated_cards(path) for path in paths]
    decks = (drawn_deck(dice.choice(pools), dice) for _ in range(2 * count * bool(pools)))
    return [setup.table(pair) for pair in zip(decks, decks, strict=True)]


def starter_tables():
    return [arranged(pair).table for pair in combinations_with_replacement(STARTERS, 2)]


def lead(table, one, other, seed, games):
    """The share of the games by which the first weights beat the second."""
    wins, decks = 0, table.decks()
    for seat, pair in enumerate([(one, other), (other, one)]):
        bots = [StandardBot(place, decks, weights) for place, weights in enumerate(pair)]
        winners = Run(table, bots, seed, 0, games).play(float("inf")).winners
        wins += winners.count(seat) - winners.count(1 - seat)
    return wins / (2 * games)


def rounded(numbers):
    return {name: round(number) for name, number in numbers.items()}


def fit(numbers, kinds, rounds, dice):
    """The mean of the last half of the way."""
    nudges = {name: max(abs(number) / 4, 6) for name, number in numbers.items()}
    numbers, total = dict(numbers), dict.fromkeys(numbers, 0.0)
    for number in range(rounds):
        moves = {name: dice.choice((-nudge, nudge)) for name, nudge in nudges.items()}
        up, down = (
            Weights(rounded({name: numbers[name] + way * move for name, move in moves.items()}))
            for way in (1, -1)
        )
        table = dice.choice(kinds[0] if number % 4 else kinds[-1])
        gain = lead(table, up, down, dice.getrandbits(40), GAMES)
        for name, move in moves.items():
            moved = numbers[name] + RATE * gain * move
            numbers[name] = moved if SIGNED.fullmatch(name) else max(moved, 0)
            total[name] += numbers[name] * (number >= rounds // 2)
    return rounded({name: each / (rounds - rounds // 2) for name, each in total.items()})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    dice, text = random.Random(asked.seed), fitted_weights.FILE.read_text("utf-8")
    kinds = {"starters": starter_tables()}
    if asked.sheets:
        kinds["drawn decks"] = drawn_tables(asked.sheets, DRAWN_TABLES, dice)
    fitted = fit(tomllib.loads(text), list(kinds.values()), asked.rounds, dice)
    text = re.sub(r"(?m)^(\w+) = -?\d+", lambda line: f"{line[1]} = {fitted[line[1]]}", text)
    fitted_weights.FILE.write_text(text, "utf-8")
    for name, tables in kinds.items():
        games = 10_000 // len(tables)
        leads = [lead(each, Weights(fitted), fitted_weights.WEIGHTS, 0, games) for each in tables]
        print(
            f"With {name}, the new weights beat the old in {0.5 + sum(leads) / len(leads) / 2:.1%}"
        )


if __name__ == "__main__":
    main()
