"""How good a number is among the cards in play. Every player may know which cards those are."""

from bisect import bisect_left
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import SURE, Stat, Twist
from ravebuilder.engine.core.state import MOVE_BITS


@final
class Odds:
    def __init__(self, cards: list[CardDef], pool: list[CardDef]) -> None:
        battlers = [card for card in pool if card.has_stats]
        self._numbers = [sorted([int(card.printed(n)) for card in battlers]) for n in range(3)]
        self._printed = vec[i64](
            [self._beats(n, card.printed(n)) for card in cards for n in range(3)]
        )
        for card in cards:  # one great colour is worth more than two fair ones
            pink = self.rank(card, Stat.PINK)
            blue = self.rank(card, Stat.BLUE)
            card.worth = 2 * max(pink, blue) + min(pink, blue) + self.rank(card, Stat.BOOM)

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


def boom_prize(board: Board, attacker: Player) -> i64:
    """The cards that a won Boom Score brings: all but one of each rival's."""
    cards: i64 = len(board.boom_pile)
    for rival in board.players:
        if rival is not attacker and not rival.out:
            cards += i64(1) if rival.has(Twist.BOOM_PROOF | Twist.SITS_OUT) else rival.held() - 1
    return cards


def best_to_keep(odds: Odds, board: Board) -> i64:
    """A last card must survive either call, and a Boom Card is a free way back (BS10)."""
    best = board.actions[0]
    best_worth: i64 = -1
    guard = board.players[board.leader].best_face_up(Stat.BOOM)
    for action in board.actions:
        card = board.cards[action >> MOVE_BITS]
        worth = min(odds.rank(card, Stat.PINK), odds.rank(card, Stat.BLUE))
        worth += odds.rank(card, Stat.BOOM) // (i64(1) if card.booms else i64(4))
        if card.booms and card.boom > guard:
            worth += SURE
        if worth > best_worth and not card.special:
            best = action
            best_worth = worth
    return best
