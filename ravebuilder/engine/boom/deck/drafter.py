"""Draws legal Boom Ravers hands."""

from collections.abc import Collection, Sequence
from statistics import pstdev

from ravebuilder.engine.boom import setup
from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.deck.legality import Census
from ravebuilder.engine.boom.deck.modes import FEWEST_PLAYERS, Mode
from ravebuilder.engine.boom.text.reader import read_text
from ravebuilder.engine.core.state import Table
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.legality.drafter import FILLER, Brief, Drafter, Ranking, fault_of, without
from ravebuilder.engine.phrases import counted

USUAL_HAND = 12  # where the mode does not need more
SPARE = 4  # cards beyond a hand. With fewer, cards are repeated, so that hands can differ
SWEEP = 3


class BoomDrafter(Drafter):
    measure = "Pink + Blue"

    def __init__(self, mode: Mode, brief: Brief) -> None:
        super().__init__(brief)
        self.mode = mode
        usual = max(mode.share_of_pool(FEWEST_PLAYERS), USUAL_HAND)
        self.size = Census.of(mode, brief.rivals[0]).in_play if brief.rivals else usual
        cards: Sequence[BoomCard] = self.cards
        self.slots = ["Special" if card.is_special else "Battle card" for card in cards]
        left_out = {n for n, card in enumerate(cards) if self._is_left_out(card)}
        self.untested = {n: why for n, card in enumerate(cards) if (why := self.fault(card))}
        self._fitting = frozenset(range(len(cards))).difference(self.untested)
        owned = brief.supply.owned
        each = -(-(self.size + SPARE) // max(len(self._fitting), 1))
        if 0 < (battlers := sum(not cards[n].is_special for n in self._fitting)) < mode.face_up:
            each = max(each, -(-mode.face_up // battlers))
        copies = [
            n
            for n, card in enumerate(cards)
            if not card.blanks and n not in left_out
            for _ in range(each if owned is None else min(owned.get(card.name, 0), self.size))
        ]
        self._stock = [n for n in copies if n in self._fitting]
        self._fillers = [n for n in copies if n not in self._fitting]

    def _is_left_out(self, card: BoomCard) -> bool:
        return card.is_special and not self.mode.keeps_specials(self.brief.house_rules)

    def fault(self, card: BoomCard) -> str:
        if self._is_left_out(card):
            return f"{self.mode.name} is played without Specials."
        return fault_of(card, read_text(card).unread)

    def shortages(self) -> list[str]:
        holder = "These sets have" if self.brief.supply.owned is None else "Your collection has"
        stock = [*self._stock, *self._fillers]
        battlers, needed = self._battlers(stock), max(self.mode.face_up, 1)
        if len(battlers) < needed:
            return [f"{holder} {counted(len(battlers), 'battle card')}; a hand needs {needed}."]
        if len(stock) < self.size:
            return [f"{holder} {counted(len(stock), 'card')} to play; a hand needs {self.size}."]
        return []

    def _battlers(self, cards: Sequence[int]) -> list[int]:
        return [n for n in cards if not self.cards[n].is_special]

    def fitting(self, palette: int) -> Collection[int]:
        return self._fitting

    def draw(self, palette: int, rank: Ranking, held: Sequence[int] = ()) -> list[int]:
        room = max(self.size - len(held), 0)
        stock = without(self._stock, held)
        ranked = rank(stock, room)
        if len(stock) <= room:
            ranked += [(s + FILLER, n) for s, n in rank(without(self._fillers, held), room)]
        drawn = [n for _, n in sorted(ranked, reverse=True)[:room]]
        if (short := min(self.mode.face_up - len(self._battlers([*held, *drawn])), room)) > 0:
            rest = self._battlers(without([*self._stock, *self._fillers], [*held, *drawn]))
            drawn.sort(key=lambda n: self.cards[n].is_special)
            drawn = [*(n for _, n in rank(rest, short)), *drawn][:room]
        return [*held, *drawn]

    def decklist(self, cards: Sequence[BoomCard]) -> Decklist[BoomCard]:
        """The Battle Deck is the strongest by rule of thumb."""
        battlers = [place for place, card in enumerate(cards) if not card.is_special]
        face_up = sorted(battlers, key=lambda place: -cards[place].strength)[: self.mode.face_up]
        entries = [
            Entry(card.name, 1, Zone.BATTLE if place in face_up else Zone.MAIN, card, place=place)
            for place, card in enumerate(cards)
        ]
        return Decklist(tuple(entries), house_rules=self.brief.house_rules)

    def table(self, decks: Sequence[Decklist[BoomCard]]) -> Table:
        return setup.hands_table(self.mode, decks)

    def promise(self, card: BoomCard) -> float:
        return card.strength

    def measured(self, card: BoomCard) -> int | None:
        return None if card.is_special else (card.pink or 0) + (card.blue or 0)

    def sweep(self, card: BoomCard) -> list[dict[str, int]]:
        """A Boom Card's Boom Score, or any other's Pink and Blue, in steps that suit the set."""
        columns = ["boom_score"] if card.booms and card.boom_score else ["pink", "blue"]
        numbers = [n for each in self.cards for c in columns if (n := getattr(each, c))]
        if card.is_special or not numbers:
            return []
        step = max(round(pstdev(numbers) / 2), max(numbers) // 12, 1)
        changed = (
            {c: (getattr(card, c) or 0) + steps * step for c in columns}
            for steps in range(-SWEEP, SWEEP + 1)
        )
        return [each for each in changed if min(each.values()) >= 0]
