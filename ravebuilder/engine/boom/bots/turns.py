"""What the standard bot does with its Battle Mode turn: rearrange, play a Special, attack."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import attack_chance
from ravebuilder.engine.boom.bots.lineup import Lineup, battle_worth
from ravebuilder.engine.boom.bots.odds import SURE, Odds, boom_prize
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.specials import reach_everyone
from ravebuilder.engine.boom.play.terms import Move, Op, Stat, Whom

NOTHING: Final = -1
CLEARLY_BETTER: Final = 300


def choose_in_turn(odds: Odds, board: Board, me: Player) -> i64:
    action = _best_swap(odds, board, me)
    if action == NOTHING and me.row:
        action = _best_special(board, me)
    if action != NOTHING:
        return action
    return Move.READY if board.actions[0] == Move.READY else best_attack(odds, board, me)


def best_attack(odds: Odds, board: Board, me: Player) -> i64:
    """The most cards expected and, between equals, the weakest card that does the job."""
    round_prize: i64 = len(board.boom_pile)
    for rival in board.players:
        if rival is not me and not rival.out:
            round_prize += 1 if rival.held() > 1 else 2  # knocking out is worth more
    best: i64 = board.actions[0]
    best_gain: i64 = -(1 << 40)
    for listed in board.actions:
        action: i64 = listed
        stat = action & Move.MASK
        if stat > Move.BOOM_SCORE:
            break
        card = me.battle_deck[action >> Move.BITS]
        chance = attack_chance(board, me, card, stat)
        if stat == Stat.BOOM:
            gain = chance * boom_prize(board, me) - (SURE - chance) * (me.held() - 1)
        else:  # the dearer a card that it takes to beat this one, the better
            gain = chance * round_prize - (SURE - chance) + odds.rank(card, 1 - stat) // 16
        gain -= battle_worth(odds, card) // 8
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _best_swap(odds: Odds, board: Board, me: Player) -> i64:
    if board.actions[-1] & Move.MASK != Move.PUT_AWAY:
        return NOTHING
    lineup = Lineup(odds, board, me)
    worst: i64 = 0
    for depth in range(me.pile.size):
        card = me.pile.at(depth)
        if not card.special:
            worst = max(worst, lineup.worth(card) - CLEARLY_BETTER)
    swap: i64 = NOTHING
    for listed in board.actions:
        action: i64 = listed
        if action & Move.MASK == Move.PUT_AWAY:
            worth = lineup.worth(me.battle_deck[action >> Move.BITS])
            if worth < worst:
                swap = action
                worst = worth
    return swap


def _best_special(board: Board, me: Player) -> i64:
    best: i64 = NOTHING
    best_gain: i64 = 0
    for listed in board.actions:
        action: i64 = listed
        if action & Move.MASK == Move.SPECIAL:
            gain = _special_gain(board, me, me.row[action >> Move.BITS])
            if gain > best_gain:
                best = action
                best_gain = gain
    return best


def _special_gain(board: Board, me: Player, card: CardDef) -> i64:
    """In thousandths of a card. A spent Special goes to whoever wins the round."""
    gain: i64 = 0
    changes_numbers = False
    for effect in card.effects:
        sign: i64 = i64(1) if effect.whom == Whom.YOU else i64(-1)
        if effect.op == Op.EXTRA_TURN:
            gain += sign * SURE // 2
        elif effect.op == Op.MISS_A_GO:
            gain -= sign * SURE // 2
        elif effect.op == Op.STEAL:
            gain += SURE * min(effect.amount, _largest_rival_pile(board, me))
        elif effect.op == Op.TAKE_BOOM_PILE:
            gain += SURE * i64(len(board.boom_pile))
        elif effect.lasting:
            gain += sign * effect.amount * 50
        elif effect.op != Op.SHUFFLE:
            changes_numbers = True
    before = _best_chance(board, me)
    after = _chance_with(board, card) if changes_numbers else before
    return gain + 2 * (after - before) - (i64(0) if card.lasts else SURE - after)


def _largest_rival_pile(board: Board, me: Player) -> i64:
    largest: i64 = 0
    for rival in board.players:
        if rival is not me:
            largest = max(largest, rival.pile.size)
    return largest


def _best_chance(board: Board, me: Player) -> i64:
    best: i64 = 0
    for card in me.battle_deck:
        best = max(best, attack_chance(board, me, card, Stat.PINK))
        best = max(best, attack_chance(board, me, card, Stat.BLUE))
        if card.booms and me.turns >= board.rules.first_boom_turn:
            best = max(best, attack_chance(board, me, card, Stat.BOOM))
    return best


def _chance_with(board: Board, card: CardDef) -> i64:
    """The best chance once the Special has changed the face-up numbers, tried on a copy."""
    players = [player.face_up_copy() for player in board.players]
    trial = Board(board.rules, board.cards, players, board.caller, board.rng)
    me = players[board.caller]
    for effect in card.effects:
        if effect.op == Op.BOOST or effect.op == Op.SWAP:
            reach_everyone(trial, me, effect)
    return _best_chance(trial, me)
