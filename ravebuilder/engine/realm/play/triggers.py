"""Triggers wait in a queue, and resolve before anyone may act again."""

from librt.vecs import append, pop
from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.selection import belongs
from ravebuilder.engine.realm.play.terms import Cap, Scope, When


def job_for(piece: Piece, ability: Ability) -> Job:
    job = Job(piece.owner, piece.card, ability, piece.id)
    job.host = piece.host
    return job


def _trigger(board: Board, piece: Piece, ability: Ability, about: i64 = 0) -> None:
    if not piece.spent & ability.once:
        piece.spent |= ability.once
        job = job_for(piece, ability)
        job.target = about
        board.triggers = append(board.triggers, job)


def fire(board: Board, piece: Piece, events: i64) -> None:
    if piece.card.events & events:
        _fire(board, piece, events)


def _fire(board: Board, piece: Piece, events: i64) -> None:
    """Apart from its test, which is then cheap enough to be inlined."""
    for ability in piece.card.abilities:
        if ability.when & events:
            _trigger(board, piece, ability)


def befall(board: Board, piece: Piece, events: i64) -> None:
    """Something happens to a piece, which its own text and other cards may be waiting for."""
    fire(board, piece, events)
    if board.hears(When.WATCHES):
        _tell_watchers(board, piece, events)


def mourn(board: Board, piece: Piece, events: i64) -> None:
    """Pieces that leave together are all mourned first, so that each sees the others go."""
    if board.hears(When.WATCHES) and not piece.mourned:
        piece.mourned = True
        _tell_watchers(board, piece, events)


def _tell_watchers(board: Board, piece: Piece, events: i64) -> None:
    for seat in range(i64(2)):
        for watcher in board.player(seat).listeners:
            for ability in watcher.card.abilities:
                if ability.watched & events and _watches(watcher, ability, piece):
                    if len(board.triggers) >= Cap.TRIGGERS:
                        board.finish(NOBODY, UNFINISHED)
                        return
                    _trigger(board, watcher, ability, piece.id)


def _watches(watcher: Piece, ability: Ability, piece: Piece) -> bool:
    if ability.played.scope == Scope.EQUIPPED:
        return watcher.host == piece.id
    return belongs(piece, ability.played, watcher.owner, watcher.id)


def announce(board: Board, player: Player, event: i64) -> None:
    if player.listening & event:
        for piece in player.listeners:
            fire(board, piece, event)


def announce_play(board: Board, seat: i64, card: CardDef) -> None:
    _announce_play_to(board, board.player(seat), When.YOU_PLAY, card)
    _announce_play_to(board, board.opponent(seat), When.THEY_PLAY, card)


def _announce_play_to(board: Board, player: Player, event: i64, card: CardDef) -> None:
    if player.listening & event:
        for piece in player.listeners:
            for ability in piece.card.abilities:
                if ability.when == event and ability.played.admits(card):
                    _trigger(board, piece, ability)


def next_trigger(board: Board) -> Job:
    """The active player's triggers resolve first (RT21), each player's in the order they fired."""
    first: i64 = 0
    for index in range(len(board.triggers)):
        if board.triggers[index].owner == board.active:
            first = index
            break
    board.triggers, job = pop(board.triggers, first)
    return job
