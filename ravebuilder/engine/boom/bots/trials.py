"""How the standard bots judge a reaction, an answer or a rare Special: they try it on a copy.

The copy is a guess at the hidden cards, so it shows nothing that a player could not know. Each
action is played to the end of the round on the same guess, and the position is priced there.
"""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import Event, Move, Phase
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, Bot, State

GUESSES: Final = 3
DEPTH: Final = 2  # within a trial the player's further choices are tried too, but none within those
BUDGET: Final = 4000  # engine steps for one decision


class TryingBot(Bot):
    def __init__(self) -> None:
        self._spent: i64 = 0

    @abstractmethod
    def usual(self, board: Board, me: Player) -> i64:
        """The choice without a trial."""

    @abstractmethod
    def price(self, board: Board, me: Player) -> i64: ...

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, Board)
        me = state.players[state.actor]
        if state.play is None and not me.row:
            return self.usual(state, me)
        trial = Trial(self, me.seat, rng)
        action = trial.choose(state, DEPTH)
        self._spent += trial.spent
        return action

    def work(self) -> i64:
        return self._spent


@final
@mypyc_attr(acyclic=True)
class Trial:
    def __init__(self, bot: TryingBot, seat: i64, rng: Rng) -> None:
        self.bot = bot
        self.seat = seat
        self.rng = rng
        self.spent: i64 = 0

    def choose(self, board: Board, depth: i64) -> i64:
        me = board.players[board.actor]
        if board.play is not None:
            usual = board.actions[0]
        else:
            usual = i64(Move.READY) if board.moment else self.bot.usual(board, me)
        if not depth or me.seat != self.seat:
            return usual
        if board.play is not None or board.moment or _has_a_defend_reaction(board, me):
            others = [action for action in board.legal_actions() if action != usual]
        elif board.phase == Phase.TURN and usual & MOVE_MASK != Move.PUT_AWAY:
            others = _undescribed_specials(board, me)
        else:
            return usual
        return self._best(board, usual, others, depth) if others else usual

    def _best(self, board: Board, usual: i64, others: list[int], depth: i64) -> i64:
        """It guesses again only while another action is ahead of the usual one."""
        leads = [0] * len(others)
        for _ in range(i64(GUESSES) if depth == DEPTH else i64(1)):
            guess = board.determinize(self.seat, self.rng) if depth == DEPTH else board
            price = self._try(guess, usual, depth)
            for place in range(i64(len(others))):
                if self.spent < BUDGET:
                    leads[place] += self._try(guess, others[place], depth) - price
            if max(leads) <= 0:
                return usual
            if self.spent >= BUDGET // 2:
                break
        return others[leads.index(max(leads))]

    def _try(self, guess: State, action: i64, depth: i64) -> i64:
        board = guess.clone()
        assert isinstance(board, Board)
        rounds = board.rounds
        while True:
            steps = board.steps
            board.take(action)
            self.spent += board.steps - steps
            if board.result is not None or board.rounds > rounds or self.spent >= 2 * BUDGET:
                return self.bot.price(board, board.players[self.seat])
            action = self.choose(board, depth - 1 if self.spent < BUDGET else i64(0))


def _undescribed_specials(board: Board, me: Player) -> list[int]:
    actions: list[int] = []
    for action in board.actions:
        if action & MOVE_MASK == Move.SPECIAL and not me.row[action >> MOVE_BITS].is_described:
            actions.append(action)
    return actions


def _has_a_defend_reaction(board: Board, me: Player) -> bool:
    return board.phase == Phase.DEFEND and any(card.cue & Event.DEFEND for card in me.row)
