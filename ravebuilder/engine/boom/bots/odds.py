"""How good a number is among the cards in play. Every player may know which cards those are."""

from bisect import bisect_left
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import SURE, Stat, Twist


@final
class Odds:
    def __init__(self, cards: list[CardDef], pool: list[CardDef]) -> None:
        battlers = [card for card in pool if card.has_stats]
        self._numbers = [sorted([int(card.printed(n)) for card in battlers]) for n in range(3)]
        self._printed = vec[i64](
            [self._beats(n, card.printed(n)) for card in cards for n in range(3)]
        )
        for card in cards:  # one great colour is worth more than two fair ones
            card.pink_worth = _cubed(self.rank(card, Stat.PINK))
            card.blue_worth = _cubed(self.rank(card, Stat.BLUE))
            card.worth = card.pink_worth + card.blue_worth
            card.stars = _cubed(card.pink_worth) + _cubed(card.blue_worth)
            card.danger = _cubed(self.rank(card, Stat.BOOM))
            card.holds_alone = SURE * _beaten_in_both(card, battlers) // max(len(battlers), 1)
        self.by_worth = sorted(cards, key=lambda card: -card.worth)

    def _beats(self, stat: i64, value: i64) -> i64:
        numbers = self._numbers[stat]
        return min(SURE * bisect_left(numbers, value) // max(len(numbers) - 1, 1), SURE)

    def rank(self, card: CardDef, stat: i64) -> i64:
        """The chance that the printed number beats another card's."""
        return self._printed[card.id * 3 + stat]

    def chance(self, player: Player, card: CardDef, stat: i64) -> i64:
        return self.chance_of(player, card, stat, player.value(card, stat))

    def chance_of(self, player: Player, card: CardDef, stat: i64, value: i64) -> i64:
        if player.has(Twist.WINS) and stat != Stat.BOOM:
            return SURE
        if player.has(Twist.LOWEST_WINS):
            return SURE - self._beats(stat, value)
        return self.rank(card, stat) if value == card.printed(stat) else self._beats(stat, value)


def _beaten_in_both(card: CardDef, others: list[CardDef]) -> i64:
    count: i64 = 0
    for other in others:
        count += i64(other.pink < card.pink and other.blue < card.blue)
    return count


def _cubed(chance: i64) -> i64:
    return chance * chance * chance // (SURE * SURE)
