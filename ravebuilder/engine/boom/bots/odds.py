"""How good a number is among the cards in play. Every player may know which cards those are."""

from bisect import bisect_left
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.specials import to_burn
from ravebuilder.engine.boom.play.terms import Move, Op, Stat, Twist
from ravebuilder.engine.core.state import MOVE_BITS

SURE: Final = 1000  # chances are in thousandths


@final
class Odds:
    def __init__(self, cards: list[CardDef], pool: list[CardDef]) -> None:
        battlers = [card for card in pool if card.has_stats]
        self._numbers = [sorted([int(card.printed(n)) for card in battlers]) for n in range(3)]
        self._printed = vec[i64](
            [self._beats(n, card.printed(n)) for card in cards for n in range(3)]
        )
        self._worths = vec[i64]([self._worth(card) for card in cards])

    def _worth(self, card: CardDef) -> i64:
        pink = self.rank(card, Stat.PINK)
        blue = self.rank(card, Stat.BLUE)
        return 2 * max(pink, blue) + min(pink, blue) + self.rank(card, Stat.BOOM)

    def worth(self, card: CardDef) -> i64:
        """From 0 to 4,000. One great colour is worth more than two fair ones."""
        return self._worths[card.id]

    def _beats(self, stat: i64, value: i64) -> i64:
        numbers = self._numbers[stat]
        return min(SURE * bisect_left(numbers, value) // max(len(numbers) - 1, 1), SURE)

    def rank(self, card: CardDef, stat: i64) -> i64:
        """The chance that the printed number beats another card's."""
        return self._printed[card.id * 3 + stat]

    def chance(self, player: Player, card: CardDef, stat: i64) -> i64:
        value = player.value(card, stat)
        if player.twists & Twist.LOWEST_WINS:
            return SURE - self._beats(stat, value)
        return self.rank(card, stat) if value == card.printed(stat) else self._beats(stat, value)


def boom_prize(board: Board, attacker: Player) -> i64:
    """The cards that a won Boom Score brings: all but one of each rival's."""
    cards: i64 = len(board.boom_pile)
    for rival in board.players:
        if rival is not attacker and not rival.out:
            cards += rival.held() - 1
    return cards


def best_face_up(player: Player, stat: i64) -> i64:
    best: i64 = -1
    for card in player.battle_deck:
        best = max(best, player.value(card, stat))
    return best


def best_target(board: Board, me: Player, effect: Effect) -> Player:
    """The rival with the best numbers that the effect would change, or else the most cards."""
    best = me
    best_threat: i64 = -1
    for rival in board.players:
        if rival is me or rival.out or (effect.op == Op.STEAL and not rival.pile.size):
            continue
        threat = rival.held()
        if effect.op == Op.BOOST and board.rules.face_up:
            threat = 0
            for stat in range(i64(3)):
                threat += best_face_up(rival, stat) if effect.bonus(stat) else i64(0)
        if threat > best_threat:
            best = rival
            best_threat = threat
    return best


def choose_target(board: Board, me: Player, special: CardDef) -> i64:
    effect = special.effects[board.effect]
    if effect.op == Op.BURN:
        return _best_to_burn(board)
    return best_target(board, me, effect).seat << MOVE_BITS | Move.TARGET


def _best_to_burn(board: Board) -> i64:
    """One that is at work, then one that could be, and from whoever holds most."""
    best = board.actions[0]
    best_worth: i64 = -1
    for action in board.actions:
        rival, card = to_burn(board, action >> MOVE_BITS)
        worth = rival.held() + SURE * (i64(card in rival.active) + i64(len(card.effects) > 0))
        if worth > best_worth:
            best = action
            best_worth = worth
    return best


def best_to_keep(odds: Odds, board: Board) -> i64:
    """A last card must survive either call, and a Boom Card is a free way back (BS10)."""
    best = board.actions[0]
    best_worth: i64 = -1
    guard = best_face_up(board.players[board.leader], Stat.BOOM)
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
