"""Events, and the triggers that they set off. Those resolve before anyone may act again."""

from librt.vecs import append, pop
from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board, Job, Memory
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.rules_in_force import delayed_jobs, is_about
from ravebuilder.engine.realm.play.terms import Cap


def raise_event(board: Board, events: i64, subject: Piece, other: Piece, amount: i64 = 1) -> None:
    """Only tests, so that mypyc can inline it."""
    if subject.card.events & events:
        tell_itself(board, events, subject, other, amount)
    if board.hears(events):
        _tell_others(board, events, subject, other, amount)


def player_event(board: Board, events: i64, seat: i64, amount: i64 = 1) -> None:
    if board.hears(events) and amount > 0:
        _tell_others(board, events, avatar(seat), NO_PIECE, amount)


def announce_leaving(board: Board, piece: Piece, events: i64) -> None:
    """Pieces that leave together are all announced first, so that each sees the others go."""
    if board.hears(events) and not piece.announced:
        piece.announced = True
        _tell_others(board, events, piece, NO_PIECE, 1)


def tell_itself(board: Board, events: i64, subject: Piece, other: Piece, amount: i64) -> None:
    _tell(board, subject, True, Memory(board.turn, events, subject, other, amount))


def _tell_others(board: Board, events: i64, subject: Piece, other: Piece, amount: i64) -> None:
    event = Memory(board.turn, events, subject, other, amount)
    if board.remembered & events:
        board.memories = [*board.memories[-Cap.TRIGGERS :], event]
        board.recount()
    for seat in range(i64(2)):
        player = board.player(seat)
        if player.listening & events:
            for listener in player.listeners:
                if listener.card.listens & events:
                    _tell(board, listener, False, event)
    if board.consulted & events:
        for job in delayed_jobs(board, event):
            queue_trigger(board, job)


def _tell(board: Board, piece: Piece, is_its_own: bool, event: Memory) -> None:
    bit: i64 = 1
    for ability in piece.card.abilities:
        trigger = ability.trigger
        if trigger.events & event.events and (trigger.subject is None) == is_its_own:
            job = Job(piece, ability)
            job.cause = event.subject
            job.other = event.other
            job.amount = event.amount
            if not piece.spent & bit and is_about(board, job, trigger, event):
                if ability.once_a_turn or ability.once_a_game:
                    piece.spent |= bit
                queue_trigger(board, job)
        bit <<= 1


def queue_trigger(board: Board, job: Job) -> None:
    if len(board.triggers) >= Cap.TRIGGERS:
        board.finish(NOBODY, UNFINISHED)
    else:
        board.triggers = append(board.triggers, job)
        board.triggered = True


def next_trigger(board: Board) -> Job:
    """The active player's triggers resolve first (RT21), each player's in the order they fired."""
    first: i64 = 0
    for index in range(len(board.triggers)):
        if board.triggers[index].owner == board.active:
            first = index
            break
    board.triggers, job = pop(board.triggers, first)
    return job
