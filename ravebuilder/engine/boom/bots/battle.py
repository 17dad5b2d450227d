"""The standard bot for Battle Mode: it takes the action after which its position is dearest."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import LOSS, should_defend
from ravebuilder.engine.boom.bots.evaluator import WON, price_of
from ravebuilder.engine.boom.bots.forecast import Forecast
from ravebuilder.engine.boom.bots.lineup import Lineup
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.trials import TryingBot
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import Move, Phase
from ravebuilder.engine.core.expert import WIN, hastened
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, UNDECIDED, State

FORESIGHT: Final = 6  # the rounds that an expert plays out: two players' wait to rearrange


@final
class BattleBot(TryingBot):
    def __init__(self, weights: Weights, odds: Odds) -> None:
        super().__init__()
        self.weights = weights
        self.odds = odds
        self._lineup: Lineup | None = None  # kept only to save working it out for each swap

    def price(self, board: Board, me: Player) -> i64:
        return price_of(self.weights, board, me)

    def guesses(self) -> tuple[i64, i64]:
        """Few, since playouts that end in a price differ less than those that end in a win."""
        return 3, 24

    def can_judge(self, start: State, state: State) -> bool:
        assert isinstance(start, Board)
        assert isinstance(state, Board)
        return state.rounds >= start.rounds + FORESIGHT

    def outlook(self, state: State, player: i64) -> i64:
        assert isinstance(state, Board)
        chance = WIN * self.price(state, state.players[player]) // WON
        return hastened(chance, state.rounds + FORESIGHT)

    def usual(self, board: Board, me: Player) -> i64:
        phase = board.phase
        if phase == Phase.DEFEND:
            return Move.DEFEND if should_defend(board, me) else Move.ACCEPT
        if phase == Phase.SETUP or phase == Phase.BRING_IN:
            return self._lineup_of(board, me).bring_in()
        if board.actions[-1] & MOVE_MASK == Move.PUT_AWAY:
            swap = self._lineup_of(board, me).put_away()
            if swap != UNDECIDED:
                return swap
        return self._dearest(board, me)

    def _dearest(self, board: Board, me: Player) -> i64:
        forecast = self._forecast(board, me)
        best = board.actions[0]
        if not forecast.theirs.face_up:  # a reaction has taken their last card
            return best
        best_price: i64 = -1
        for action in board.actions:
            price = _price_of(forecast, action & MOVE_MASK, action >> MOVE_BITS, best_price)
            if price > best_price:
                best = action
                best_price = price
        if board.phase == Phase.TURN and me.row:
            without = best_price
            for action in board.actions:
                if action & MOVE_MASK == Move.SPECIAL and me.row[action >> MOVE_BITS].is_described:
                    price = forecast.special(me.row[action >> MOVE_BITS], without)
                    if price > best_price:
                        best = action
                        best_price = price
        return best

    def _forecast(self, board: Board, me: Player) -> Forecast:
        seat = board.caller if board.caller != me.seat else board.cursor
        rival = board.players[board.next_to_play(seat) if seat == me.seat else seat]
        return Forecast(self.weights, board, me, rival)

    def _lineup_of(self, board: Board, me: Player) -> Lineup:
        lineup = self._lineup
        if lineup is None or not lineup.holds_for(board, me):
            lineup = self._lineup = Lineup(self.weights, self.odds.by_worth, board, me)
        return lineup


def _price_of(forecast: Forecast, move: i64, index: i64, floor: i64) -> i64:
    """-1 for an action that is not the forecast's to judge."""
    board = forecast.board
    if move <= Move.BOOM_SCORE:
        return forecast.attack(index, move, floor)
    if move == Move.ANSWER and board.phase == Phase.PLEDGE and board.cursor == board.actor:
        return forecast.pledge(index)
    if move == Move.ANSWER and board.cursor == board.actor:
        return forecast.answer(index)
    if move == Move.ANSWER:  # with a rival's card
        return forecast.steer(index)
    if move == Move.READY:
        return forecast.best_attack(0)
    if move == Move.KEEP and not board.cards[index].special:
        return forecast.keep(board.cards[index])
    return forecast.after(index, 0, LOSS) if move == Move.PAY else i64(-1)
