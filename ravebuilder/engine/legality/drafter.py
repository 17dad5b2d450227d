"""Draws legal decks from a supply of cards, whichever their format.

A card is known by its place in the supply, and a deck is a list of those with one for each copy.
A palette is the colours that a deck is drawn in, as a bit mask. Where a palette's own cards cannot
fill a deck, others are taken as fillers.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nlargest
from random import Random
from typing import Any, ClassVar

from ravebuilder.engine.core.state import Table
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.house_rules import Changes
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.phrases import listed

# Takes up to that many of the cards, and scores each. Those with the highest scores are drawn.
Ranking = Callable[[Sequence[int], int], list[tuple[float, int]]]

FILLER = -10  # added to a score
_LAST = -100


def at_random(dice: Random) -> Ranking:
    return lambda cards, most: [
        (dice.random(), card) for card in dice.sample(cards, min(most, len(cards)))
    ]


def by_worth(worth: Callable[[int], float]) -> Ranking:
    return lambda cards, most: nlargest(most, [(worth(card), card) for card in cards])


def avoiding(unwanted: Collection[int], rank: Ranking) -> Ranking:
    """Those cards are drawn only if a deck cannot do without them."""

    def ranking(cards: Sequence[int], most: int) -> list[tuple[float, int]]:
        ranked = rank(cards, most + len(unwanted))
        return nlargest(most, [(_LAST if card in unwanted else s, card) for s, card in ranked])

    return ranking if unwanted else rank


def without(cards: Sequence[int], taken: Sequence[int]) -> Sequence[int]:
    """Less one copy for each that is taken."""
    return list((Counter(cards) - Counter(taken)).elements()) if taken else cards


@dataclass(frozen=True)
class Brief:
    supply: Supply[Any]
    house_rules: Changes = field(default_factory=dict)
    rivals: Sequence[Decklist[Any]] = ()  # that its decks will meet, besides each other


class Drafter:
    measure: ClassVar[str]  # what a card's effect is plotted against

    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.cards = brief.supply.cards
        self.slots: list[str] = []  # for each card, what it is compared with
        # Cards that differ only in name and colour are judged together, as the first of them.
        self.judged_as = list(range(len(self.cards)))
        self.untested: dict[int, str] = {}  # with the reason. They may still be fillers

    @cached_property
    def judged_alone(self) -> frozenset[int]:
        """The cards that share their effect with no other."""
        sharing = Counter(self.judged_as)
        return frozenset(n for n, first in enumerate(self.judged_as) if sharing[first] == 1)

    def shortages(self) -> list[str]:
        """What the supply lacks for a legal deck. Nothing can be drawn unless this is empty."""
        raise NotImplementedError

    def palettes(self, held: Sequence[int] = (), *, or_fewer: bool = False) -> list[int]:
        """Those that suit these cards: two colours where that is enough, `or_fewer`."""
        return [0]

    def colours(self, palette: int) -> list[str]:
        return []

    def suits(self, palette: int, card: Any) -> bool:
        """Whether such a deck can use a card, which need not be in the supply."""
        return True

    def adapted(self, palette: int, card: Any) -> Any:
        """The card in that palette's colours, or None if it cannot be."""
        return card

    def fitting(self, palette: int) -> Collection[int]:
        """The cards that are not fillers in such a deck."""
        raise NotImplementedError

    def draw(self, palette: int, rank: Ranking, held: Sequence[int] = ()) -> list[int]:
        raise NotImplementedError

    def decklist(self, cards: Sequence[Any]) -> Decklist[Any]:
        """Of cards in the order drawn. One that is changed for another keeps its place."""
        raise NotImplementedError

    def table(self, decks: Sequence[Decklist[Any]]) -> Table:
        raise NotImplementedError

    def fault(self, card: Any) -> str:
        """Why a game would not do a card justice, if it would not."""
        raise NotImplementedError

    def promise(self, card: Any) -> float:
        """By rule of thumb, in any unit."""
        raise NotImplementedError

    def measured(self, card: Any) -> int | None:
        raise NotImplementedError

    def sweep(self, card: Any) -> list[dict[str, int]]:
        """The changes to try on a card where none are named."""
        raise NotImplementedError


def fault_of(card: Any, unread: Sequence[Any]) -> str:
    if card.blanks:
        return f"It has no {listed(card.blanks, 'or')}."
    return f"Its text is not simulated: {unread[0].text}" if unread else ""
