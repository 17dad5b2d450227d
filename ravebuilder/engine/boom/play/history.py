"""What a Special can ask about past rounds. It is kept only in games where one does."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import Cap, Twist
from ravebuilder.engine.core.state import NOBODY


def record_round(board: Board) -> None:
    """Once it is decided, and before its cards are collected."""
    for player in board.players:
        player.scored = player.score(board.stat)
        if player.played is not None:
            player.margin = margin_of(board, player)
            player.streak = player.streak + 1 if player.seat == board.leader else i64(0)
            if board.leader not in (NOBODY, player.seat) and not player.has(Twist.DIVERTED):
                player.last_lost = player.played


def margin_of(board: Board, player: Player) -> i64:
    """Between the winner and the nearest card or, for a loser, their own (BX25)."""
    if board.leader == NOBODY:
        return 0
    winner = board.players[board.leader]
    margin: i64 = Cap.NUMBER
    for other in board.players if player is winner else [player]:
        if other is not winner and other.played is not None:
            showed_down = board.rounds in (other.defended_in, winner.defended_in)
            stat = 1 - board.stat if showed_down else board.stat
            margin = min(margin, abs(winner.score(stat) - other.score(stat)))
    return margin
