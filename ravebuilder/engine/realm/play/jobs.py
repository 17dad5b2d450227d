"""Walks a job through its operations, stopping wherever a player has to choose."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.program import Question
from ravebuilder.engine.realm.play.terms import When, Zone
from ravebuilder.engine.realm.play.windows import await_responses
from ravebuilder.engine.realm.play.zones import move


def work(board: Board, job: Job) -> None:
    """Up to the next choice, or the next change after which the table has to settle."""
    ability = job.ability
    operations = ability.operations
    while job.position < len(operations):
        operation = operations[job.position]
        if job.aiming and not operation.aims and job.position >= ability.cost_operations:
            job.position += 1
            continue
        board.actor = job.owner
        operation.run(board, job)
        if len(board.actions) > 0:
            return
        job.position += 1
        board.recount()
        # A replay looks at the board between steps, so each operation but the last is one.
        if operation.settles and (
            board.unsettled or board.wounded or job.position < len(operations)
        ):
            return
    _complete(board, job)


def question_of(job: Job) -> Question:
    question = job.ability.operations[job.position]
    assert isinstance(question, Question)
    return question


def decide(board: Board, job: Job, answer: i64, index: i64) -> None:
    question_of(job).decide(board, job, answer, index)


def _complete(board: Board, job: Job) -> None:
    board.job = None
    if job.aiming:
        job.aiming = False
        job.aimed = True
        job.position = job.ability.cost_operations
        await_responses(board, job)
    elif job.ability.when == When.PLAYED and job.source.zone == Zone.WAITING:  # RT12, RT13
        move(board, job.source, Zone.CAMP, job.owner)
