"""Operations on a player's Stamina Points, Kandi and Ground Score."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.realm.play import stocks
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.fatigue import gain_stamina, lose_stamina
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.program import Amount, Operation, Subject
from ravebuilder.engine.realm.play.terms import Stock


class OnPlayers(Operation):
    def __init__(self, players: Subject, amount: Amount, stock: i64 = Stock.NONE) -> None:
        super().__init__()
        self.players = players
        self.amount = amount
        self.stock = stock

    @abstractmethod
    def apply(self, board: Board, player: Player, amount: i64) -> None: ...

    @abstractmethod
    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64: ...

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return True

    def run(self, board: Board, job: Job) -> None:
        amount = max(self.amount.value(board, job), 0)
        for each in self.players.select(board, job):
            self.apply(board, board.player(each.owner), amount)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        amount = max(self.amount.value(board, job), 0)
        gain: i64 = 0
        for each in self.players.select(board, job):
            gain += self.gain(judge, board, board.player(each.owner), amount)
        return gain

    def is_possible(self, board: Board, job: Job) -> bool:
        for each in self.players.select(board, job):
            if not self.can(board, board.player(each.owner), self.amount.value(board, job)):
                return False
        return True


def _stock_gain(judge: Judge, player: Player, stock: i64, change: i64) -> i64:
    if stock == Stock.KANDI:
        return judge.kandi(player.seat, change)
    if stock == Stock.STAMINA_POINTS:
        return judge.stamina(player.seat, change)
    change = max(change, -stocks.stock_of(player, stock))
    return judge.ground_score(player.seat, -change if stock == Stock.RIDER else change)


@final
class Gain(OnPlayers):
    """Gains Stamina Points, or creates Kandi or Ground Score."""

    def apply(self, board: Board, player: Player, amount: i64) -> None:
        if self.stock == Stock.STAMINA_POINTS:
            gain_stamina(board, player.seat, amount)
        else:
            stocks.create(board, player.seat, self.stock, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return _stock_gain(judge, player, self.stock, amount)


@final
class Lose(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        if self.stock == Stock.STAMINA_POINTS:
            lose_stamina(board, player.seat, amount)
        else:
            stocks.remove(board, player.seat, self.stock, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return _stock_gain(judge, player, self.stock, -amount)

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return stocks.stock_of(player, self.stock) >= amount


@final
class Pay(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        if self.stock == Stock.STAMINA_POINTS:
            lose_stamina(board, player.seat, amount)
        else:
            stocks.pay(board, player.seat, self.stock, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return _stock_gain(judge, player, self.stock, -amount)

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        """Nobody can pay their last Stamina Point (RX7)."""
        kept = i64(self.stock == Stock.STAMINA_POINTS)
        return stocks.stock_of(player, self.stock) >= amount + kept


def gift_gain(judge: Judge, board: Board, giver: i64, amount: i64) -> i64:
    moved = stocks.givable(board, giver, amount)
    return judge.kandi(giver, -moved) + judge.kandi(1 - giver, moved)


@final
class Give(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        stocks.hand_over_kandi(board, player.seat, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return gift_gain(judge, board, player.seat, amount)

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return stocks.givable(board, player.seat, amount) >= amount


@final
class Receive(OnPlayers):
    """From the opponent (RK2)."""

    def apply(self, board: Board, player: Player, amount: i64) -> None:
        stocks.hand_over_kandi(board, 1 - player.seat, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return gift_gain(judge, board, 1 - player.seat, amount)

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return stocks.givable(board, 1 - player.seat, amount) >= amount


@final
class Trade(OnPlayers):
    """Each gives the other as many as both can (RX11)."""

    def apply(self, board: Board, player: Player, amount: i64) -> None:
        amount = stocks.givable(board, 0, stocks.givable(board, 1, amount))
        stocks.hand_over_kandi(board, player.seat, amount)
        stocks.hand_over_kandi(board, 1 - player.seat, amount)
        board.record("traded" if amount else "no_trade", player.seat, "", amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return 0

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return stocks.givable(board, 0, stocks.givable(board, 1, amount)) >= amount
