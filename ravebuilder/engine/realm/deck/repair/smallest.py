"""The smallest repair of a Rave Realm deck: first how many cards, and then which."""

from dataclasses import replace

from ravebuilder.engine.legality.repair import Repair, Supply, notes_on_names
from ravebuilder.engine.realm.cards import RealmCard, Slot
from ravebuilder.engine.realm.deck.legality import Deck, check
from ravebuilder.engine.realm.deck.repair.palette import HEADLINER_WEIGHT, Palette
from ravebuilder.engine.realm.deck.repair.preferences import Picker
from ravebuilder.engine.realm.deck.repair.reasons import changes_to
from ravebuilder.engine.realm.deck.repair.shapes import cheapest
from ravebuilder.engine.realm.deck.repair.shortages import shortages
from ravebuilder.engine.realm.deck.repair.stock import Stock
from ravebuilder.engine.realm.deck.repair.venues import pick_venues
from ravebuilder.engine.realm.deck.repair.warnings import notes


def repair(deck: Deck, supply: Supply[RealmCard]) -> Repair:
    before = check(deck)
    if before.is_legal:
        return Repair()
    stock = Stock(before.deck, supply)
    shapes = cheapest(stock)
    missing = [problem.message for problem in before.problems if problem.code == "player_count"]
    missing += [] if shapes else shortages(stock)
    if missing:
        return Repair(missing=tuple(missing), notes=tuple(notes_on_names(deck)))

    palette = Palette(stock)
    picker = Picker(stock, palette)
    headliner = picker.headliner(shapes)
    stock.reserve(headliner)
    if not headliner.is_new or not palette.own:
        palette.include(headliner, HEADLINER_WEIGHT)
    shape = picker.shape(shapes[headliner])
    spells = picker.spells(shape, headliner)
    chosen = [*spells, *pick_venues(stock, palette, spells, shape[Slot.VENUE])]

    changes = changes_to(stock, headliner, chosen)
    size = sum(abs(change.count) for change in changes)
    found = Repair(changes, size, drops_unreadable=bool(deck.unreadable))
    after = check(found.applied_to(before.deck, stock.cards.get))
    assert after.is_legal, after.problems
    return replace(found, notes=tuple(notes(stock, palette, chosen, after)))
