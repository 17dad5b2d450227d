"""Draws legal Rave Realm decks, in colours that their Venues pay for."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, cycle
from random import Random
from typing import NamedTuple

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.legality.drafter import FILLER, Brief, Drafter, Ranking, fault_of, without
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.names import fold
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm import setup
from ravebuilder.engine.realm.cards import CardType, RealmCard, Slot
from ravebuilder.engine.realm.deck.card_worth import power
from ravebuilder.engine.realm.deck.legality import DECK_SIZE, LIMITS, may_repeat, outside_the_forty
from ravebuilder.engine.realm.deck.repair.palette import HEADLINER_WEIGHT
from ravebuilder.engine.realm.deck.repair.smallest import repair
from ravebuilder.engine.realm.house_rules import TOKEN_CARDS
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of

MOST_VENUES = LIMITS[Slot.VENUE][1]
MOST_SPECIAL_VENUES = 6  # in a deck: those that are not a colour's usual Venue
SPECIAL_COPIES = 2
SPARE = 2  # Beings, and Drops, beyond those that a deck needs, so that a palette's decks can differ
SWEEP = 3


class Shelf(NamedTuple):
    """A palette's cards by slot, once for each copy."""

    fitting: dict[Slot, list[int]]
    fillers: dict[Slot, list[int]]
    usual_venues: list[int]


class RealmDrafter(Drafter):
    measure = "Cost"

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        cards: Sequence[RealmCard] = self.cards
        met = [card for rival in brief.rivals for card, _ in rival.known]
        self.vocabulary = vocabulary_of([*cards, *met])
        self._empty = Decklist[RealmCard]((), house_rules=brief.house_rules)
        self._outside = set(outside_the_forty(self._empty))
        self._copies = [self._copies_of(card) for card in cards]
        self._slots = self._slots_of(cards)
        self.slots = [slot.label for slot in self._slots]
        self._icons = [[self.vocabulary.bit(icon) for icon in card.icons] for card in cards]
        self._needs = [self.vocabulary.bits(card.icons) for card in cards]
        venues = [n for n in self._in(Slot.VENUE) if not self.fault(cards[n])]
        self._makes = {n: self._made_by(cards[n]) for n in venues}
        self.untested = {n: why for n, card in enumerate(cards) if (why := self._why_not(card))}
        self._spells = [
            n
            for n, slot in enumerate(self._slots)
            if slot is not Slot.VENUE and self._copies[n] and n not in self.untested
        ]
        self._names = {self.vocabulary.bit(c): c for n in self._spells for c in cards[n].icons}
        self._sources = {bit: self._usual_venues(bit) for bit in sorted(self._names) or [0]}
        self._usual = sorted({n for each in self._sources.values() for n in each})
        for n in self._usual:
            self.judged_as[n] = self._usual[0]
        self._depths = Counter((self._slots[n], self._needs[n]) for n in self._spells)
        self._shelf, self._fitting = cache(self._shelf_for), cache(self._fitting_for)

    def _copies_of(self, card: RealmCard) -> int:
        most, owned = MOST_VENUES if may_repeat(card) else 1, self.brief.supply.owned
        return 0 if card.blanks else most if owned is None else min(owned.get(card.name, 0), most)

    def _in(self, slot: Slot) -> list[int]:
        return [n for n, its in enumerate(self._slots) if its is slot and self._copies[n]]

    def _slots_of(self, cards: Sequence[RealmCard]) -> list[Slot]:
        """Beings headline only where no card is typed Headliner, and while enough others remain."""
        slots = [card.type.slot for card in cards]
        at_hand = [n for n, copies in enumerate(self._copies) if copies]
        if not any(slots[n] is Slot.HEADLINER for n in at_hand):
            spare = sum(slots[n] is Slot.BEING for n in at_hand) - LIMITS[Slot.BEING][1]
            for n in [n for n in at_hand if cards[n].can_headline][: max(spare, 1)]:
                slots[n] = Slot.HEADLINER
        return slots

    def _made_by(self, venue: RealmCard) -> int:
        return read_card(venue, self.vocabulary).definition.makes

    def _why_not(self, card: RealmCard) -> str:
        if card.type is CardType.TOKEN and TOKEN_CARDS.of(self.brief.house_rules) != "shuffled":
            return "Under these house rules, Token cards are never drawn."
        made, bit = set(self._makes.values()), self.vocabulary.bit
        lacking = [c for c in dict.fromkeys(card.icons) if not any(m & bit(c) for m in made)]
        unpaid = f"No simulated Venue makes {listed(lacking, 'or')}." if lacking else ""
        return self.fault(card) or unpaid

    def _usual_venues(self, colour: int) -> list[int]:
        """Those with no text that make just that colour, or else the simplest that makes it."""
        makers = [n for n, makes in self._makes.items() if makes & colour == colour]
        plain = [n for n in makers if self._makes[n] == colour and not self.cards[n].rules_text]
        makers.sort(key=lambda n: (self._makes[n].bit_count(), len(self.cards[n].rules_text)))
        return plain or makers[:1]

    def fault(self, card: RealmCard) -> str:
        if unknown := [c for c in card.hues if not self.vocabulary.has_colour(c)]:
            return f"No Venue makes {unknown[0]}."
        return fault_of(card, read_card(card, self.vocabulary).unread)

    def shortages(self) -> list[str]:
        complete = [card for card in self.cards if not card.blanks]
        return list(repair(self._empty, Supply(complete, self.brief.supply.owned)).missing)

    def palettes(self, held: Sequence[int] = (), *, or_fewer: bool = False) -> list[int]:
        base = sum({bit for n in held for bit in self._icons[n] if bit in self._names})
        bits = sorted(self._names)
        size = max(min(2, len(bits)), base.bit_count())
        found = {base | sum(more) for n in range(3) for more in combinations(bits, n)}
        fewest = min(size, 1) if or_fewer else size
        found = {each for each in found if fewest <= each.bit_count() <= size}
        if not held:
            found |= {self._needs[n] for n in self._spells if self._needs[n].bit_count() > size}
        return sorted({self._widened(each, 0 if or_fewer else SPARE) for each in found})

    def _widened(self, palette: int, spare: int) -> int:
        """With more colours, while it has too few Beings or Drops. Luck chooses between equals."""

        def depth(colours: int) -> int:
            found = Counter[Slot]()
            for (slot, needs), count in self._depths.items():
                found[slot] += count * (not needs & ~colours)
            return sum(min(found[s], LIMITS[s][0] + spare) for s in (Slot.BEING, Slot.DROP))

        dice = Random(palette)
        while depth(palette) < depth(-1):
            wider = (palette | bit for bit in self._sources if not palette & bit)
            palette = max(wider, key=lambda each: (depth(each), dice.random()))
        return palette

    def colours(self, palette: int) -> list[str]:
        return sorted((name for bit, name in self._names.items() if bit & palette), key=fold)

    def suits(self, palette: int, card: RealmCard) -> bool:
        if card.type is not CardType.VENUE:
            return not self.vocabulary.bits(card.icons) & ~palette
        makes = self._made_by(card)
        return makes & palette in (makes, palette)

    def adapted(self, palette: int, card: RealmCard) -> RealmCard | None:
        if self.suits(palette, card):
            return card
        if card.type is CardType.VENUE:
            return None
        names = dict(zip(card.icons, cycle(self.colours(palette))))
        return replace(card, icons=tuple(names[icon] for icon in card.icons))

    def _shelf_for(self, palette: int) -> Shelf:
        colours = [bit for bit in self._sources if bit & palette] or list(self._sources)[:1]
        usual = sorted({n for bit in colours for n in self._sources[bit]})
        shelf = Shelf({s: [] for s in Slot}, {s: [] for s in Slot}, self._each_copy(usual))
        for n, (card, slot) in enumerate(zip(self.cards, self._slots, strict=True)):
            if n not in usual:
                fits = n not in self.untested and n not in self._usual and self.suits(palette, card)
                copies = min(self._copies[n], SPECIAL_COPIES) * fits
                shelf.fitting[slot] += [n] * copies
                shelf.fillers[slot] += [n] * (self._copies[n] - copies)
        return shelf

    def _each_copy(self, cards: list[int]) -> list[int]:
        return [n for n in cards for _ in range(self._copies[n])]

    def _fitting_for(self, palette: int) -> frozenset[int]:
        shelf = self._shelf(palette)
        return frozenset(shelf.usual_venues).union(*shelf.fitting.values())

    def fitting(self, palette: int) -> Collection[int]:
        return self._fitting(palette)

    def draw(self, palette: int, rank: Ranking, held: Sequence[int] = ()) -> list[int]:
        shelf = self._shelf(palette)
        deck: list[int] = []
        optional: list[tuple[float, int]] = []
        size = DECK_SIZE + (Slot.HEADLINER in self._outside)
        for slot, (least, most) in LIMITS.items():
            its = [n for n in held if self._slots[n] is slot]
            ranked = self._ranked(shelf, slot, rank, its, max(most - len(its), 0))
            needed = max(least - len(its), 0)
            deck += [*its, *(n for _, n in ranked[:needed])]
            if slot is Slot.TOKEN and slot in self._outside:
                size += len(its)
            else:
                optional += ranked[needed:]
        deck += [n for _, n in sorted(optional, reverse=True)[: max(size - len(deck), 0)]]
        return self._with_usual_venues(deck, shelf, held)

    def _ranked(
        self, shelf: Shelf, slot: Slot, rank: Ranking, held: list[int], room: int
    ) -> list[tuple[float, int]]:
        """A usual Venue is negative here, since its colour is settled once the rest is drawn."""
        cards = without(shelf.fitting[slot], held)
        ranked = rank(cards, room)
        if slot is Slot.VENUE:
            usual = without(shelf.usual_venues, held)[:room]
            most = max(MOST_SPECIAL_VENUES, room - len(usual))
            ranked = [*ranked[:most], *((score, ~n) for score, n in rank(usual, room))]
        if len(cards) <= room and (slot is not Slot.VENUE or len(ranked) < room):
            fillers = without(shelf.fillers[slot], without(held, shelf.fitting[slot]))
            ranked += [(score + FILLER, n) for score, n in rank(fillers, room)]
        return sorted(ranked, reverse=True)[:room]

    def _with_usual_venues(self, deck: list[int], shelf: Shelf, held: Sequence[int]) -> list[int]:
        """Shares them among the colours by the icons, with the Sainte-Laguë method."""
        chosen = [n for n in deck if n >= 0]
        icons = Counter(self._icons[deck[0]] * (HEADLINER_WEIGHT - 1))
        icons.update(bit for n in chosen for bit in self._icons[n])
        made = [self._makes[n] for n in chosen if n in self._makes]
        sources = {bit: sum(makes & bit != 0 for makes in made) for bit in icons}
        left = Counter(without(shelf.usual_venues, held))
        wanted = {bit: [n for n in self._sources.get(bit, ()) if left[n]] for bit in sorted(icons)}
        while len(chosen) < len(deck):
            on_offer = [(bit, n) for bit, its in wanted.items() for n in its if left[n]]
            if on_offer:
                bit, n = max(on_offer, key=lambda o: (icons[o[0]] + 2) / (2 * sources[o[0]] + 1))
                sources[bit] += 1
            else:
                n = next(left.elements())
            left[n] -= 1
            chosen.append(n)
        return chosen

    def decklist(self, cards: Sequence[RealmCard]) -> Decklist[RealmCard]:
        entries = [
            Entry(card.name, 1, Zone.MAIN if place else Zone.HEADLINER, card, place=place)
            for place, card in enumerate(cards)
        ]
        return Decklist(tuple(entries), house_rules=self.brief.house_rules)

    def table(self, decks: Sequence[Decklist[RealmCard]]) -> Table:
        return setup.table(decks, self.vocabulary)

    def promise(self, card: RealmCard) -> float:
        return power(card)

    def measured(self, card: RealmCard) -> int | None:
        return None if card.type is CardType.VENUE else card.total_cost

    def sweep(self, card: RealmCard) -> list[dict[str, int]]:
        if card.type is CardType.VENUE:
            return []
        cost = card.cost or 0
        return [{"cost": n} for n in range(max(cost - SWEEP, 0), cost + SWEEP + 1)]
