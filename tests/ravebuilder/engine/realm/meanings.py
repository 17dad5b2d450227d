"""What a card's text does in play, as plain values that can be compared."""

import csv
import re
from dataclasses import replace

from librt.vecs import vec

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.formats import GAME
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from tests.processes import CHECKOUT

EXAMPLES = CHECKOUT / "tests" / "examples"
# What is only shown, remembered or guessed by a bot.
_UNPLAYED = {"text", "variants", "model", "hoped", "self_boost", "is_about_host"}
_UNPLAYED |= {"sure", "trick", "renews", "arriving", "parting", "recurring", "echoes"}


def sheet(name):
    with (EXAMPLES / name).open(encoding="utf-8", newline="") as rows:
        return [_card(row) for row in csv.DictReader(rows)]


def _card(row):
    cost = row["Cost"].split()
    return RealmCard(
        row["Name"],
        CardType(row["Subtypes"] if row["Type"] == "Drop" else row["Type"]),
        row["Subtypes"],
        sum(int(each) for each in cost if each.isdigit()),
        tuple(each for each in cost if not each.isdigit() and each != "X"),
        colours=() if row["Colour"] in ("", "Colorless") else tuple(row["Colour"].split("/")),
        text=row["Text"],
        x_cost="X" in cost,
        **{key.lower(): int(row[key]) for key in ("Vibe", "Stamina", "Crew") if row[key]},
    )


AMONG = sheet("designer-realm.csv")


def realm(text, kind="Being", name="Glow Vendor"):
    return RealmCard(name, CardType(kind), text=text)


def documented_examples():
    page = (CHECKOUT / "docs" / "card-text.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([A-Z][\w ]+) \|(.*`.*)\|$", page, re.MULTILINE)
    return [(kind, text) for kind, cell in rows for text in re.findall(r"`([^`]+)`", cell)]


def _plain(value):
    if isinstance(value, list | vec):
        return [_plain(each) for each in value]
    if not type(value).__module__.startswith("ravebuilder"):
        return value
    fields = {n: getattr(value, n) for n in dir(value) if n[0] != "_" and n not in _UNPLAYED}
    return type(value).__name__, {n: _plain(v) for n, v in fields.items() if not callable(v)}


def played_as(card):
    """None unless all of the text reads."""
    reading = read_card(card, vocabulary_of([*AMONG, card]))
    return None if reading.unread else _plain(reading.definition)


def explain(card):
    return GAME.explain(card, AMONG)


def in_its_meaning(card):
    return replace(card, text="\n".join(each.meaning for each in explain(card)))
