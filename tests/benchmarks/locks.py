"""How long the largest writes hold the database's write lock: `python -m tests.benchmarks.locks`.

For each request it prints the CPU time of its longest transaction, and of the whole request.
"""

import time
from functools import partial

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
from django.db import connection, transaction
from rest_framework.test import APIClient

from cards.catalogue import shelf_of
from decks.events.edits import add_lists, correct
from decks.events.intake.files import Parcel, take_in
from decks.events.models import Event
from ravebuilder.accounts.models import Token, User
from ravebuilder.engine.realm.text import reader

CARDS = 10_000
NAMES = [f"Glow Walker Number {n}" for n in range(CARDS)]
MISSPELT = "\n".join(f"1 Glow Wlaker Nmuber {n}" for n in range(1000))
LONGEST_LIST = "\n".join(f"1 {name}" for name in NAMES[:999]) + f"\n{MISSPELT}"
held = []


def sheet(vibe, read=500):
    """Only the first cards have text, since reading it is slow."""
    text = " ".join(["When this enters play, draw {} cards."] * 5)
    rows = (
        f'{name},Being,1,{vibe},2,"{text.format(*[n] * 5) * (n < read)}",{"La " * 250}'
        for n, name in enumerate(NAMES)
    )
    return "\n".join(["Name,Type,Cost,Vibe,Stamina,Text,Flavour", *rows])


def time_transactions():
    enter, leave, began = transaction.Atomic.__enter__, transaction.Atomic.__exit__, []

    def entering(self):
        began.append(time.thread_time())
        enter(self)

    def leaving(self, *error):
        start, hooks = began.pop(), []
        if not began:  # these run once the lock is free
            hooks, connection.run_on_commit = connection.run_on_commit, []
        leave(self, *error)
        held.append(time.thread_time() - start)
        for _, hook, _ in hooks:
            hook()

    transaction.Atomic.__enter__, transaction.Atomic.__exit__ = entering, leaving


def timed(label, send, *arguments, **options):
    """As in a process that has not seen the cards yet."""
    for cached in (shelf_of, reader.read_card, reader._read):
        cached.cache_clear()
    held.clear()
    start = time.thread_time()
    reply = send(*arguments, **options)
    whole, status = time.thread_time() - start, getattr(reply, "status_code", "")
    print(f"{label:44} {status:3} {max(held, default=0):7.3f} s of {whole:6.2f}", flush=True)
    return reply


def main():
    time_transactions()
    user = User.objects.create_user("designer")
    client = APIClient(
        headers={"Authorization": f"Bearer {Token.issue(user)}", "Host": "localhost"}
    )
    client.force_login(user)
    post, patch = (partial(send, format="json") for send in (client.post, client.patch))
    upload = partial(client.post, content_type="text/csv")

    def new_set():
        return post("/api/v1/sets/", {"name": "Large", "game": "rave-realm"}).json()["id"]

    set_id = new_set()
    cards = f"/api/v1/sets/{set_id}"
    timed("Import 10,000 cards", upload, f"{cards}/import/", sheet(1))
    timed("Change them all", upload, f"{cards}/import/", sheet(2))
    card = f"{cards}/cards/{client.get(f'{cards}/cards/').json()['results'][-1]['id']}/"
    timed("Change one card", patch, card, {"vibe": 3})
    pile = {"names": "\n".join(NAMES[:500]), "type": "Being", "owned": "on"}
    timed("Count a pile of 500 names", client.post, f"/sets/{set_id}/add/", pile)
    counts = "\n".join(["Name,Quantity", *(f"{name},2" for name in NAMES)])
    timed("Count 10,000 cards", upload, f"/api/v1/collection/import/?set={set_id}", counts)

    asked = {"text": f"1 {NAMES[0]}", "sets": [set_id, "neon-meadow"]}
    deck_id = post("/api/v1/decks/", asked).json()["id"]
    deck = f"/api/v1/decks/{deck_id}"
    timed("Repair from 10,000 cards", post, f"{deck}/repair/", {"revision": 1})
    asked = {"text": LONGEST_LIST, "mode": "replace"}
    timed("Import 2,000 lines, half misspelt", client.post, f"/decks/{deck_id}/edit/import/", asked)
    tap = {"edit": f"remove\t{NAMES[0]}", "id": "tap"}
    timed("A tap in that deck", client.post, f"/decks/{deck_id}/edit/change/", tap)
    timed("Undo", post, f"{deck}/undo/", {})
    timed("Fork", post, f"{deck}/fork/", {})
    starter = post("/api/v1/decks/mosh-pit/fork/", {}).json()["id"]
    patch(f"/api/v1/decks/{starter}/", {"sets": ["neon-meadow", set_id]})
    timed("Publish", post, f"/api/v1/decks/{starter}/versions/", {})
    timed("Restore", post, f"/api/v1/decks/{starter}/versions/1/restore/", {})

    event = Event.objects.create(owner=user, sets=[set_id])
    parcels = [Parcel(f"{n}.txt", "\n".join(NAMES[n : n + 200]).encode()) for n in range(500)]
    timed("Add 500 lists to an event", add_lists, event, take_in(parcels, event.checker()))
    timed("Correct a name", correct, event, "Glo", NAMES[0])
    timed("Delete the event", event.delete)
    unused = client.get(f"{cards}/cards/?q=9999").json()["results"][0]["id"]
    timed("Delete a card", client.delete, f"{cards}/cards/{unused}/?forever=true")
    other = f"/api/v1/sets/{new_set()}"
    upload(f"{other}/import/", sheet(1, read=0))
    client.delete(f"{other}/")
    timed("Delete a set of 10,000", client.delete, f"{other}/?forever=true")
    timed("Delete the account", user.close)


if __name__ == "__main__":
    main()
