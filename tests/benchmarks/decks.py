"""Edits and deck pages with 100,000 decks stored: `python -m tests.benchmarks.decks`."""

from functools import partial
from itertools import cycle

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
from django.db import connection, transaction

from decks.models import Deck, DeckEntry, DeckSet
from decks.writes import versions
from ravebuilder.accounts.models import User
from ravebuilder.sharing import Visibility
from tests.benchmarks.timing import signed_in, timed

DECKS = 100_000
AUTHORS = 5000


@transaction.atomic
def copy_the_starters(count):
    authors = User.objects.bulk_create(User(username=f"author{n}") for n in range(AUTHORS))
    starters = list(Deck.objects.starters().filter(format="rave-realm"))
    each = zip(range(count), cycle(starters[:5]), cycle(authors), cycle(Visibility.values))
    Deck.objects.bulk_create(
        Deck(name=f"Deck {n}", forked_from=starter, owner=author, visibility=visibility)
        for n, starter, author, visibility in each
    )
    with connection.cursor() as cursor:
        for model, columns in (
            (DeckEntry, "card_id, name, count, zone"),
            (DeckSet, "card_set_id, revision, kept"),
        ):
            table, theirs = model._meta.db_table, ", ".join(f"t.{c}" for c in columns.split(", "))
            cursor.execute(
                f"INSERT INTO {table} (deck_id, {columns}) SELECT d.id, {theirs} FROM decks_deck d "
                f"JOIN {table} t ON t.deck_id = d.forked_from_id WHERE d.name LIKE 'Deck %'"
            )


def measure(client, deck):
    url = deck.get_absolute_url()
    edits = cycle(["add\tmain\tFern Hollow", "remove\tmain\tFern Hollow"])
    tap = partial(client.post, f"{url}edit/change/", headers={"HX-Request": "true"})
    print(f"{Deck.objects.count():,} decks")
    print(f"  {timed(lambda: tap({'edit': next(edits)}))} | an edit")
    pages = (url, f"{url}versions/1/", f"{url}edit/", f"{url}hands/", "/decks/")
    searches = ("", "card=headbanger", "headliner=kiln", "author=author1", "format=battle-table")
    for path in (*pages, *(f"/decks/public/?{search}" for search in searches)):
        print(f"  {timed(partial(client.get, path))} | {path.replace(deck.pk, 'ID')}")


if __name__ == "__main__":
    user, client = signed_in("builder")
    deck = Deck.objects.get(pk="mosh-pit").fork(user)
    versions.publish(deck, "**Stomp** early.")
    measure(client, deck)
    copy_the_starters(DECKS)
    measure(client, deck)
