"""Every address that the site has, as somebody who should learn nothing of a private thing."""

import io
import re
import zipfile
from collections import defaultdict

import pytest
from django.urls import get_resolver
from PIL import Image
from pypdf import PdfReader

from cards.edits import save_card
from cards.models import CardSet
from cards.pictures import as_webp
from cards.scanning.models import Scan, ScannedCard
from decks.matchups.queue.submission import queue_matchup
from decks.models import Deck
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone

SHEET = "Name,Type,Cost,Text,Artist\nShown Card,Gear,1,,Xyzzy Ann\nXyzzy Card,Gear,1,Xyzzy,"
# What else is asked of an address that ends like this.
QUERIES = {
    "(?<!cards/)export/": ("as=json", "as=pdf", "as=csv", "as=json&version=1", "as=tts"),
    r"(cards|sets/\w+)/(export|print)/": ("as=images&q=xyzz", "as=pdf&set={set_id}&since=0"),
    "(cards|search|collection|sets)/": ("q=xyzz", "set={set_id}", "q=set:{set_id}"),
    "named/": ("name=xyzz car", "name=xyzz car&set={set_id}"),
    "(decks|public)/": ("card=xyzz", "q=xyzz", "author=owner"),
    "(compare|diff)/": ("from=1",),
    "(hands?|share|charts)/": ("version=1", "draws=40"),
    "odds/": ("of=Shown Card",),
    "(matchups|new)/": ("deck={deck_id}", "set={set_id}"),
}


def addresses(resolver=None, prefix=""):
    for each in (resolver or get_resolver()).url_patterns:
        path = prefix + str(each.pattern).strip("^$")
        if hasattr(each, "url_patterns"):
            yield from addresses(each, path)
        elif not path.startswith(("admin/", "accounts/")):
            yield "/" + re.sub(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>", r"{\1\2}", path)


def words_in(reply):
    if reply.content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(reply.content)).pages)
    if reply.content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(reply.content))
        return " ".join(
            name.title() + archive.read(name).decode(errors="replace")
            for name in archive.namelist()
        )
    return reply.content.decode(errors="replace") + str(reply.headers)


@pytest.fixture
def secrets(make_set, make_deck, catalogue, owner, settings):
    """A private set, a public deck with one card of it, and a private deck's public matchup."""
    card_set = make_set(SHEET, name="Xyzzy Set")
    settings.SCANNING = True
    scan = Scan.objects.create(pk="1", owner=owner, game=card_set.game, is_deck=True, status="done")
    scan.cards.create(cells={"name": "Xyzzy Photo"})
    decks = []
    for name, card in (("Xyzzy Deck", "Xyzzy Card"), ("Open Deck", "Shown Card")):
        deck = make_deck(sets=[card_set, *catalogue.sets], name=name)
        edits.change_count(deck, "Rewind", Zone.MAIN, -1)
        decks.append(edits.change_count(deck, card, Zone.MAIN, 1))
        versions.publish(deck, name)
    edits.revise(decks[1], visibility="public")
    rival = Deck.objects.get(pk="mosh-pit")
    study = queue_matchup(owner, [decks[0], rival], games=2, visibility="public")
    return card_set, decks, study


def paths(secrets):
    """Each address, filled in with each thing that it could be about."""
    card_set, decks, study = secrets
    card = card_set.cards.get(name="Xyzzy Card")
    pks = {"decks": [deck.pk for deck in decks], "sets": [card_set.pk], "matchups": [study.pk]}
    pks["scans"] = ["1"]
    for address in sorted(set(addresses())):
        section = next((each for each in pks if f"/{each}/" in address), "")
        for pk in pks.get(section, [""]) if "{" in address else [decks[0].pk]:
            fields = {"pk": card.pk if "/cards/{pk}" in address else pk, "deck_id": pk}
            fields |= {"set_id": card_set.pk, "study_id": study.pk, "card_id": card.pk}
            yield address.format_map(defaultdict(lambda: 1, fields)), fields


def everything(client, api, secrets):
    for path, fields in paths(secrets):
        queries = [q for end, some in QUERIES.items() if re.search(f"{end}$", path) for q in some]
        for url in (path, *(f"{path}?{query.format(**fields)}" for query in queries)):
            yield url, (api if path.startswith("/api/") else client).get(url)


@pytest.mark.parametrize("viewer", ["stranger", "guest"], indirect=True)
def test_nothing_private_is_read_at_any_address(client, api_as, viewer, secrets):
    ids = (secrets[0].pk, secrets[1][0].pk, secrets[2].pk)
    shown = 0
    for path, reply in everything(client, api_as(viewer), secrets):
        words = words_in(reply)
        assert reply.status_code < 500 or path.startswith("/healthz"), path
        assert "Xyzzy" not in words, path
        assert not [each for each in ids if each in words and each not in path], path
        shown += "Shown Card" in words
    assert shown > 15


def test_the_same_walk_finds_the_secrets_for_their_owner(browser, api, secrets):
    found = [
        path for path, reply in everything(browser, api, secrets) if "Xyzzy" in words_in(reply)
    ]
    assert len(found) > 50


@pytest.mark.parametrize("viewer", ["stranger", "guest"], indirect=True)
def test_nothing_of_somebody_elses_is_changed_at_any_address(client, api_as, viewer, secrets):
    card_set, decks, study = secrets

    def state():
        mine = Deck.objects.filter(owner=card_set.owner)
        rows = (mine, CardSet.objects.all(), card_set.cards, type(study).objects, decks[1].versions)
        return [list(each.values()) for each in (*rows, ScannedCard.objects)]

    before, api = state(), api_as(viewer)
    sent = {"revision": Deck.objects.get(pk=decks[1].pk).revision}
    form = sent | {
        "edit": "undo",
        "visibility": "private",
        "text": "Pin",
        "mode": "add",
        "name": "A",
    }
    for path in dict(paths(secrets)):
        if path.startswith("/api/"):
            replies = [method(path, sent) for method in (api.post, api.patch, api.put, api.delete)]
        else:
            replies = [client.post(path, form, follow=True)]
        assert not any("Xyzzy" in words_in(reply) for reply in replies), path
    assert state() == before


def test_a_private_sets_picture_is_in_no_strangers_proxy_or_preview(client, secrets):
    card_set, (_, deck), _ = secrets
    paths = [
        f"/decks/{deck.pk}/{end}" for end in ("export/?as=pdf", "picture.png", "export/?as=image")
    ]
    images = [client.get(path).content for path in paths[1:]]
    file = io.BytesIO()
    Image.new("RGB", (300, 200), "red").save(file, "PNG")
    save_card(card_set.cards.get(name="Shown Card"), {}, webp=as_webp(file.getvalue()))
    assert [client.get(path).content for path in paths[1:]] == images
    assert b"/Subtype /Image" not in client.get(paths[0]).content
    client.force_login(card_set.owner)
    assert b"/Subtype /Image" in client.get(paths[0]).content
