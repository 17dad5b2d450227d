"""The standard bot: it judges each legal action by rule of thumb and takes the best."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, Bot, State
from ravebuilder.engine.realm.bots.appraisal import TRIES, Appraiser
from ravebuilder.engine.realm.bots.battles import choose_attack, choose_defence
from ravebuilder.engine.realm.bots.plays import choose_play
from ravebuilder.engine.realm.bots.worth import Plan, venues_in
from ravebuilder.engine.realm.play.board import Board, Job, Trial
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.jobs import question_of
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import OPENING_HAND, Move, Step


@final
class StandardBot(Bot):
    def __init__(self, seat: i64, deck: list[CardDef]) -> None:
        self.plan = Plan(seat, deck)
        self._judge: Appraiser | None = None
        self._trial = Trial()

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, RealmGame)
        if state.job is not None:
            return _answer(self._judge_of(state), state, state.job, self._trial)
        if state.step == Step.ATTACKING:
            return choose_attack(self.plan, state)
        if state.step == Step.DEFENDING:
            return choose_defence(self.plan, state)
        if state.step == Step.MULLIGAN:
            return Move.KEEP if _keeps(state.player(self.plan.seat)) else Move.MULLIGAN
        return choose_play(self._judge_of(state), state)

    def _judge_of(self, board: Board) -> Appraiser:
        judge = self._judge
        if judge is None or judge.board is not board:
            judge = self._judge = Appraiser(self.plan, board)
        judge.is_picking = False
        judge.energy_spent = 0
        return judge


def _keeps(me: Player) -> bool:
    """Two or three Venues, as the rules advise (RS4); less choosy once a mulligan costs a card."""
    venues = venues_in(me.hand)
    if not me.mulligans:
        return venues == 2 or venues == 3
    return (venues >= 2 and venues <= 5) or len(me.hand) <= OPENING_HAND - 2


def _answer(judge: Appraiser, board: Board, job: Job, trial: Trial) -> i64:
    """Of two that gain the same, it takes the first."""
    question = question_of(job)
    best = board.actions[0]
    best_gain: i64 = 0
    for action in board.actions:
        move = action & MOVE_MASK
        judge.tries = TRIES
        judge.is_picking = board.actions[0] & MOVE_MASK == Move.PICK
        gain = question.weigh_answer(judge, board, trial.copy_of(job), move, action >> MOVE_BITS)
        if action == board.actions[0] or gain > best_gain:
            best = action
            best_gain = gain
    return best
