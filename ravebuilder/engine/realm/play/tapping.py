"""Tapping, untapping and stunning."""

from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import raise_event
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece
from ravebuilder.engine.realm.play.terms import Keyword, When


def tap(board: Board, piece: Piece) -> None:
    if not piece.tapped:
        piece.tapped = True
        raise_event(board, When.TAPS, piece, NO_PIECE)


def untap(board: Board, piece: Piece) -> None:
    if piece.tapped and not piece.stunned:  # RC19
        piece.tapped = False
        board.player(piece.controller).short_of_energy = False
        raise_event(board, When.UNTAPS, piece, NO_PIECE)


def stun(board: Board, piece: Piece) -> None:
    """It taps, and misses one Recharge (RC18, RC19)."""
    if not piece.keywords & Keyword.CANNOT_BE_STUNNED:
        tap(board, piece)
        piece.stunned = 2
        raise_event(board, When.STUNNED, piece, NO_PIECE)


def recharge(board: Board, piece: Piece) -> None:
    if piece.stunned:
        piece.stunned -= 1
    if not piece.held and not piece.keywords & Keyword.CANNOT_UNTAP:
        untap(board, piece)
    piece.held = False
