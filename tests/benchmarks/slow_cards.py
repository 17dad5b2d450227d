"""Cards that are legal and fully simulated, but slow to read and to play.

Compiled, a game takes standard bots seconds, and one decision can take an expert as long.
"""

import csv
import io
from itertools import cycle, islice

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.simulation.matchup import Contender

CHEAP = ("0: Deal 1 Fatigue to target Being.", "0: Target Being gets +0/+2.")
GROWING = (
    "When this enters, create seven 1/9 Spirit Being tokens with Crew 0.",
    "At your Cool Down, gain 900 Stamina Points.",
)
VENUES = 13


def _cards(abilities):
    text = "\n".join([*GROWING, *islice(cycle(CHEAP), abilities)])
    being = {"cost": 0, "vibe": 1, "stamina": 9, "crew": 0, "text": text}
    yield RealmCard("Slow Headliner", CardType.HEADLINER, **being)
    yield RealmCard("Slow Venue", CardType.VENUE, colours=("Green",))
    for number in range(12):
        yield RealmCard(f"Slow Being {number}", CardType.BEING, **being)
    for kind, count in ((CardType.INSTANT, 10), (CardType.QUEST, 2), (CardType.GEAR, 2)):
        for number in range(count):
            yield RealmCard(f"Slow {kind.value} {number}", kind, cost=9)


def _count(card):
    return VENUES if card.type is CardType.VENUE else 1


def sheet(abilities=35):
    """A Rave Realm set, as CSV."""
    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(["Name", "Type", "Cost", "Colour", "Vibe", "Stamina", "Crew", "Text"])
    for c in _cards(abilities):
        colour = " ".join(c.colours)
        rows.writerow([c.name, c.type.value, c.cost, colour, c.vibe, c.stamina, c.crew, c.text])
    return file.getvalue()


def decklist():
    """A legal deck of that set's cards."""
    return "".join(f"{_count(card)} {card.name}\n" for card in _cards(0))


def contender(abilities=35):
    """The same deck, for the engine alone."""
    entries = (Entry(card.name, _count(card), Zone.MAIN, card) for card in _cards(abilities))
    return Contender("Slow", FORMATS["rave-realm"], Decklist(tuple(entries)))
