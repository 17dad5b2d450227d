"""Starts and ends the changes that effects make to pieces."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.piece import Change, Piece
from ravebuilder.engine.realm.play.rules_in_force import FOREVER, STANDING
from ravebuilder.engine.realm.play.terms import Kind


def change(board: Board, piece: Piece, new: Change) -> None:
    """Changes that end together are merged, so that repeating one never lengthens the list."""
    board.unsettled = True
    is_plain = new.makeover is None and new.controller == NOBODY
    if not is_plain or not piece.card.kind & Kind.BEING:
        board.reshaped = True
    if is_plain and new.ends == FOREVER:
        piece.lasting_boost = piece.lasting_boost.plus(new.boost, 1)
        return
    kept: list[Change] = []
    for old in piece.changes:
        is_alike = (old.controller == NOBODY) == (new.controller == NOBODY)
        if old.ends == new.ends and old.makeover is new.makeover and is_alike:
            new = Change(new.ends, old.boost.plus(new.boost, 1), new.makeover, new.controller)
        else:
            kept.append(old)
    kept.append(new)
    piece.changes = kept


def expire(board: Board, now: i64) -> None:
    """End what lasts until this moment, or until the piece with minus this id leaves."""
    board.expiring = False
    for seat in range(i64(2)):
        for piece in board.player(seat).pieces:
            if piece.changes:
                kept = [each for each in piece.changes if _goes_on(board, each.ends, now)]
                if len(kept) < len(piece.changes):
                    piece.changes = kept
                    board.unsettled = True
    if board.in_force:
        rules = [each for each in board.in_force if _goes_on(board, each.ends, now)]
        board.unsettled |= len(rules) < len(board.in_force)
        board.enforce(rules)
        board.changes += 1


def _goes_on(board: Board, ends: i64, now: i64) -> bool:
    if ends == now or (ends > 0 and ends < now):
        return False
    board.expiring |= ends != FOREVER and ends != STANDING
    return True
