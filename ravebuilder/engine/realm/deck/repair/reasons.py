"""The difference between a deck and its repair, with a reason for each change."""

from collections import Counter
from collections.abc import Sequence

from ravebuilder.engine.legality.decklist import Entry, Zone
from ravebuilder.engine.legality.repair import Change
from ravebuilder.engine.legality.verdict import Range
from ravebuilder.engine.realm.cards import RealmCard, Slot
from ravebuilder.engine.realm.deck.legality import DECK_SIZE, LIMITS, may_repeat
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock


def changes_to(
    stock: Stock, headliner: Candidate, chosen: Sequence[Candidate]
) -> tuple[Change, ...]:
    """Removals by name, and then additions by slot and name."""
    after = Counter(
        (each.card.name, Zone.HEADLINER if each is headliner else Zone.MAIN) for each in chosen
    )
    changes = []
    for entry in sorted(stock.deck.entries, key=lambda each: (each.name, each.zone)):
        if (count := after[entry.name, entry.zone] - entry.count) < 0:
            reason = _why_out(stock, entry, after)
            changes.append(Change(entry.name, entry.zone, count, reason))
    added: dict[str, Change] = {}
    for each in sorted(
        chosen, key=lambda c: (c is not headliner, [*Slot].index(c.slot), c.card.name)
    ):
        name, zone = each.card.name, Zone.HEADLINER if each is headliner else Zone.MAIN
        count = after[name, zone] - stock.copies[zone][name]
        if count > 0 and (name not in added or each.is_meant):
            added[name] = Change(name, zone, count, _why_in(stock, each, zone))
    return (*changes, *added.values())


def _why_out(stock: Stock, entry: Entry[RealmCard], after: Counter[tuple[str, Zone]]) -> str:
    card = entry.card
    if card is None and entry.other_game:
        return f"It is a {entry.other_game} card."
    if card is None:
        return "No card of this name is in the deck's sets."
    if stock.is_banned(card.name):
        return "It is banned here."
    stays_in = [zone for zone in Zone if after[card.name, zone]]
    if entry.zone is Zone.HEADLINER and not card.can_headline:
        return "It cannot headline: a Headliner is a Legendary DJ."
    if any(stock.copies[zone][card.name] for zone in stays_in) and not may_repeat(card):
        return "Only Venues may repeat."
    if entry.zone is Zone.HEADLINER:
        return "A deck has one Headliner."
    if Zone.HEADLINER in stays_in:
        return "It becomes the Headliner."
    limits = _limits(stock, card.type.slot, entry.count if may_repeat(card) else 0)
    if limits.most is not None and limits.found > limits.most:
        return f"Too many {limits.label}: a deck needs {limits.needed}."
    return f"It makes room: a deck has {DECK_SIZE} cards."


def _why_in(stock: Stock, added: Candidate, zone: Zone) -> str:
    if added.is_meant:
        return "It is the closest to a name that is not known."
    if zone is Zone.HEADLINER:
        return "A deck needs a Headliner."
    if stock.holds(added, Zone.HEADLINER):
        return f"It moves to the {added.slot.plural}."
    limits = _limits(stock, added.slot)
    if limits.found < limits.least:
        return f"Too few {limits.label}: a deck needs {limits.needed}."
    return f"It fills a free slot: a deck has {DECK_SIZE} cards."


def _limits(stock: Stock, slot: Slot, at_least: int = 0) -> Range:
    return Range(slot.plural, max(len(stock.kept[slot]), at_least), *LIMITS[slot])
