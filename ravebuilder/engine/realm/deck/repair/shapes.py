"""Finds the smallest number of changes, which depends only on each slot's final count.

A slot that goes from k usable cards to t takes |t - k| changes, whichever cards they are. So it is
enough to try each legal set of counts (a shape), with each kind of Headliner.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.legality import DECK_SIZE, LIMITS, outside_the_forty
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock

Shape = dict[Slot, int]

MAIN_SLOTS = tuple(slot for slot in Slot if slot is not Slot.HEADLINER)


class Standing(NamedTuple):
    """The facts about a possible Headliner that affect the number of changes."""

    slot: Slot
    is_marked: bool
    is_in_main: bool


def cheapest(stock: Stock) -> dict[Candidate, list[Shape]]:
    """Each Headliner that a smallest repair can end with, and the shapes that it can end in."""
    standings = {
        each: Standing(each.slot, stock.holds(each, Zone.HEADLINER), stock.holds(each, Zone.MAIN))
        for each in stock.headliners
    }
    costed = {each: list(_reachable(stock, each)) for each in set(standings.values())}
    least = min((cost for shapes in costed.values() for cost, _ in shapes), default=None)
    best = {each: [s for cost, s in shapes if cost == least] for each, shapes in costed.items()}
    return {each: best[standing] for each, standing in standings.items() if best[standing]}


def _reachable(stock: Stock, headliner: Standing) -> Iterator[tuple[int, Shape]]:
    """Each legal shape that the stock can fill, with its cost in changes.

    The cost leaves out the removals that every repair makes, and is counted from an empty Booth.
    """
    kept = {slot: len(stock.kept[slot]) for slot in MAIN_SLOTS}
    most = {slot: kept[slot] + len(stock.spare[slot]) for slot in MAIN_SLOTS}
    if headliner.slot in most:
        kept[headliner.slot] -= headliner.is_in_main
        most[headliner.slot] -= 1
    booth = (-1 if headliner.is_marked else 1) + headliner.is_in_main
    for shape in _legal_shapes(tuple(outside_the_forty(stock.deck))):
        if all(shape[slot] <= most[slot] for slot in MAIN_SLOTS):
            yield booth + sum(abs(shape[slot] - kept[slot]) for slot in MAIN_SLOTS), shape


@cache
def _legal_shapes(outside: tuple[Slot, ...]) -> list[Shape]:
    in_range = product(*(range(least, most + 1) for least, most in LIMITS.values()))
    shapes = (dict(zip(LIMITS, counts, strict=True)) for counts in in_range)
    return [s for s in shapes if sum(s[slot] for slot in s if slot not in outside) == DECK_SIZE]
