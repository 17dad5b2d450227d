"""The end of a round: refilling, going out, and the ways that a game ends."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.specials import renew_boosts, take_boom_pile
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    FINISHER,
    LAST_STANDING,
    MOST_CARDS,
    Cap,
    Phase,
)
from ravebuilder.engine.core.state import DRAW, NOBODY, UNFINISHED


def end_round(board: Board) -> None:
    board.rounds += 1
    board.phase = Phase.NEXT_TURN
    standing: i64 = 0
    last: i64 = NOBODY
    for player in board.players:
        if board.rules.face_up:
            _refill(player)
        if player.battle_deck or player.pile.size > player.pile.specials:
            standing += 1
            last = player.seat
        elif not player.out:
            _go_out(board, player)
    if standing == 0:  # BT11, BB20
        board.finish(NOBODY, DRAW)
    elif standing == 1:
        take_boom_pile(board, board.players[last])
        board.finish(last, LAST_STANDING)
    elif board.rounds == board.rules.round_limit:
        _decide_at_the_limit(board)
    elif board.rounds == Cap.ROUNDS and not board.rules.round_limit:
        board.finish(NOBODY, UNFINISHED)
    elif board.boosted:
        renew_boosts(board)


def _refill(player: Player) -> None:
    """Back to four as far as the pile allows (BB16). A Special goes to the row instead (BB8)."""
    while len(player.battle_deck) < BATTLE_DECK and player.pile.size:
        card = player.pile.draw()
        (player.row if card.special else player.battle_deck).append(card)


def _go_out(board: Board, player: Player) -> None:
    """No number of Specials keeps a player in, and they go to the Boom Pile (BB21, BT6)."""
    player.out = True
    board.boom_pile += player.row + player.active + player.pile.cards()
    player.row.clear()
    player.active.clear()
    player.pile = Pile([])


def _decide_at_the_limit(board: Board) -> None:
    board.reached_limit = True
    winner = _finisher(board) if board.rules.finisher else _most_cards(board)
    ending = FINISHER if board.rules.finisher else MOST_CARDS
    board.finish(winner, DRAW if winner == NOBODY else ending)


def _most_cards(board: Board) -> i64:
    """The Boom Pile is nobody's, and equal counts draw (BT12, BB22)."""
    most: i64 = 0
    winner: i64 = NOBODY
    for player in board.players:
        if player.held() >= most:
            winner = player.seat if player.held() > most else i64(NOBODY)
            most = player.held()
    return winner


def _finisher(board: Board) -> i64:
    """The highest Boom Score on top takes all. Those who tie turn over their next card (BT15)."""
    stacks = [[c.boom for c in p.pile.cards() if c.has_stats] for p in board.players]  # BT6
    best = max(stacks)
    return stacks.index(best) if stacks.count(best) == 1 else NOBODY
