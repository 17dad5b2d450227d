"""What a Special can ask about past rounds. It is kept only in games where one does."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import Cap, Moment, Twist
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
            margin = min(
                margin, abs(final_score(board, winner, stat) - final_score(board, other, stat))
            )
    return margin


def margin_now(board: Board, player: Player) -> i64:
    """Once the cards are down, it is to the best other card in the called stat (BX25)."""
    if board.moment != Moment.REVEAL:
        return margin_of(board, player) if board.moment == Moment.RESULT else player.margin
    best = player
    for other in board.players:
        if other is not player and (
            best is player or other.standing(board.stat) > best.standing(board.stat)
        ):
            best = other
    return abs(best.score(board.stat) - player.score(board.stat))


def final_score(board: Board, player: Player, stat: i64) -> i64:
    """Of the played card, with any bonus that it had for Defending."""
    card = player.played
    if card is None or player.changes is None or player.defended_in != board.rounds:
        return player.score(stat)
    return player.changes.value(card, stat, stat != board.stat)
