"""The standard bot's first thought: it judges each legal action as the table stands."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.appraisal import TRIES, Appraiser
from ravebuilder.engine.realm.bots.battles import choose_attack, choose_defence
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.plays import Planner
from ravebuilder.engine.realm.bots.worth import venues_in
from ravebuilder.engine.realm.play.board import Board, Job, Trial
from ravebuilder.engine.realm.play.jobs import question_of
from ravebuilder.engine.realm.play.terms import OPENING_HAND, Cap, Kind, Move, Step

LONGEST_TURN: Final = 1500  # steps
SMALLEST_HAND: Final = 4  # that it would mulligan down to


@final
class Habits:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.planner = Planner()
        self._judge: Appraiser | None = None
        self._trial = Trial()

    def choose(self, board: Board) -> i64:
        if _is_dragging(board):
            for action in board.actions:
                if action == Move.PASS or action & MOVE_MASK == Move.NO:
                    return action
        if board.job is not None:
            return _answer(self._judge_of(board), board, board.job, self._trial)
        if board.step == Step.ATTACKING:
            return choose_attack(self.plan, board)
        if board.step == Step.DEFENDING:
            return choose_defence(self.plan, board)
        if board.step == Step.MULLIGAN:
            return Move.KEEP if _hand_score(self.plan, board) > 0 else Move.MULLIGAN
        return self.planner.choose(self._judge_of(board), board)

    def work(self) -> i64:
        """In engine steps, each of which takes about as long as two weighings."""
        return i64(0) if self._judge is None else self._judge.weighings // 2

    def _judge_of(self, board: Board) -> Appraiser:
        judge = self._judge
        if judge is None:
            judge = self._judge = Appraiser(self.plan, board)
        judge.board = board
        judge.depth = 0  # a game that raised may have left it deeper
        judge.is_picking = False
        judge.energy_spent = 0
        return judge


def _is_dragging(board: Board) -> bool:
    """It is in a loop that would otherwise end the game unfinished."""
    is_crowded = len(board.player(board.actor).pieces) > Cap.PIECES * 3 // 4
    return is_crowded or board.steps > board.turn_began + LONGEST_TURN


def _hand_score(plan: Plan, board: Board) -> i64:
    weights = plan.weights
    me = board.player(plan.seat)
    if len(me.hand) <= SMALLEST_HAND:
        return 1
    venues = venues_in(me.hand)
    score = weights.other_venues
    if venues >= 2 and venues <= 4:
        score = (weights.two_venues, weights.three_venues, weights.four_venues)[venues - 2]
    colours: i64 = 0
    for card in me.hand:
        colours |= card.makes * i64(card.kind == Kind.VENUE)
    for card in me.hand:
        if card.kind != Kind.VENUE and card.cost.total <= min(venues, 3):
            score += weights.early_play * i64(not card.cost.colours & ~colours)
    score += weights.paid_mulligan * i64(me.mulligans >= board.rules.free_mulligans)
    return score + weights.small_hand * (OPENING_HAND - i64(len(me.hand)))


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
