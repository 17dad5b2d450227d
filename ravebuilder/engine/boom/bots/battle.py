"""The standard bot for Battle Mode: it reads the face-up cards, and looks one round ahead."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import answer_margin, attack_prevails
from ravebuilder.engine.boom.bots.lineup import KEY_CARD, Lineup, battle_worth
from ravebuilder.engine.boom.bots.odds import Odds, best_to_keep, richest_target
from ravebuilder.engine.boom.bots.turns import best_attack, choose_in_turn
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import matching_fours
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import may_defend
from ravebuilder.engine.boom.play.terms import Move, Phase, Stat
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import Bot, State


@final
class BattleBot(Bot):
    def __init__(self, seat: i64, odds: Odds) -> None:
        self.seat = seat
        self.odds = odds

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, Board)
        me = state.players[self.seat]
        phase = state.phase
        if state.special is not None:
            return richest_target(state)
        if phase == Phase.TURN:
            return choose_in_turn(self.odds, state, me)
        if phase == Phase.DEFEND:
            return Move.DEFEND if _defends(state, me) else Move.ACCEPT
        if phase == Phase.SETUP or phase == Phase.BRING_IN:
            return self._bring_in(state, me)
        if phase == Phase.CALL:
            return best_attack(self.odds, state, me)
        if phase == Phase.KEEP:
            return best_to_keep(self.odds, state)
        return self._pick_face_up(state, me)

    def _bring_in(self, board: Board, me: Player) -> i64:
        lineup = Lineup(self.odds, board, me)
        best: i64 = board.actions[0]
        best_worth: i64 = -1
        for listed in board.actions:
            action: i64 = listed
            worth = lineup.worth(board.cards[action >> Move.BITS])
            if worth > best_worth:
                best = action
                best_worth = worth
        return best

    def _pick_face_up(self, board: Board, me: Player) -> i64:
        owner = board.players[board.cursor]
        best: i64 = board.actions[0]
        best_gain: i64 = -KEY_CARD
        for listed in board.actions:
            action: i64 = listed
            gain = self._gain(board, me, owner, owner.battle_deck[action >> Move.BITS])
            if gain > best_gain:
                best = action
                best_gain = gain
        return best

    def _gain(self, board: Board, me: Player, owner: Player, card: CardDef) -> i64:
        """Win with the cheapest card that does, and otherwise give up the cheapest."""
        worth = battle_worth(self.odds, card)
        if board.phase == Phase.PAY:
            return -worth
        if board.phase == Phase.PLEDGE:
            if _could_boom(board, board.players[board.caller]):
                return self.odds.chance(me, card, Stat.BOOM)
            return min(self.odds.chance(me, card, Stat.PINK), self.odds.chance(me, card, Stat.BLUE))
        if owner is not me:
            attack = me.played
            assert attack is not None
            wins = attack_prevails(board, me, attack, board.stat, owner, card)
            return KEY_CARD + worth if wins else worth
        margin = answer_margin(board, me, card)
        if margin < 0 and board.stat == Stat.BOOM:  # a later player may not stop it
            return me.value(card, Stat.BOOM)
        return (2 * KEY_CARD if margin > 0 else KEY_CARD if margin == 0 else 0) - worth


def _could_boom(board: Board, attacker: Player) -> bool:
    return attacker.turns >= board.rules.first_boom_turn and (
        board.rules.any_four_owned
        or matching_fours(attacker.battle_deck) != 0
        or any(card.booms for card in attacker.battle_deck)
    )


def _defends(board: Board, me: Player) -> bool:
    """With every card in view (BD3), only when no other could win the showdown."""
    other = 1 - board.stat
    for rival in board.players:
        if rival.score(other) > me.score(other):
            has_declined = _comes_before(board, rival.seat, me.seat) and not rival.defending
            if rival.seat == board.leader or (may_defend(board, rival) and not has_declined):
                return False
    return True


def _comes_before(board: Board, seat: i64, other: i64) -> bool:
    seats: i64 = len(board.players)
    return (seat - board.leader) % seats < (other - board.leader) % seats
