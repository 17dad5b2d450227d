"""The standard bot: it judges each legal action by rule of thumb and takes the best."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, Bot, State
from ravebuilder.engine.realm.bots.appraisal import TRIES, Appraiser
from ravebuilder.engine.realm.bots.battles import choose_attack, choose_defence
from ravebuilder.engine.realm.bots.plays import choose_play
from ravebuilder.engine.realm.bots.worth import Plan, venues_in
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.jobs import question_of
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import OPENING_HAND, Move, Step


@final
class StandardBot(Bot):
    def __init__(self, seat: i64, deck: list[CardDef]) -> None:
        self.plan = Plan(seat, deck)

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, RealmGame)
        if state.job is not None:
            return _answer(Appraiser(self.plan, state), state, state.job)
        if state.step == Step.ATTACKING:
            return choose_attack(self.plan, state)
        if state.step == Step.DEFENDING:
            return choose_defence(self.plan, state)
        if state.step == Step.MULLIGAN:
            return Move.KEEP if _keeps(state.player(self.plan.seat)) else Move.MULLIGAN
        return choose_play(self.plan, state)


def _keeps(me: Player) -> bool:
    """Two or three Venues, as the rules advise (RS4); less choosy once a mulligan costs a card."""
    venues = venues_in(me.hand)
    if not me.mulligans:
        return venues == 2 or venues == 3
    return (venues >= 2 and venues <= 5) or len(me.hand) <= OPENING_HAND - 2


def _answer(judge: Appraiser, board: Board, job: Job) -> i64:
    """Of two that gain the same, it takes the first."""
    question = question_of(job)
    best = board.actions[0]
    best_gain: i64 = 0
    for action in board.actions:
        move = action & MOVE_MASK
        judge.tries = TRIES
        judge.is_picking = board.actions[0] & MOVE_MASK == Move.PICK
        gain = question.weigh_answer(judge, board, job.copy(), move, action >> MOVE_BITS)
        if action == board.actions[0] or gain > best_gain:
            best = action
            best_gain = gain
    return best
