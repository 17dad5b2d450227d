"""Exact odds of drawing from a shuffled pile."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb


def chance_of(least: int, most: int, *, wanted: int, pile: int, drawn: int) -> Fraction:
    """The chance that `least` to `most` of the cards drawn are among the `wanted` ones."""
    drawn = min(drawn, pile)
    ways = (
        comb(wanted, found) * comb(pile - wanted, drawn - found)
        for found in range(max(least, 0), min(most, drawn) + 1)
    )
    return Fraction(sum(ways), comb(pile, drawn))


def chance_of_a_sum(needed: int, values: Iterable[int], drawn: int) -> Fraction:
    """The chance that the drawn cards' values add up to `needed` or more. None may be negative."""
    if needed <= 0:
        return Fraction(1)
    copies = Counter(values)
    pile, blanks = copies.total(), copies.pop(0, 0)
    drawn = min(drawn, pile)
    # For each (cards taken, total), the number of ways to get there while still below `needed`.
    short = {(0, 0): 1}
    for value, count in copies.items():
        wider: Counter[tuple[int, int]] = Counter()
        for (cards, total), ways in short.items():
            for more in range(min(count, drawn - cards, (needed - 1 - total) // value) + 1):
                wider[cards + more, total + more * value] += ways * comb(count, more)
        short = wider
    misses = sum(ways * comb(blanks, drawn - cards) for (cards, _), ways in short.items())
    return 1 - Fraction(misses, comb(pile, drawn))
