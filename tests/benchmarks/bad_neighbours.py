"""Visitors who would hurt the others, for `tests.benchmarks.neighbours`.

Each is a context manager, which prepares and then gives a function for each of its connections.
Each function is called again and again, and gives a status and a body.
"""

import json
import random
import socket
import string
import time
from contextlib import ExitStack, contextmanager
from functools import partial

from tests.benchmarks import heavy_files, slow_cards
from tests.benchmarks.heavy_requests import CASES, a_set, made

CONNECTIONS = 8
SWELLING = ("a heading of 99,000 characters", "16,000 empty columns", "a 7,200 x 7,200 WebP")


def unknown_names(number, seed):
    dice = random.Random(seed)
    names = ("".join(dice.choices(string.ascii_lowercase, k=14)) for _ in range(number))
    return "".join(f"1 {name.title()}\n" for name in names)


def a_deck(visitor, text, **fields):
    deck = {"format": "rave-realm", "text": text, **fields}
    return made(visitor.send, "POST /api/v1/decks/", deck)["id"]


@contextmanager
def uploads(visitor):
    """Stalled halfway."""
    start = b"POST /api/v1/validate/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\n{"
    with ExitStack() as held:
        for _ in range(3 * CONNECTIONS):
            held.enter_context(socket.create_connection(("127.0.0.1", visitor.port))).sendall(start)
        yield []


@contextmanager
def cards(visitor):
    """Legal, and slow to play."""
    send = visitor.signed_up().send
    sets = [a_set(send, [slow_cards.sheet().encode()])["set"]]
    deck = a_deck(visitor, slow_cards.decklist(), sets=sets)
    matchup = made(send, "POST /api/v1/matchups/", {"decks": [deck, deck], "games": 100_000})["id"]
    yield [lambda: time.sleep(1) or send(f"GET /api/v1/matchups/{matchup}/")]
    visitor.api(f"POST /api/v1/matchups/{matchup}/cancel/", {})


@contextmanager
def repair(visitor):
    """Over 2,000 long texts."""
    sheet = heavy_files.wordy_cards(2000, lambda n: f"{n % 9 + 1}: Draw {n % 7 + 2} cards.\\n")
    sets = [a_set(visitor.signed_up().send, [sheet])["set"], "neon-meadow"]
    deck = a_deck(visitor, "", sets=sets)

    def apply():
        visitor.api(f"POST /api/v1/decks/{deck}/undo/", {})
        revision = json.loads(visitor.send(f"GET /api/v1/decks/{deck}/")[1]).get("revision", 1)
        return visitor.api(f"POST /api/v1/decks/{deck}/repair/", {"revision": revision})

    yield [apply]


@contextmanager
def files(visitor):
    """Small, until they are unpacked."""
    send = visitor.signed_up().send
    yield [case.ready(send) for case in CASES if case.name.endswith(SWELLING)] * 3


@contextmanager
def batches(visitor):
    """Of 500 lists of misspelt names, with no token."""
    body = json.dumps({"decks": [{"text": unknown_names(60, seed)} for seed in range(500)]})
    yield [partial(visitor.send, "POST /api/v1/validate/batch/", body.encode())] * CONNECTIONS


@contextmanager
def decks(visitor):
    """Public, of 2,000 unknown names each, and listed without end."""
    visitor.signed_up()
    ids = [a_deck(visitor, unknown_names(2000, seed), visibility="public") for seed in range(10)]
    routes = ("GET /decks/public/", "GET /api/v1/decks/")
    yield [partial(visitor.send, route) for route in routes] * (CONNECTIONS // 2)
    for each in ids:
        visitor.send(f"DELETE /api/v1/decks/{each}/")


@contextmanager
def guest(visitor):
    """Who stores without end."""
    sheet = heavy_files.cards_with(["Flavour"], "Loud " * 200, 2000).decode()

    def store():
        status, page = visitor.form("/new-set/", {"name": "More", "game": "rave-realm"})
        return visitor.form(visitor.location, {"text": sheet}) if status == 302 else (status, page)

    yield [store]


NEIGHBOURS = {f.__name__: f for f in (uploads, cards, repair, files, batches, decks, guest)}
