"""Asking each player in turn for a reaction, while a round is stopped (BX20)."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import endings, journal, specials
from ravebuilder.engine.boom.play.board import Board
from ravebuilder.engine.boom.play.moments import cues_of
from ravebuilder.engine.boom.play.standing import renew
from ravebuilder.engine.boom.play.terms import Moment, Move, Phase, Zone


def offer(board: Board) -> None:
    """Clockwise from the attacker."""
    while board.unasked:
        board.cursor = (board.caller - board.unasked) % i64(len(board.players))
        player = board.players[board.cursor]
        cues = cues_of(board, player)
        for place in range(i64(len(player.row))):
            card = player.row[place]
            if card.cue & cues and specials.is_allowed(board, card):
                board.offer(Move.SPECIAL, place)
        if len(board.actions) > 0:
            board.actor = player.seat
            board.offer(Move.READY)
            return
        board.unasked -= 1
    _resume(board)


def perform(board: Board, move: i64, place: i64) -> None:
    board.unasked -= 1
    if move == Move.SPECIAL:
        player = board.players[board.cursor]
        card = player.row.pop(place)
        journal.move(board, "played", card, player, Zone.SPECIALS, player, Zone.ROUND)
        specials.begin(board, card)


def _resume(board: Board) -> None:
    if board.moment == Moment.REVEAL:  # the call, or a card, may have changed
        renew(board)
    board.moment = 0
    board.cursor = board.interrupted
    card = board.announced
    if card is not None:
        board.announced = None
        board.extras.remove(card)
        specials.begin(board, card)
    elif board.phase == Phase.TURN:  # the round is being replayed
        endings.settle(board)
