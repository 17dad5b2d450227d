"""Searching 50,000 cards: `python -m tests.benchmarks.search`."""

from functools import partial

from tests.benchmarks.sheets import import_sheet, sheet

# isort: split
from cards import collection
from cards.models import Card
from ravebuilder.accounts.models import Token
from tests.benchmarks.timing import signed_in, timed

SEARCHES = (
    *("", "kandi", "nothinghasthis", '"draw a card"', "t:being cost<=3 kw:rush", "owned c:green"),
    "(o:kandi or o:draw) -t:venue crew>=2 set:big",
    "when this enters draw card",
)

if __name__ == "__main__":
    for number in range(5):
        import_sheet(sheet("csv", 10_000, f"big{number}"), f"big-{number}")
    user, client = signed_in("searcher")
    collection.set_counts(user, dict.fromkeys(Card.objects.values_list("pk", flat=True)[::10], 1))
    get = partial(client.get, headers={"Authorization": f"Bearer {Token.issue(user)}"})
    print(f"{Card.objects.count():,} cards")
    for search in SEARCHES:
        api, page = (
            timed(partial(get, path, {"q": search})) for path in ("/api/v1/cards/", "/cards/")
        )
        print(f"API {api} | page {page} | {search}")
    for name in ("kilnmuoth big3 4", "nothing like this"):
        asked = {"name": name, "set": [f"big-{number}" for number in range(5)]}
        print(f"by name {timed(partial(get, '/api/v1/cards/named/', asked))} | {name}")
