"""Faces, and the files made of them: `python -m tests.benchmarks.faces`."""

import io
import statistics
import time

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
from django.conf import settings
from PIL import Image, ImageFilter

from cards.edits import save_card
from cards.models import Card, CardSet
from cards.pictures import as_webp
from cards.printing.images import cached_file
from tests.benchmarks.timing import signed_in

LONGEST = ("When this enters, draw a card and gain 2 Stamina Points. " * 40)[:2000]


def photo():
    """Blurred noise, which packs no better than a photo."""
    bands = [Image.effect_noise((573, 800), 90) for _ in range(3)]
    file = io.BytesIO()
    Image.merge("RGB", bands).filter(ImageFilter.GaussianBlur(1)).save(file, "PNG")
    return as_webp(file.getvalue())


def made(owner, cells, **picture):
    box = CardSet.objects.create(owner=owner, name="Box", game="rave-realm", visibility="public")
    rows = ({"Name": f"Card {n}", "Type": "Being", "Text": "Rush."} | cells for n in range(20))
    return [save_card(Card(card_set=box), row, **picture) for row in rows]


def fetched(client, url):
    began = time.perf_counter()
    reply = client.get(url)
    assert reply.status_code == 200, url
    return 1000 * (time.perf_counter() - began), reply


if __name__ == "__main__":
    settings.RATE_LIMITS = False
    user, client = signed_in("printer")
    client.get("/tabletop/backs/rave-realm.jpg")  # the first request loads the code
    for kind, cards in {
        "the samples": Card.objects.filter(card_set__is_sample=True),
        "the longest text and flavour": made(user, {"Text": LONGEST, "Flavour": LONGEST}),
        "a photo as art": made(user, {}, webp=photo()),
        "a photo of the whole card": made(user, {}, webp=photo(), whole=True),
    }.items():
        urls = [f"/api/v1/sets/{card.card_set_id}/cards/{card.pk}/face/" for card in cards]
        for state in ("drawn", "cached"):
            times = [fetched(client, url)[0] for url in urls]
            middle, most = statistics.median(times), max(times)
            print(f"{middle:5.0f} ms (slowest {most:3.0f}) | {len(urls)} faces, {state}: {kind}")
    cached_file.cache_clear()
    star = client.get("/decks/mosh-pit/export/?as=tts").json()["ObjectStates"][1]
    for url in (
        "/decks/mosh-pit/export/?as=image",
        star["CustomDeck"]["1"]["FaceURL"],
        "/sets/neon-meadow/export/?as=pdf&backs=true",
        "/sets/neon-meadow/export/?as=images",
    ):
        milliseconds, reply = fetched(client, url)
        print(f"{milliseconds:5.0f} ms, {len(reply.content) / 1e6:4.1f} MB | {url}")
