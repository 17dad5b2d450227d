"""Legal decks that between them hold all of the designer's cards, apart from two Headliners."""

import csv
from dataclasses import replace

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.legality.decklist import Entry, Zone
from ravebuilder.engine.realm.cards import Slot
from tests.ravebuilder.engine.realm.meanings import AMONG, EXAMPLES

with (EXAMPLES / "designer-boom.csv").open(encoding="utf-8", newline="") as rows:
    SPECIALS = [BoomCard(r["Name"], kind=r["Kind"], text=r["Text"]) for r in csv.DictReader(rows)]

# For each deck, its share of the sheet's cards of each slot.
_SHARES = {
    Slot.HEADLINER: (slice(1), slice(3, 4)),
    Slot.BEING: (slice(12), slice(12, 23)),
    Slot.DROP: (slice(10), slice(9, 19)),
    Slot.QUEST: (slice(2), slice(1, 3)),
    Slot.GEAR: (slice(2), slice(2, 4)),
    Slot.TOKEN: (slice(1), slice(1, 3)),
    Slot.VENUE: (slice(4), slice(4)),
}


def with_entries(contender, entries):
    return replace(contender, deck=replace(contender.deck, entries=tuple(entries)))


def _realm_entries(seat):
    for slot, shares in _SHARES.items():
        zone = Zone.HEADLINER if slot is Slot.HEADLINER else Zone.MAIN
        for card in [card for card in AMONG if card.type.slot is slot][shares[seat]]:
            yield Entry(card.name, 3 if slot is Slot.VENUE else 1, zone, card)


def with_designer_cards(contenders):
    """Two Rave Realm decks get only those cards, and a Boom Ravers table gets the Specials too."""
    if len(contenders) == 2:
        return [with_entries(each, _realm_entries(seat)) for seat, each in enumerate(contenders)]
    specials = [Entry(card.name, 1, Zone.MAIN, card) for card in SPECIALS]
    return [with_entries(each, [*each.deck.entries, *specials]) for each in contenders]
