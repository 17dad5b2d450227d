"""Numbers that are read off the table, and conditions."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import Trigger, capped
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.program import Amount, Condition, Subject, Trait
from ravebuilder.engine.realm.play.rules_in_force import is_about
from ravebuilder.engine.realm.play.stocks import stock_of
from ravebuilder.engine.realm.play.terms import Kind, Stat


def stat_of(piece: Piece, stat: i64) -> i64:
    if stat == Stat.VIBE:
        return max(piece.vibe, 0)
    if stat == Stat.STAMINA:
        return max(piece.stamina, 0)
    if stat == Stat.CREW:
        return max(piece.crew, 0)
    return piece.card.cost.total if stat == Stat.COST else piece.fatigue


def counters_on(piece: Piece, name: str) -> i64:
    """Of every kind, where the name is blank."""
    return piece.counters.get(name, 0) if name else sum(piece.counters.values())


@final
class Fixed(Amount):
    def __init__(self, number: i64) -> None:
        self.number = number

    def value(self, board: Board, job: Job) -> i64:
        return self.number


@final
class Scaled(Amount):
    """Divided first, and rounded down."""

    def __init__(self, amount: Amount, times: i64, over: i64, plus: i64) -> None:
        self.amount = amount
        self.times = times
        self.over = over
        self.plus = plus

    def value(self, board: Board, job: Job) -> i64:
        return capped(self.amount.value(board, job) // self.over * self.times + self.plus)


@final
class Either(Amount):
    def __init__(self, condition: Condition, then: Amount, otherwise: Amount) -> None:
        self.condition = condition
        self.then = then
        self.otherwise = otherwise

    def value(self, board: Board, job: Job) -> i64:
        return (self.then if self.condition.holds(board, job) else self.otherwise).value(board, job)


@final
class Noted(Amount):
    """X, or the amount of the event that set the ability off."""

    def __init__(self, is_x: bool) -> None:
        self.is_x = is_x

    def value(self, board: Board, job: Job) -> i64:
        return job.x if self.is_x else job.amount


@final
class Count(Amount):
    def __init__(self, cards: Subject) -> None:
        self.cards = cards

    def value(self, board: Board, job: Job) -> i64:
        return self.cards.count(board, job)


@final
class StockOf(Amount):
    def __init__(self, stock: i64, players: Subject) -> None:
        self.stock = stock
        self.players = players

    def value(self, board: Board, job: Job) -> i64:
        total: i64 = 0
        for player in self.players.select(board, job):
            total += stock_of(board.player(player.owner), self.stock)
        return total


@final
class StatOf(Amount):
    """The total or the greatest of a number on some cards, or of their counters of one name."""

    def __init__(self, stat: i64, counter: str | None, cards: Subject, greatest: bool) -> None:
        self.stat = stat
        self.counter = counter
        self.cards = cards
        self.greatest = greatest

    def value(self, board: Board, job: Job) -> i64:
        total: i64 = 0
        counter = self.counter
        for piece in self.cards.select(board, job):
            number = stat_of(piece, self.stat) if counter is None else counters_on(piece, counter)
            total = max(total, number) if self.greatest else total + number
        return capped(total)


@final
class Variety(Amount):
    """How many types or colours some cards have between them."""

    def __init__(self, cards: Subject, of_colours: bool) -> None:
        self.cards = cards
        self.of_colours = of_colours

    def value(self, board: Board, job: Job) -> i64:
        bits: i64 = 0
        for piece in self.cards.select(board, job):
            bits |= piece.card.colours if self.of_colours else piece.card.kind & Kind.ANY
        return int(bits).bit_count()


@final
class Tally(Amount):
    """The amounts of the events of this turn or the last."""

    def __init__(self, trigger: Trigger, turns_ago: i64) -> None:
        self.trigger = trigger
        self.turns_ago = turns_ago

    def value(self, board: Board, job: Job) -> i64:
        total: i64 = 0
        for event in board.memories:
            if event.turn == board.turn - self.turns_ago:
                if is_about(board, job, self.trigger, event):
                    total += event.amount
        return capped(total)


@final
class Between(Condition):
    def __init__(self, amount: Amount, least: Amount, most: Amount) -> None:
        self.amount = amount
        self.least = least
        self.most = most

    def holds(self, board: Board, job: Job) -> bool:
        number = self.amount.value(board, job)
        return self.least.value(board, job) <= number and number <= self.most.value(board, job)


@final
class Fits(Condition):
    def __init__(self, cards: Subject, trait: Trait) -> None:
        self.cards = cards
        self.trait = trait

    def holds(self, board: Board, job: Job) -> bool:
        for piece in self.cards.select(board, job):
            if self.trait.fits(board, job, piece):
                return True
        return False


@final
class During(Condition):
    """It is one of these players' turn, in one of these steps."""

    def __init__(self, players: Subject, steps: i64) -> None:
        self.players = players
        self.steps = steps  # as bits

    def holds(self, board: Board, job: Job) -> bool:
        for player in self.players.select(board, job):
            if player.owner == board.active:
                return self.steps >> board.step & 1 != 0
        return False


@final
class Heads(Condition):
    def holds(self, board: Board, job: Job) -> bool:
        return job.heads


@final
class Some(Condition):
    """From `least` to `most` of the conditions hold, which serves for "and", "or" and "not"."""

    def __init__(self, conditions: list[Condition], least: i64, most: i64) -> None:
        self.conditions = conditions
        self.least = least
        self.most = most

    def holds(self, board: Board, job: Job) -> bool:
        count: i64 = 0
        for condition in self.conditions:
            count += i64(condition.holds(board, job))
        return self.least <= count and count <= self.most
