"""What a fight between two Beings would gain."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.worth import Plan, loss
from ravebuilder.engine.realm.play.board import Board, Job, Piece
from ravebuilder.engine.realm.play.definitions import Effect
from ravebuilder.engine.realm.play.selection import targetable


def fight_gain(plan: Plan, board: Board, one: Piece | None, other: Piece) -> i64:
    gain: i64 = 0
    if one is not None and one.fatigue + other.vibe >= one.stamina:
        gain += loss(plan, board, one)
    if one is not None and other.fatigue + one.vibe >= other.stamina:
        gain += loss(plan, board, other)
    return gain


def best_fight_gain(plan: Plan, board: Board, job: Job, fight: Effect, fighter: Piece) -> i64:
    best: i64 = 0
    found = False
    for seat in range(i64(2)):
        for rival in board.player(seat).beings:
            if rival is not fighter:
                if targetable(board, rival, fight.group, job.owner, job.card, job.source):
                    gain = fight_gain(plan, board, fighter, rival)
                    if not found or plan.own(job.owner, gain - best) > 0:
                        best = gain
                        found = True
    return best
