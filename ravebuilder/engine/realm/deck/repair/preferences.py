"""Which of the equally small repairs a player would want. Nothing here changes a repair's size."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from ravebuilder.engine.realm.cards import RealmCard, Slot
from ravebuilder.engine.realm.deck.card_worth import power
from ravebuilder.engine.realm.deck.repair.palette import Palette, mask
from ravebuilder.engine.realm.deck.repair.shapes import MAIN_SLOTS, Shape
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock

# Where the free slots go when nothing else decides.
USUAL_SHAPE = {Slot.VENUE: 13, Slot.BEING: 12, Slot.DROP: 10, Slot.QUEST: 2, Slot.GEAR: 2}
# The share of a slot's cards that should cost up to 1, 2, 3, 4, and more.
CURVE = (0.15, 0.35, 0.27, 0.15, 0.08)
# A shortlist ends at this many simulated cards, which is more than any slot holds,
ENOUGH = 30
# or when this many have been read.
MOST_READ = 200

Flaws = tuple[int, ...]


def shortlist(stock: Stock, best_first: Iterable[Candidate]) -> list[Candidate]:
    found, simulated = [], 0
    for each in islice(best_first, MOST_READ):
        found.append(each)
        simulated += not stock.reading(each).unread
        if simulated == ENOUGH:
            break
    return found


class Picker:
    def __init__(self, stock: Stock, palette: Palette) -> None:
        self.stock = stock
        self.palette = palette
        self._shortlist = cache(self._make_shortlist)
        self._flaws = cache(self._find_flaws)

    def headliner(self, shapes: dict[Candidate, list[Shape]]) -> Candidate:
        def taste(each: Candidate) -> tuple[float, ...]:
            colours = self.palette.own | mask(each.icons)
            affinity = self.palette.affinity(each)
            return -affinity, -self.palette.depth(colours), colours.bit_count(), -power(each.card)

        room = max(self._new_venues(shape) for shape in next(iter(shapes.values())))
        ranked = sorted(shapes, key=lambda each: (self._printed_flaws(each, room), taste(each)))
        return min(shortlist(self.stock, ranked), key=lambda each: self._flaws(each, room))

    def shape(self, shapes: Sequence[Shape]) -> Shape:
        """The shape whose best cards have the fewest flaws. Ties go to the most usual shape."""

        @cache
        def flaws_in(slot: Slot, count: int, room: int) -> list[Flaws]:
            settled, choices = self.choices(slot, count, room)
            best = sorted(self._flaws(each, room) for each in choices)[: count - len(settled)]
            return [*best, *(self._flaws(each, room) for each in settled)]

        def badness(shape: Shape) -> tuple[list[int], int]:
            room = self._new_venues(shape)
            flaws = [each for slot in MAIN_SLOTS for each in flaws_in(slot, shape[slot], room)]
            oddness = sum((shape[slot] - USUAL_SHAPE.get(slot, 0)) ** 2 for slot in MAIN_SLOTS)
            return [sum(column) for column in zip(*flaws, strict=True)], oddness

        return min(shapes, key=badness)

    def spells(self, shape: Shape, headliner: Candidate) -> list[Candidate]:
        """Choose every card except the Venues."""
        room = self._new_venues(shape)
        slots = {s: self.choices(s, shape[s], room) for s in MAIN_SLOTS if s is not Slot.VENUE}
        chosen = [headliner, *(each for settled, _ in slots.values() for each in settled)]
        for slot, (settled, choices) in slots.items():
            for _ in range(shape[slot] - len(settled)):
                chosen.append(self._best(choices, chosen, shape[slot], room))
                choices.remove(chosen[-1])
        return chosen

    def choices(self, slot: Slot, count: int, room: int) -> tuple[list[Candidate], list[Candidate]]:
        """The cards that are certain to be in the slot, and a shortlist for its other places."""
        kept = self.stock.kept[slot]
        if count == len(kept):
            return kept, []
        is_cut = count < len(kept)
        # A card's cost needs only a few new Venues, so more room than this changes no ranking.
        return [] if is_cut else kept, [*self._shortlist(slot, is_cut, min(room, 4))]

    def _make_shortlist(self, slot: Slot, is_cut: bool, room: int) -> list[Candidate]:
        """Take cards of each cost in turn, so that the shortlist covers the whole curve."""
        copies = Counter((self.stock.kept if is_cut else self.stock.spare)[slot])
        turns = Counter[object]()

        def standing(each: Candidate) -> tuple[Flaws, bool, int]:
            needs = self.palette.own | mask(each.icons)
            is_own = needs == self.palette.own
            return self._printed_flaws(each, room), not is_own, -self.palette.depth(needs)

        def turn(each: Candidate) -> tuple[object, int]:
            pile = (standing(each), mask(each.icons), _curve_index(each.card))
            turns[pile] += 1
            return pile[0], turns[pile]

        ranked = sorted(sorted(copies, key=lambda each: -power(each.card)), key=turn)
        return shortlist(self.stock, (each for each in ranked for _ in range(copies[each])))

    def _best(
        self, choices: list[Candidate], chosen: list[Candidate], count: int, room: int
    ) -> Candidate:
        colours = self.palette.own | mask(bit for each in chosen for bit in each.icons)
        subtypes = {stem for each in chosen for stem in each.card.subtype_stems}
        curve = Counter(_curve_index(each.card) for each in chosen if each.slot is choices[0].slot)

        def badness(each: Candidate) -> tuple[object, ...]:
            flaws = self._flaws(each, room)
            wider = colours | mask(each.icons)
            step = _curve_index(each.card)
            looks_for = self.stock.reading(each).subtypes - each.card.subtype_stems
            appeal = (
                2 * (CURVE[step] * count - curve[step])
                + 4 * self.palette.affinity(each)
                + power(each.card)
                + (0 if not looks_for else 1 if looks_for <= subtypes else -6)
            )
            return flaws[:2], wider.bit_count(), flaws[2:], -self.palette.depth(wider), -appeal

        return min(choices, key=badness)

    def _printed_flaws(self, each: Candidate, room: int) -> Flaws:
        """The flaws that can be found without reading the card's text, worst first."""
        return (
            each.is_new,
            self.palette.misfit(each, room),
            each.is_new and not each.is_meant,
            each.is_lacking,
            bool(each.card.blanks),
        )

    def _find_flaws(self, each: Candidate, room: int) -> Flaws:
        return *self._printed_flaws(each, room), bool(self.stock.reading(each).unread)

    def _new_venues(self, shape: Shape) -> int:
        return max(shape[Slot.VENUE] - len(self.stock.kept[Slot.VENUE]), 0)


def _curve_index(card: RealmCard) -> int:
    """The card's index in `CURVE`."""
    return min(max(card.total_cost, 1), len(CURVE)) - 1
