"""Repairing a deck from a set of 10,000 cards: `python -m tests.benchmarks.repair`."""

import time
from functools import partial

from tests.benchmarks.sheets import import_sheet, sheet

# isort: split
from cards import collection
from cards.models import Card
from ravebuilder.accounts.models import Token
from ravebuilder.engine.realm.text import reader
from ravebuilder.engine.realm.text.reader import read_card
from tests.benchmarks.timing import signed_in, timed

if __name__ == "__main__":
    import_sheet(sheet("csv", 10_000, "big"), "big")
    user, client = signed_in("repairer")
    cards = Card.objects.filter(card_set="big")
    collection.set_counts(user, dict.fromkeys(cards.values_list("pk", flat=True), 2))
    post = partial(
        client.post,
        "/api/v1/repair/",
        content_type="application/json",
        headers={"Authorization": f"Bearer {Token.issue(user)}"},
    )
    names = list(cards.values_list("name", flat=True))
    whole = post({"sets": ["big"], "text": ""}).json()["legality"]["cards"]
    for title, fields in {
        "empty": {"cards": []},
        "empty, owned": {"cards": [], "owned": True},
        "a card short": {"cards": whole[:-1]},
        "2,000 cards": {"text": "\n".join(names[:2000])},
        "empty, from the 133 samples": {"cards": [], "sets": ["neon-meadow"]},
    }.items():
        request = partial(post, {"sets": ["big"]} | fields)
        read_card.cache_clear()
        reader._read.cache_clear()
        began = time.perf_counter()
        size = request().json()["size"]
        first = 1000 * (time.perf_counter() - began)
        print(f"{timed(request)}, first {first:4.0f} ms | {size:,} changes | {title}")
