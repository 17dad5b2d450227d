"""What a narrated game writes in its journal, besides facts."""

from typing import NamedTuple

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.piece import Piece


class Moved(NamedTuple):
    """`seat` is the owner's, and `piece` is the id that the card had if it was in play."""

    seat: int
    card: str
    piece: int
    origin: int
    zone: int


def record_move(board: Board, piece: Piece, origin: i64, zone: i64) -> None:
    if board.journal is not None:
        board.journal.append(Moved(piece.owner, piece.printed.name, piece.id, origin, zone))
