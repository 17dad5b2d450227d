"""The standard bot for Top Raver: it plays the odds of its top card, and counts no cards."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.odds import Odds, best_to_keep, boom_prize
from ravebuilder.engine.boom.bots.reactions import best_reaction, can_turn_a_defend
from ravebuilder.engine.boom.bots.specials import best_answer
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import may_call
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import defend_score
from ravebuilder.engine.boom.play.secrets import tie_break_score
from ravebuilder.engine.boom.play.terms import SURE, Move, Phase, Stat, Twist
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import Bot, State


@final
class TopRaverBot(Bot):
    def __init__(self, seat: i64, odds: Odds) -> None:
        self.seat = seat
        self.odds = odds

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, Board)
        me = state.players[self.seat]
        if state.play is not None:
            return best_answer(self.odds, state)
        if state.moment:
            return best_reaction(self.odds, state, me)
        if state.phase == Phase.CALL:
            return self._call(state, me)
        if state.phase == Phase.DEFEND:
            defends = self._defends(state, me) or can_turn_a_defend(self.odds, state, me)
            return Move.DEFEND if defends else Move.ACCEPT
        return best_to_keep(self.odds, state)

    def _call(self, board: Board, me: Player) -> i64:
        card = me.pile.at(0)
        pink = self.odds.rank(card, Stat.PINK)
        blue = self.odds.rank(card, Stat.BLUE)
        if board.boosted or board.last_special is not None:
            pink = self._chance(board, me, card, Stat.PINK) if may_call(me, Stat.PINK) else i64(-1)
            blue = self._chance(board, me, card, Stat.BLUE) if may_call(me, Stat.BLUE) else i64(-1)
        if board.actions[-1] == Move.BOOM_SCORE:
            boom = _against_all(board, self._chance(board, me, card, Stat.BOOM))
            plain = _against_all(board, max(pink, blue))
            # A last card has nothing to lose by a Boom Score, and the game by a call.
            at_risk: i64 = i64(1) if me.held() > 1 else boom_prize(board, me)
            expected = plain * i64(len(board.boom_pile) + 1) - (SURE - plain) * at_risk
            if boom * boom_prize(board, me) - (SURE - boom) * (me.held() - 1) > expected:
                return Move.BOOM_SCORE
        return Move.CALL_PINK if pink >= blue else Move.CALL_BLUE

    def _chance(self, board: Board, me: Player, card: CardDef, stat: i64) -> i64:
        """Of beating one rival. A top card that has been looked at is not left to the odds."""
        chance: i64 = SURE
        for rival in board.players:
            if rival is me or rival.out:
                continue
            if not rival.pile.known_to(me.seat) or not rival.pile.at(0).has_stats:
                chance = min(chance, self.odds.chance(me, card, stat))
            elif rival.strength(rival.pile.at(0), stat) > me.strength(card, stat):
                return 0
        return chance

    def _defends(self, board: Board, me: Player) -> bool:
        """The played card is lost anyway, so only the stake is set against the prize."""
        card = me.played
        assert card is not None
        each = self.odds.chance_of(me, card, 1 - board.stat, defend_score(board, me))
        chance = each
        leader = board.players[board.leader]
        if tie_break_score(board, leader) >= 0:  # so it has been announced
            chance = SURE if me.standing(1 - board.stat) > leader.standing(1 - board.stat) else 0
        if me.has(Twist.FREE_DEFEND):
            return True
        stake = board.rules.stake
        prize = stake + i64(len(board.boom_pile) + len(board.extras))
        for player in board.players:
            if player.played is not None:
                prize += 1
            if player.defending:
                chance = chance * each // SURE
                prize += stake
        return chance * prize >= (SURE - chance) * min(stake, me.pile.size)


def _against_all(board: Board, each: i64) -> i64:
    chance: i64 = SURE
    for player in board.players:
        if player.seat != board.caller and not player.out:
            chance = chance * each // SURE
    return chance
