"""How much of any sheet's text reads, and how fast: `python -m tests.benchmarks.reading SHEET…`.

With `--unread` it lists what does not read, and with `--sample N` that many readings to check.
"""

import argparse
import random
import statistics
import time
from dataclasses import replace
from pathlib import Path

from tests.starters import arranged, starter

# isort: split
from cards.models import CardSet
from cards.sheets.importer import Sheet
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.formats import GAME as RAVE_REALM
from ravebuilder.engine.realm.text.passages import MOST_SENTENCES

LONGEST = 2000
HARD = (
    "Draw a card.\n",
    "When this enters, if you control a DJ, you may stun target Being with Vibe 2 or less.\n",
    "Rush, ",
    "return a ",
    "(Draw a card) ",
    "Deal 1 fatigue to target Being and " * 11 + "draw a card.\n",
    'Your Beings have "Tap: Draw a card."\n',
    "Destroy target Being, Gear, Quest or Venue with Rush, Stomp or Evade you control. ",
)


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def report(path, options):
    card_set = CardSet(pk="measured", name="Measured", visibility="public")
    cards = [each.printed for each in Sheet(path.read_bytes(), card_set).plan().cards]
    game, texts = card_set.rules, [card for card in cards if card.rules_text]
    unread = game.unread_among(cards)
    read = [card for card in texts if not unread(card)]
    unseen = [replace(card, text=card.text + " ") for card in texts]  # which no cache holds
    each = milliseconds(lambda: [unread(card) for card in unseen]) / len(texts)
    print(f"{path.name}: {len(read)} of {len(texts)} ({len(read) / len(texts):.0%}), {each:.1f} ms")
    for card in texts if options.unread else ():
        for passage in unread(card):
            print(f"  {card.name}: {passage.text} {passage.hint}")
    for card in random.Random(1).sample(read, min(options.sample, len(read))):
        meanings = " ".join(passage.meaning for passage in game.explain(card, cards))
        print(f"  {' '.join(card.rules_text.split())}\n    > {meanings}")


def longest(words):
    """As much as a card holds, short of the number of sentences that is refused at once."""
    return (words * (MOST_SENTENCES if words[-1] == "\n" or words == "Rush, " else LONGEST))[
        :LONGEST
    ]


def worst():
    unread = RAVE_REALM.unread_among([])
    kinds = (CardType.BEING, CardType.INSTANT)
    cards = [RealmCard("Long", k, text=longest(each)) for each in HARD for k in kinds]
    return max((milliseconds(lambda card=card: unread(card)), card.text[:40]) for card in cards)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("sheets", nargs="*", type=Path)
    parser.add_argument("--unread", action="store_true")
    parser.add_argument("--sample", type=int, default=0)
    options = parser.parse_args()
    for sheet in options.sheets:
        report(sheet, options)
    decks = [starter("mosh-pit"), starter("bead-bazaar")]
    tables = [milliseconds(lambda: arranged(decks).table) for _ in range(200)]
    print(f"a matchup of cards already read: {statistics.median(tables):.1f} ms")
    print("the worst {} characters: {:.0f} ms, for {!r}".format(LONGEST, *worst()))
