"""The standard bot for Battle Mode: it takes the action after which its position is dearest."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import LOSS, should_defend
from ravebuilder.engine.boom.bots.evaluator import price_of
from ravebuilder.engine.boom.bots.forecast import Forecast
from ravebuilder.engine.boom.bots.lineup import Lineup
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.trials import TryingBot
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import Move, Phase
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, UNDECIDED


@final
class BattleBot(TryingBot):
    def __init__(self, weights: Weights, odds: Odds) -> None:
        self.weights = weights
        self.odds = odds
        self._lineup: Lineup | None = None  # kept only to save working it out for each swap

    def price(self, board: Board, me: Player) -> i64:
        return price_of(self.weights, board, me)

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
        if board.actions[0] == Move.READY:
            return Move.READY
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
        return best

    def specials_to_try(self, board: Board, me: Player, usual: i64) -> list[int]:
        """Of those that only change this round's numbers, the ones that give a better attack."""
        actions: list[int] = []
        forecast: Forecast | None = None
        price: i64 = 0
        for action in board.actions:
            if action & MOVE_MASK == Move.SPECIAL:
                card = me.row[action >> MOVE_BITS]
                if card.number_changes and forecast is None:
                    forecast = self._forecast(board, me)
                    price = forecast.best_attack(0)
                if forecast is None or not card.number_changes or _helps(forecast, card, price):
                    actions.append(action)
        return actions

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
    if move == Move.KEEP and not board.cards[index].special:
        return forecast.keep(board.cards[index])
    return forecast.after(index, 0, LOSS) if move == Move.PAY else i64(-1)


def _helps(forecast: Forecast, card: CardDef, price: i64) -> bool:
    """Its changes are made to the game itself, which is quicker than a copy, and then undone."""
    players = forecast.board.players
    true_changes = [player.changes for player in players]
    scene = Scene(forecast.board, forecast.me)
    for change in card.number_changes:
        change.apply_to_all(scene)
    helps = forecast.best_attack(price) > price
    for player in players:
        player.changes = true_changes[player.seat]
    return helps
