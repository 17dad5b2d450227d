"""The Venues that best pay for a deck's other cards."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.repair.palette import Palette, mask
from ravebuilder.engine.realm.deck.repair.preferences import shortlist
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock
from ravebuilder.engine.realm.play.terms import When

# A colour gets at least this share of the Venues for each of its icons on a single card. With
# fewer, they would seldom be drawn.
LEAST_SHARE = 0.15
# With this many Venues that enter tapped, the next is worth half as much.
TAPPED_TO_HALVE = 4


def pick_venues(
    stock: Stock, palette: Palette, spells: Sequence[Candidate], count: int
) -> list[Candidate]:
    """Pick Venues one at a time, sharing them among the colours by the Sainte-Laguë method."""
    icons = Counter(bit for each in spells for bit in each.icons)
    at_once = {bit: max(each.icons.count(bit) for each in spells) for bit in sorted(icons)}
    shares = {bit: max(icons[bit] / icons.total(), LEAST_SHARE * n) for bit, n in at_once.items()}
    kept = stock.kept[Slot.VENUE]
    chosen = [] if count < len(kept) else [*kept]
    copies = Counter(kept if count < len(kept) else stock.spare[Slot.VENUE])
    choices = (
        _shortlisted_venues(stock, palette, copies, mask(icons)) if len(chosen) < count else []
    )
    sources = Counter(bit for each in chosen for bit in icons if bit & palette.makes(each))
    tapped = sum(_enters_tapped(stock, each) for each in chosen)

    def badness(venue: Candidate) -> tuple[float, ...]:
        made = [bit for bit in shares if bit & palette.makes(venue)]
        gain = sum(shares[bit] / (2 * sources[bit] + 1) for bit in made)
        is_slow = _enters_tapped(stock, venue)
        return (
            venue.is_new,
            not any(sources[bit] < at_once[bit] for bit in made),
            not (venue.is_meant and made),
            not made,
            venue.is_lacking,
            bool(stock.reading(venue).unread) and len(made) != 1,
            -gain / (1 + is_slow * (tapped + 1) / TAPPED_TO_HALVE),
            bool(stock.reading(venue).unread),
            is_slow,
            bool(palette.makes(venue) & ~palette.own),
        )

    while len(chosen) < count:
        best = min((each for each in choices if copies[each]), key=badness)
        chosen.append(best)
        copies[best] -= 1
        sources.update(bit for bit in icons if bit & palette.makes(best))
        tapped += _enters_tapped(stock, best)
    return chosen


def _shortlisted_venues(
    stock: Stock, palette: Palette, venues: Counter[Candidate], needed: int
) -> list[Candidate]:
    """A shortlist of Venues for each combination of the needed colours."""
    piles = defaultdict(list)
    for each in sorted(venues, key=lambda v: (v.is_new, not v.is_meant, bool(v.card.rules_text))):
        piles[palette.makes(each) & needed].append(each)
    return [each for pile in piles.values() for each in shortlist(stock, pile)]


def _enters_tapped(stock: Stock, venue: Candidate) -> bool:
    return bool(stock.reading(venue).definition.events & When.ARRIVING)
