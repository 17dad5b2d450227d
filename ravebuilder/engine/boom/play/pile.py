"""A face-down pile: cards leave from the top and join at the bottom."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.definitions import CardDef


@final
@mypyc_attr(acyclic=True)
class Pile:
    """A ring that grows when full, so that neither end moves the other cards."""

    def __init__(self, cards: list[CardDef]) -> None:
        """It keeps the list that it is given."""
        self._ring = cards
        self._top: i64 = 0
        self.size: i64 = len(cards)
        self.specials: i64 = 0
        for card in cards:
            if card.special:
                self.specials += 1

    def _place(self, depth: i64) -> i64:
        place = self._top + depth
        return place if place < len(self._ring) else place - i64(len(self._ring))

    def at(self, depth: i64) -> CardDef:
        return self._ring[self._place(depth)]

    def cards(self) -> list[CardDef]:
        """From the top down."""
        end = self._top + self.size
        if end <= len(self._ring):
            return self._ring[self._top : end]
        return self._ring[self._top :] + self._ring[: end - len(self._ring)]

    def draw(self) -> CardDef:
        card = self._ring[self._top]
        self._top = self._place(1)
        self.size -= 1
        if card.special:
            self.specials -= 1
        return card

    def put_under(self, card: CardDef) -> None:
        if self.size == len(self._ring):
            self._ring = self.cards() + [card] * (self.size + 24)
            self._top = 0
        self._ring[self._place(self.size)] = card
        self.size += 1
        if card.special:
            self.specials += 1

    def pull_out(self, card: CardDef) -> None:
        """Take out the topmost copy, leaving the rest in their order."""
        for depth in range(self.size):
            if self.at(depth) is card:
                for above in range(depth, 0, -1):
                    self._ring[self._place(above)] = self.at(above - 1)
                self._ring[self._top] = card
                self.draw()
                return
