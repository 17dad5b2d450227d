"""Importing large sheets: `python -m tests.benchmarks.sheets`."""

import resource
import time
from itertools import cycle, islice

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
from cards.models import Card, CardSet
from cards.sheets.exporter import export_cards
from cards.sheets.importer import Sheet
from ravebuilder.engine.refusal import RefusalError
from tests.cards.sheets.test_files import unpacking_to


def sheet(kind, count, title):
    """The sample cards over and over, under new names so that no text has been read before."""
    samples = CardSet.objects.get(pk="neon-meadow")
    rows = enumerate(islice(cycle(samples.cards.values()), count))
    cards = [Card(**row | {"name": f"{row['name']} {title} {n}"}) for n, row in rows]
    for card in cards:
        card.card_set = samples
    return export_cards(cards, samples.game, kind)


def import_sheet(data, slug):
    """As `import_cards` does it: every card's text is read too."""
    plan = Sheet(data, CardSet(pk=slug, name=slug, visibility="public")).plan()
    plan.save()
    return plan.not_simulated


def refusal_time(data):
    began = time.perf_counter()
    try:
        import_sheet(data, "refused")
    except RefusalError as error:
        return f"{time.perf_counter() - began:.3f} s: {error}"
    raise AssertionError("The sheet was not refused.")


if __name__ == "__main__":
    for kind in ("csv", "xlsx"):
        for count in (1000, 3000, 10_000):
            data, began = sheet(kind, count, f"{kind}-{count}"), time.perf_counter()
            import_sheet(data, f"{kind}-{count}")
            print(f"{count:,} cards of {kind}: {time.perf_counter() - began:.1f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    too_long = [sheet(kind, 10_001, "more") for kind in ("csv", "xlsx")]
    for data in (bytes(11 * 2**20), unpacking_to(500 * 2**20), *too_long):
        print(f"refused in {refusal_time(data)}")
