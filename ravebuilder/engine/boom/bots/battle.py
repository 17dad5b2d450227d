"""The standard bot for Battle Mode: it reads the face-up cards, and looks one round ahead."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import (
    answer_margin,
    attack_prevails,
    best_of_rivals,
    key_boom_score,
)
from ravebuilder.engine.boom.bots.lineup import KEY_CARD, Lineup
from ravebuilder.engine.boom.bots.odds import Odds, best_to_keep
from ravebuilder.engine.boom.bots.reactions import best_reaction, can_turn_a_defend
from ravebuilder.engine.boom.bots.specials import best_answer
from ravebuilder.engine.boom.bots.turns import best_attack, choose_in_turn
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boom_threat
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import defend_strength, may_defend
from ravebuilder.engine.boom.play.terms import Move, Phase, Stat
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, Bot, State


@final
class BattleBot(Bot):
    def __init__(self, seat: i64, odds: Odds) -> None:
        self.seat = seat
        self.odds = odds

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, Board)
        me = state.players[self.seat]
        phase = state.phase
        if state.play is not None:
            return best_answer(self.odds, state)
        if state.moment:
            return best_reaction(self.odds, state, me)
        if phase == Phase.TURN:
            return choose_in_turn(self.odds, state, me)
        if phase == Phase.DEFEND:
            defends = _defends(state, me) or can_turn_a_defend(self.odds, state, me)
            return Move.DEFEND if defends else Move.ACCEPT
        if phase == Phase.SETUP or phase == Phase.BRING_IN:
            return self._bring_in(state, me)
        if phase == Phase.CALL:
            return best_attack(self.odds, state, me)
        if phase == Phase.KEEP:
            return best_to_keep(self.odds, state)
        return self._pick_face_up(state, me)

    def _bring_in(self, board: Board, me: Player) -> i64:
        lineup = Lineup(self.odds, board, me)
        best = board.actions[0]
        best_worth: i64 = -1
        for action in board.actions:
            worth = lineup.worth(board.cards[action >> MOVE_BITS])
            if worth > best_worth:
                best = action
                best_worth = worth
        return best

    def _pick_face_up(self, board: Board, me: Player) -> i64:
        owner = board.players[board.cursor]
        key = key_boom_score(board, me)
        to_beat = best_of_rivals(board, me)
        best = board.actions[0]
        best_gain: i64 = -10 * KEY_CARD
        for action in board.actions:
            card = owner.battle_deck[action >> MOVE_BITS]
            worth = card.worth
            if owner is not me:
                gain = worth + (KEY_CARD if _beats(board, me, owner, card) else 0)
            else:
                worth += 3 * KEY_CARD if me.value(card, Stat.BOOM) == key else 0
                gain = self._use_of(board, me, card, to_beat) - worth
            if gain > best_gain:
                best = action
                best_gain = gain
        return best

    def _use_of(self, board: Board, me: Player, card: CardDef, to_beat: i64) -> i64:
        """What answering with the card does. Among equals, the cheapest goes."""
        attacker = board.players[board.caller]
        if board.phase == Phase.PAY:
            return 0
        if board.phase == Phase.PLEDGE:
            if boom_threat(board, attacker) >= 0:
                return 1000 * self.odds.chance(me, card, Stat.BOOM)
            pink = self.odds.chance(me, card, Stat.PINK)
            return 10 * min(pink, self.odds.chance(me, card, Stat.BLUE))
        margin = answer_margin(board, me, card, to_beat)
        if board.stat != Stat.BOOM:
            return 2 * KEY_CARD if margin > 0 else KEY_CARD if margin == 0 else 0
        attack = attacker.standing(Stat.BOOM)
        if any(player.standing(Stat.BOOM) > attack for player in board.players):
            # It has been stopped, and a tie for highest would strip this player too (BS8).
            return 8 * KEY_CARD if margin > 0 else -5 * KEY_CARD if margin == 0 else 0
        score = me.strength(card, Stat.BOOM)
        if score > attack:
            return 8 * KEY_CARD if margin > 0 else 6 * KEY_CARD
        return 5 * KEY_CARD if margin == 0 else 0


def _beats(board: Board, me: Player, rival: Player, answer: CardDef) -> bool:
    attack = me.played
    return attack is not None and attack_prevails(board, me, attack, board.stat, rival, answer)


def _defends(board: Board, me: Player) -> bool:
    """With every card in view (BD3), only when no other could win the showdown."""
    other = 1 - board.stat
    for rival in board.players:
        if rival.standing(other) > defend_strength(board, me):
            has_declined = _comes_before(board, rival.seat, me.seat) and not rival.defending
            if rival.seat == board.leader or (may_defend(board, rival) and not has_declined):
                return False
    return True


def _comes_before(board: Board, seat: i64, other: i64) -> bool:
    seats: i64 = len(board.players)
    return (seat - board.leader) % seats < (other - board.leader) % seats
