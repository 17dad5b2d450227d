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
        self._drawn: i64 = 0
        # For each seat that has looked, what `_drawn` will be when those cards have all gone.
        self._shown: dict[int, int] | None = None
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
        self._drawn += 1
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

    def put_on_top(self, card: CardDef) -> None:
        self._ring = [card, *self.cards()]
        self._top = 0
        self.size += 1
        self.specials += i64(card.special)
        self._shown = None

    def remove_at(self, depth: i64) -> None:
        """The rest keep their order."""
        card = self.at(depth)
        for above in range(depth, 0, -1):
            self._ring[self._place(above)] = self.at(above - 1)
        self._ring[self._top] = card
        self.draw()

    def pull_out(self, card: CardDef) -> None:
        """Take out the topmost copy."""
        for depth in range(self.size):
            if self.at(depth) is card:
                self.remove_at(depth)
                return

    def show(self, seat: i64, count: i64) -> None:
        shown = dict(self._shown or {})  # clones share the old one
        shown[seat] = self._drawn + max(min(count, self.size), self.known_to(seat))
        self._shown = shown

    def known_to(self, seat: i64) -> i64:
        """How many cards from the top that player has looked at."""
        shown = self._shown
        return i64(0) if shown is None else max(shown.get(seat, 0) - self._drawn, 0)

    def like(self, cards: list[CardDef]) -> "Pile":
        """A pile of those cards, which has been looked at as this one has."""
        twin = Pile(cards)
        twin._drawn = self._drawn
        twin._shown = self._shown
        return twin
