"""A deck's colours, and how well another card goes with them. A set of colours is a bit mask."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.legality import LIMITS
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock

FITS, OFF_COLOUR, UNPAYABLE = range(3)
# The Headliner is available in every game, so its colours count as much as this many cards.
HEADLINER_WEIGHT = 3
# For Venues with no printed colour, read the text of at most this many to find one.
MOST_VENUES_READ = 100


def mask(bits: Iterable[int]) -> int:
    return sum(set(bits))


class Palette:
    """The deck's colours are those that its costs ask for and those printed on its Venues."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        venues = dict.fromkeys(stock.spare[Slot.VENUE])
        unprinted = [v for v in venues if v.is_new and v.card.rules_text and not v.card.colours]
        self._passed_over = set(unprinted[MOST_VENUES_READ:])
        self.makes = cache(self._makes)
        self.depth = cache(self._fillable_places)
        self._payable = cache(self._can_pay)
        self._weights = Counter[int]()
        self.own = 0
        self._costs = {slot: Counter[int]() for slot in Slot if slot is not Slot.VENUE}
        self._sources, self._spare_sources = Counter[int](), Counter[int]()
        for slot in Slot:
            for each, count in Counter(stock.kept[slot] + stock.spare[slot]).items():
                if not each.is_new:
                    self.include(each, count)
                if slot is not Slot.VENUE:
                    self._costs[slot][mask(each.icons)] += count
                else:
                    sources = self._spare_sources if each.is_new else self._sources
                    sources[self.makes(each)] += count

    def include(self, candidate: Candidate, count: int = 1) -> None:
        """Count the card's colours among the deck's."""
        for bit in map(self._stock.vocabulary.bit, candidate.card.hues):
            self._weights[bit] += count
            self.own |= bit

    def misfit(self, candidate: Candidate, new_venues: int) -> int:
        if candidate.slot is Slot.VENUE:
            return FITS if self.makes(candidate) & self.own or not self.own else OFF_COLOUR
        if not self._payable(candidate.icons, new_venues):
            return UNPAYABLE
        return OFF_COLOUR if self.own and mask(candidate.icons) & ~self.own else FITS

    def affinity(self, candidate: Candidate) -> float:
        """How common the card's rarest colour is in the deck, where 1 is the commonest colour."""
        if not candidate.icons or not self.own:
            return 0.5
        return min(self._weights[bit] for bit in candidate.icons) / max(self._weights.values())

    def _makes(self, venue: Candidate) -> int:
        """The colours that a Venue makes. Reading text is slow, so printed colours come first."""
        if venue.card.colours or not venue.card.rules_text or venue in self._passed_over:
            return self._stock.vocabulary.bits(venue.card.colours)
        return self._stock.reading(venue).definition.makes

    def _can_pay(self, icons: tuple[int, ...], new_venues: int) -> bool:
        short = {bit: icons.count(bit) - _count_sources(self._sources, bit) for bit in icons}
        return sum(max(n, 0) for n in short.values()) <= new_venues and all(
            n <= _count_sources(self._spare_sources, bit) for bit, n in short.items()
        )

    def _fillable_places(self, colours: int) -> int:
        """How many of the places that a deck must fill can be filled in these colours."""
        found: dict[Slot, int] = {
            slot: sum(count for needs, count in costs.items() if not needs & ~colours)
            for slot, costs in self._costs.items()
        }
        found[Slot.VENUE] = _count_sources(self._sources + self._spare_sources, colours)
        return sum(min(count, LIMITS[slot][0]) for slot, count in found.items())


def _count_sources(sources: Counter[int], colours: int) -> int:
    return sum(count for makes, count in sources.items() if makes & colours)
