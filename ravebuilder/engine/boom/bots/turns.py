"""What the standard bot does with its Battle Mode turn: rearrange, play a Special, attack."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import Opposition, Stakes, key_boom_score
from ravebuilder.engine.boom.bots.lineup import Lineup
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.specials import best_special
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import SURE, Move, Stat
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK

NOTHING: Final = -1
CLEARLY_BETTER: Final = 300


def choose_in_turn(odds: Odds, board: Board, me: Player) -> i64:
    action = _best_swap(odds, board, me)
    if action == NOTHING and me.row and board.specials_left:
        action = best_special(board, me)
    if action != NOTHING:
        return action
    return Move.READY if board.actions[0] == Move.READY else best_attack(odds, board, me)


def best_attack(odds: Odds, board: Board, me: Player) -> i64:
    """The most cards expected and, between equals, the weakest card that does the job."""
    stakes = Stakes(board, me)
    opposition = Opposition(board, me)
    key = key_boom_score(board, me)
    best = board.actions[0]
    best_gain: i64 = -(1 << 40)
    for action in board.actions:
        stat = action & MOVE_MASK
        if stat > Move.BOOM_SCORE:
            break
        card = me.battle_deck[action >> MOVE_BITS]
        gain = stakes.expected(opposition.chance(board, me, card, stat), stat)
        gain -= card.worth // 8
        if stat != Stat.BOOM:  # the dearer a card that it takes to beat this one, the better
            gain += odds.rank(card, 1 - stat) // 16
            gain -= SURE * stakes.boom_lost // 2 if me.value(card, Stat.BOOM) == key else i64(0)
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _best_swap(odds: Odds, board: Board, me: Player) -> i64:
    if board.actions[-1] & MOVE_MASK != Move.PUT_AWAY:
        return NOTHING
    lineup = Lineup(odds, board, me)
    worst: i64 = 0
    for depth in range(me.pile.size):
        card = me.pile.at(depth)
        if not card.special:
            worst = max(worst, lineup.worth(card) - CLEARLY_BETTER)
    swap: i64 = NOTHING
    for action in board.actions:
        if action & MOVE_MASK == Move.PUT_AWAY:
            worth = lineup.worth(me.battle_deck[action >> MOVE_BITS])
            if worth < worst:
                swap = action
                worst = worth
    return swap
