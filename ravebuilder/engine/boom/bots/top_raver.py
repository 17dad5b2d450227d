"""The standard bot for Top Raver: it plays the odds of its top card, and counts no cards."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.trials import TryingBot
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import may_call
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import defend_score
from ravebuilder.engine.boom.play.secrets import tie_break_score
from ravebuilder.engine.boom.play.standing import lasting_benefit
from ravebuilder.engine.boom.play.terms import SURE, Move, Phase, Stat, Twist
from ravebuilder.engine.core.state import MOVE_BITS


@final
class TopRaverBot(TryingBot):
    def __init__(self, odds: Odds) -> None:
        super().__init__()
        self.odds = odds

    def usual(self, board: Board, me: Player) -> i64:
        if board.phase == Phase.CALL:
            return self._call(board, me)
        if board.phase == Phase.DEFEND:
            return Move.DEFEND if self._defends(board, me) else Move.ACCEPT
        return _best_to_keep(self.odds, board)

    def price(self, board: Board, me: Player) -> i64:
        """In thousandths of a card won from a rival. The next call counts as half of one."""
        price = lasting_benefit(board, me) + SURE // 2 * i64(board.caller == me.seat)
        for player in board.players:
            price += SURE // 2 * (player.held() if player is me else -player.held())
        return price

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
            at_risk: i64 = i64(1) if me.held() > 1 else _boom_prize(board, me)
            expected = plain * i64(len(board.boom_pile) + 1) - (SURE - plain) * at_risk
            if boom * _boom_prize(board, me) - (SURE - boom) * (me.held() - 1) > expected:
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


def _boom_prize(board: Board, attacker: Player) -> i64:
    """The cards that a won Boom Score brings: all but one of each rival's."""
    cards: i64 = len(board.boom_pile)
    for rival in board.players:
        if rival is not attacker and not rival.out:
            cards += i64(1) if rival.has(Twist.BOOM_PROOF | Twist.SITS_OUT) else rival.held() - 1
    return cards


def _best_to_keep(odds: Odds, board: Board) -> i64:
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
