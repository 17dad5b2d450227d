"""Triggers wait in a queue, and resolve before anyone may act again."""

from librt.vecs import append, pop
from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.terms import When


def job_for(piece: Piece, ability: Ability) -> Job:
    job = Job(piece.owner, piece.card, ability, piece.id)
    job.host = piece.host
    return job


def fire(board: Board, piece: Piece, event: i64) -> None:
    if piece.card.events & event:
        for ability in piece.card.abilities:
            if ability.when == event:
                board.triggers = append(board.triggers, job_for(piece, ability))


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
                if ability.when == event and ability.played.describes(card):
                    board.triggers = append(board.triggers, job_for(piece, ability))


def next_trigger(board: Board) -> Job:
    """The active player's triggers resolve first (RT21), each player's in the order they fired."""
    first: i64 = 0
    for index in range(len(board.triggers)):
        if board.triggers[index].owner == board.active:
            first = index
            break
    board.triggers, job = pop(board.triggers, first)
    return job
