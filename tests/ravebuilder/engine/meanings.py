"""What a card's text does in play, as plain values that can be compared."""

import csv

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.text.reader import read_text
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play import definitions
from ravebuilder.engine.realm.play.terms import Kind, Op
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of
from tests.processes import CHECKOUT

EXAMPLES = CHECKOUT / "tests" / "examples"
_REALM_FIELDS = {
    "Group": "scope kinds subtypes whose other filter players",
    "Filter": "posture keywords stat least most",
    "Measure": "count whose group",
    "Boost": "vibe stamina crew keywords",
    "Effect": "op amount group whose measure least most span boost token place sequel",
    "Demand": "colours energy",
    "Cost": "total demands",
    "Price": "energy tap sacrifice kandi kandi_to_opponent ground_score outlays",
    "Ability": "when effects price played watched once",
    "CardDef": "on_play subtypes vibe stamina crew keywords abilities source makes taps_for",
}
_BOOM_FIELDS = ("op", "amount", "whom", "pink", "blue", "boom", "categories", "lasting")


def _rows(name):
    with (EXAMPLES / name).open(encoding="utf-8", newline="") as sheet:
        return list(csv.DictReader(sheet))


def _realm_card(row):
    return RealmCard(
        row["Name"],
        CardType(row["Subtypes"] if row["Type"] == "Drop" else row["Type"]),
        row["Subtypes"],
        colours=() if row["Colour"] == "Colorless" else (row["Colour"],),
        text=row["Text"],
        **{key.lower(): int(row[key]) for key in ("Cost", "Vibe", "Stamina", "Crew") if row[key]},
    )


REALM_CARDS = {row["Name"]: _realm_card(row) for row in _rows("designer-realm.csv")}
FRESH_CARDS = [_realm_card(row) for row in _rows("designer-realm-fresh.csv")]
BOOM_CARDS = {
    row["Name"]: BoomCard(row["Name"], kind=row["Kind"], text=row["Text"])
    for row in _rows("designer-boom.csv")
}
AMONG = list(REALM_CARDS.values())


def realm(text, kind="Being", name="Glow Vendor"):
    return RealmCard(name, CardType(kind), text=text)


def special(text):
    return BoomCard("Trick", kind="Special", text=text)


def _plain(value):
    if isinstance(value, list):
        return [_plain(each) for each in value]
    fields = _REALM_FIELDS.get(type(value).__name__)
    if fields is None:
        return value
    plain = {name: _plain(getattr(value, name)) for name in fields.split()}
    if isinstance(value, definitions.Effect):
        plain["expires"] = value.op == Op.BOOST and value.expires
    if isinstance(value, definitions.Group) and value.kinds | Kind.ONE_SHOT == Kind.ANY:
        plain["kinds"] = Kind.ANY
    return plain


def played_as(card):
    """None unless all of the text reads."""
    if isinstance(card, BoomCard):
        reading = read_text(card)
        effects = [[getattr(each, name) for name in _BOOM_FIELDS] for each in reading.effects]
        return None if reading.unread else effects
    reading = read_card(card, vocabulary_of([*AMONG, card]))
    return None if reading.unread else _plain(reading.definition)
