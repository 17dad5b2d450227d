"""The cards that a repair has to work with: those that may stay, and those that may come in."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.names import name_key
from ravebuilder.engine.realm.cards import RealmCard, Slot
from ravebuilder.engine.realm.deck.legality import LIMITS, Deck, may_repeat
from ravebuilder.engine.realm.text.reader import Reading, read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of


@dataclass(eq=False, slots=True)
class Candidate:
    card: RealmCard
    slot: Slot  # in the main zone
    icons: tuple[int, ...]  # the colour bit of each icon in its cost
    is_new: bool  # this copy is not in the deck
    is_meant: bool  # an unknown name in the list is probably a misspelling of this card
    is_lacking: bool  # it is in the deck, but not in the collection that was asked for


class Stock:
    """`kept` may stay in the main zone, and `spare` may be added. Each item is one copy."""

    def __init__(self, deck: Deck, supply: Supply[RealmCard]) -> None:
        self.deck = deck
        self.owned = supply.owned
        self.kept: dict[Slot, list[Candidate]] = {slot: [] for slot in Slot}
        self.spare: dict[Slot, list[Candidate]] = {slot: [] for slot in Slot}
        self.headliners: list[Candidate] = []
        self.copies = {zone: Counter[str]() for zone in Zone}
        for entry in deck.entries:
            self.copies[entry.zone][entry.name] += entry.count
        self._held = Counter[str]()
        for card, entry in deck.known:
            self._held[card.name] += entry.count
        self._meant = Counter[str]()
        for entry in deck.unknown:
            self._meant.update(dict.fromkeys(entry.suggestions[:1], entry.count))
        self._banned = {name_key(name) for name in deck.banned}
        offered = {card.name: card for card in supply.cards}
        self.cards = offered | {card.name: card for card, _ in deck.known}
        self.vocabulary = vocabulary_of(list(self.cards.values()))
        self._bits = cache(lambda icons: tuple(sorted(map(self.vocabulary.bit, icons))))
        for name in sorted(self.cards):
            if not self.is_banned(name):
                self._add_card(self.cards[name], name in offered)

    def _add_card(self, card: RealmCard, is_offered: bool) -> None:
        name, slot = card.name, card.type.slot
        most = LIMITS[slot][1] if may_repeat(card) else 1
        owned = most if self.owned is None else self.owned.get(name, 0)
        held = min(self._held.get(name, 0), most)
        new = max(min(owned, most) - held, 0) if is_offered else 0
        meant = min(self._meant.get(name, 0), new)
        copies: list[Candidate] = []
        kinds = ((held, False, False), (meant, True, True), (new - meant, True, False))
        for count, is_new, is_meant in kinds:
            if count:
                icons = self._bits(card.icons)
                copies += [Candidate(card, slot, icons, is_new, is_meant, not owned)] * count
        if copies and card.can_headline:
            self.headliners.append(copies[0])
        if slot is not Slot.HEADLINER:
            staying = self.copies[Zone.MAIN].get(name, 0) if held else 0
            self.kept[slot] += copies[:staying]
            self.spare[slot] += copies[staying:]

    def is_banned(self, name: str) -> bool:
        return bool(self._banned) and name_key(name) in self._banned

    def holds(self, candidate: Candidate, zone: Zone) -> bool:
        return candidate.card.name in self.copies[zone]

    def reserve(self, headliner: Candidate) -> None:
        """The Headliner is not also a Being (RD4)."""
        for shelf in (self.kept, self.spare):
            shelf[headliner.slot] = [c for c in shelf[headliner.slot] if c is not headliner]

    def reading(self, candidate: Candidate) -> Reading:
        """Read the card's text. This is slow the first time, so call it only for likely picks."""
        return read_card(candidate.card, self.vocabulary)

    @property
    def lacking(self) -> dict[str, int]:
        """The copies in the deck that are not in the collection that was asked for."""
        return {} if self.owned is None else self._held - Counter(self.owned)
