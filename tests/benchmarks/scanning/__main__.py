"""How well and how fast photos are read: `python -m tests.benchmarks.scanning [SHEET…]`.

The cards are the samples, or those of the sheets. No card is known to the reader, so no name is
mended by a match. A card that is not found counts as wrong in every field.
"""

import argparse
import random
import re
import resource
import statistics
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path

from tests.benchmarks.scanning.frames import LAYOUTS, face
from tests.benchmarks.scanning.photos import photo
from tests.processes import CHECKOUT
from tests.starters import starter  # noqa: F401  (sets Django up)

# isort: split
from rapidfuzz import fuzz

from cards.models import CardSet
from cards.scanning.photos import Reader
from cards.sheets.columns import cells_of
from cards.sheets.importer import Sheet
from ravebuilder.engine.names import fold

CARDS_A_PHOTO = (1, 1, 4, 9, 2, 1, 6, 3)
NUMBERS = ("cost", "vibe", "stamina", "crew", "pink", "blue", "boom_score")
TYPES = ("type", "category", "kind")


def cards_in(path):
    card_set = CardSet(pk="measured", name="Measured", visibility="public")
    return Sheet(path.read_bytes(), card_set).plan().cards


def photograph(cards, layout, rng):
    rows = [{k: "" if v is None else str(v) for k, v in cells_of(each).items()} for each in cards]
    return photo([face(row, cards[0].card_set.game, layout, rng) for row in rows], rng)


def drafts_in(jpeg, game):
    return [each.draft for each in Reader(jpeg, game, {}).pile() if each]


def meaning(card, text, among):
    """What the engine makes of it. What it cannot read must have the same words."""
    abilities = card.card_set.rules.explain(replace(card.printed, text=text), among)
    return [e.meaning or re.sub(r"\W", "", fold(e.text)) for e in abilities if not e.flavour]


def marks(card, cells, among):
    """For each field that is printed or was read: its key, its group, and whether it is right."""
    yield "name", "names", fold(cells.get("name", "")) == fold(card.name)
    for key in (*NUMBERS, *TYPES):
        value = card.energy if key == "cost" else getattr(card, key)
        printed = "" if value is None else str(value)
        if printed or cells.get(key):
            yield key, "numbers" if key in NUMBERS else "types", cells.get(key, "") == printed
    expected, read = (meaning(card, text, among) for text in (card.text, cells.get("text", "")))
    if expected or read:
        yield "text", "texts", expected == read


def paired(cards, drafts):
    """Each card with the draft that is most like it, or None."""

    def likeness(pair):
        card, draft = pair
        printed = " ".join(str(cell) for cell in cells_of(card).values() if cell)
        return fuzz.token_set_ratio(fold(printed), fold(" ".join(draft.cells.values())))

    pairs = {}
    for card, draft in sorted(product(cards, drafts), key=likeness, reverse=True):
        if card.name not in pairs and not any(draft is each for each in pairs.values()):
            pairs[card.name] = draft
    return [(card, pairs.get(card.name)) for card in cards]


def measure(sheets, faces, seed, *, lists_faults):
    rng, tally, alone = random.Random(seed), Counter(), []
    for cards in sheets:  # a worker loads the models and each game's grammar once
        drafts_in(photograph(cards[:1], LAYOUTS[0], random.Random(0)), cards[0].card_set.game)
    kinds = cycle(product(CARDS_A_PHOTO, sheets, LAYOUTS))
    while tally["cards"] < faces:
        count, cards, layout = next(kinds)
        chosen, among = rng.sample(cards, count), [each.printed for each in cards]
        jpeg = photograph(chosen, layout, rng)
        began = time.process_time()
        drafts = drafts_in(jpeg, cards[0].card_set.game)
        alone += [time.process_time() - began] * (count == 1)
        tally.update(cards=count, found=min(count, len(drafts)), strays=max(len(drafts) - count, 0))
        for card, draft in paired(chosen, drafts):
            for key, group, is_right in marks(card, draft.cells if draft else {}, among):
                tally.update([group, *[f"{group} right"] * is_right])
                if draft and key != "cost":  # which is always doubtful, for its icons
                    kind = "right" if is_right else "wrong"
                    tally.update([kind, *[f"{kind} doubted"] * (key in draft.doubtful)])
                if lists_faults and draft and not is_right:
                    mark = "?" if key in draft.doubtful else "!"
                    print(mark, layout, count, card.name, key, repr(draft.cells.get(key)))
    return tally, alone


def main():
    parser = argparse.ArgumentParser()
    samples = sorted((CHECKOUT / "cards" / "samples").glob("*.csv"))
    parser.add_argument("sheets", nargs="*", type=Path, default=samples)
    parser.add_argument("--faces", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", action="store_true", help="list the wrong fields")
    options = parser.parse_args()
    sheets = [cards_in(path) for path in options.sheets]
    tally, alone = measure(sheets, options.faces, options.seed, lists_faults=options.faults)
    shares = [("found", "cards")]
    shares += [(f"{group} right", group) for group in ("names", "numbers", "types", "texts")]
    shares += [(f"{kind} doubted", kind) for kind in ("wrong", "right")]
    for part, whole in shares:
        print(f"{part}: {tally[part]} of {tally[whole]} ({tally[part] / (tally[whole] or 1):.1%})")
    print(f"things taken for cards: {tally['strays']}")
    print(f"one card: {statistics.median(alone):.1f} s, and {max(alone):.1f} s at most")
    print(f"memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
