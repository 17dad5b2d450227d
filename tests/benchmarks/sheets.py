"""Importing large sheets: `python -m tests.benchmarks.sheets`."""

import resource
import time
from itertools import cycle, islice

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
from cards.models import Card, CardSet
from cards.sheets.exporter import EXPORTS
from cards.sheets.importer import import_sheet


def sheet(kind, count):
    """The sample cards over and over, under new names so that no text has been read before."""
    samples = CardSet.objects.get(pk="neon-meadow")
    rows = islice(cycle(samples.cards.values()), count)
    cards = [Card(**row | {"name": f"{kind} {count} {n}"}) for n, row in enumerate(rows)]
    for card in cards:
        card.card_set = samples
    return EXPORTS[kind](cards)


if __name__ == "__main__":
    for kind in ("csv", "xlsx"):
        for count in (1000, 10_000):
            data, began = sheet(kind, count), time.perf_counter()
            import_sheet(data, CardSet(pk=f"{kind}-{count}"))
            print(f"{count:,} cards of {kind}: {time.perf_counter() - began:.1f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
