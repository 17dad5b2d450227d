"""Rave Realm's construction rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone, merged
from ravebuilder.engine.legality.verdict import Problem, Range, Verdict, wrong_player_count
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.cards import CardType, RealmCard, Slot
from ravebuilder.engine.realm.deck.advice import advice
from ravebuilder.engine.realm.house_rules import HEADLINER_IN_DECK, TOKEN_CARDS

Deck = Decklist[RealmCard]

PLAYERS = 2  # RW9
DECK_SIZE = 40  # exactly (RD3)
LIMITS = {
    Slot.HEADLINER: (1, 1),
    Slot.VENUE: (12, 15),
    Slot.BEING: (10, 13),  # besides the Headliner (RD2)
    Slot.DROP: (10, 13),
    Slot.QUEST: (2, 4),
    Slot.GEAR: (2, 3),
    Slot.TOKEN: (0, 3),
}


def check(listed_deck: Deck) -> Verdict:
    deck = replace(listed_deck, entries=merged(map(_in_proper_zone, listed_deck.entries)))
    counts = dict.fromkeys(LIMITS, 0)
    for card, entry in deck.known:
        counts[slot_of(card, entry.zone, deck)] += entry.count
    ranges = {slot: Range(slot.heading, counts[slot], *LIMITS[slot]) for slot in LIMITS}
    outside = [ranges[slot] for slot in outside_the_forty(deck)]
    size = Range("Cards", deck.total - sum(r.found for r in outside), DECK_SIZE, DECK_SIZE)
    # How many unknown or unreadable cards might turn out not to count toward the 40.
    room = sum(max((r.most or 0) - r.found, 0) for r in outside)
    problems = [
        *wrong_player_count(deck, "Rave Realm", PLAYERS, PLAYERS),
        *wrong_size(deck, size, room, [r.label for r in outside]),
        *wrong_counts(deck, ranges, DECK_SIZE + room - size.found),
        *invalid_headliners(deck),
        *repeated_cards(deck),
    ]
    by_name = {str(slot): count for slot, count in counts.items()}
    verdict = Verdict.of(deck, by_name, [size, *ranges.values()], problems, advice(deck))
    return replace(
        verdict, free_slots=_free_slots([r for r in ranges.values() if r not in outside])
    )


def _free_slots(ranges: list[Range]) -> Range:
    """Shown separately, because a deck of 45 can have every count within its range."""
    taken = sum(max(each.found - each.least, 0) for each in ranges)
    return Range("Free slots", taken, 0, DECK_SIZE - sum(each.least for each in ranges))


def outside_the_forty(deck: Deck) -> Iterator[Slot]:
    if not HEADLINER_IN_DECK.of(deck.house_rules):  # RD1
        yield Slot.HEADLINER
    if TOKEN_CARDS.of(deck.house_rules) == "outside_deck":  # RD7
        yield Slot.TOKEN


def _in_proper_zone(entry: Entry[RealmCard]) -> Entry[RealmCard]:
    """A card of type Headliner needs no heading, and there is no Battle Deck."""
    if entry.card is not None and entry.card.type is CardType.HEADLINER:
        return entry if entry.zone is Zone.HEADLINER else replace(entry, zone=Zone.HEADLINER)
    return replace(entry, zone=Zone.MAIN) if entry.zone is Zone.BATTLE else entry


def slot_of(card: RealmCard, zone: Zone, deck: Deck) -> Slot:
    """The slot that a card counts in. A Being is the Headliner only if the list marks it (RD5).

    If the only marked card cannot headline, it still fills that slot, so that one mistake is
    reported as one problem.
    """
    if zone is Zone.HEADLINER and (
        card.can_headline or sum(e.count for e in deck.entries if e.zone is zone) == 1
    ):
        return Slot.HEADLINER
    return card.type.slot


def wrong_size(deck: Deck, size: Range, room: int, outside: list[str]) -> Iterator[Problem]:
    fewest = size.found - min(room, sum(entry.count == 1 for entry in deck.unknown))
    if fewest > DECK_SIZE or (size.found < DECK_SIZE and not deck.unreadable):
        besides = f" besides the {listed(outside)}" if outside else ""
        message = (
            f"{counted(size.found, 'card')}{besides}: a deck needs {size.needed}. {size.remedy}"
        )
        yield Problem("deck_size", message, (), size.details)


def wrong_counts(deck: Deck, ranges: dict[Slot, Range], missing: int) -> Iterator[Problem]:
    """The ranges that are missed whatever the unknown cards turn out to be (RD16)."""
    assumed: Counter[Slot] = Counter()
    wild = max(missing, 0) if deck.unreadable else 0
    for entry in deck.unknown:
        if entry.zone is Zone.HEADLINER:
            assumed[Slot.HEADLINER] += entry.count
        elif entry.count > 1:  # only a Venue could legally repeat
            assumed[Slot.VENUE] += entry.count
        else:
            wild += 1
    best = ranges | {s: replace(ranges[s], found=ranges[s].found + n) for s, n in assumed.items()}
    shortfall = sum(max(r.least - r.found, 0) for r in best.values())
    for slot, limits in best.items():
        if not limits.is_met and (limits.found > limits.least or shortfall > wild):
            yield _count_problem(deck, slot, limits, assumed[slot], wild)


def _count_problem(deck: Deck, slot: Slot, limits: Range, assumed: int, wild: int) -> Problem:
    message = f"{counted(limits.found, slot.label, slot.plural)}"
    if assumed:
        message += f", counting {assumed:,} unknown that can be nothing else"
    message += f": a deck needs {limits.needed}. {limits.remedy}"
    short = limits.found < limits.least
    if short and wild:
        message += " The unknown cards are too few to fill every gap."
    cards = [card for card, entry in deck.known if slot_of(card, entry.zone, deck) is slot]
    names = () if short else tuple(card.name for card in cards)
    if slot is Slot.HEADLINER:
        candidates = [card.name for card, _ in deck.known if card.can_headline]
        if short and candidates:
            message += f" {listed(candidates, 'or')} could be marked as the Headliner."
        return Problem("headliner_count", message, names, limits.details)
    has_equipment = any(card.type is CardType.EQUIPMENT for card, _ in deck.known)
    if has_equipment and slot is (Slot.GEAR if short else Slot.DROP):  # RD11
        message += " Equipment counts as a Drop, not as Gear."
    return Problem("type_count", message, names, {"type": slot.value, **limits.details})


def invalid_headliners(deck: Deck) -> Iterator[Problem]:
    """Only a Legendary DJ can headline (RD6)."""
    names = [c.name for c, e in deck.known if e.zone is Zone.HEADLINER and not c.can_headline]
    if names:
        message = f"{listed(names)} cannot headline: a Headliner is a Legendary DJ."
        if len(names) > 1:
            message += " In a list, put a blank line after the Headliner."
        yield Problem("invalid_headliner", message, tuple(names))


def may_repeat(card: RealmCard) -> bool:
    """Only Venues may repeat (RD9, RD10)."""
    return card.type is CardType.VENUE


def repeated_cards(deck: Deck) -> Iterator[Problem]:
    """Copies are counted across zones, so the Headliner cannot also be a Being (RD4)."""
    copies: dict[str, int] = {}
    for card, entry in deck.known:
        if not may_repeat(card):
            copies[card.name] = copies.get(card.name, 0) + entry.count
    marked = {name_key(entry.name) for entry in deck.unknown if entry.zone is Zone.HEADLINER}
    for entry in deck.unknown:
        if entry.zone is Zone.MAIN and name_key(entry.name) in marked:
            copies[entry.name] = entry.count + 1
    for name, count in copies.items():
        if count > 1:
            message = f"{count:,} copies of {name}: only Venues may repeat. Remove {count - 1:,}."
            yield Problem("duplicate_card", message, (name,), {"found": count, "max": 1})
