"""The end of a round: refilling, going out, and the ways that a game ends."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.standing import after_round, events_of, raise_events
from ravebuilder.engine.boom.play.terms import (
    FINISHER,
    LAST_STANDING,
    MOST_CARDS,
    Cap,
    Phase,
    Zone,
)
from ravebuilder.engine.boom.play.zones import draw_up_to, take_boom_pile
from ravebuilder.engine.core.state import DRAW, NOBODY, UNFINISHED


def end_round(board: Board) -> None:
    """Triggers resolve once the cards are collected and drawn, before anyone goes out (BX13)."""
    if board.boosted:
        for player in board.players:
            raise_events(board, player, events_of(board, player))
        if board.pending:
            for player in board.players if board.rules.face_up else []:
                draw_up_to(board, player, player.deck_size())
            board.phase = Phase.AFTER
            return
    close_round(board)


def settle(board: Board) -> None:
    """After a Special in Battle Mode. It ends the round if there can be no attack (BX14)."""
    standing: i64 = 0
    for player in board.players:
        if board.must_refill:
            draw_up_to(board, player, player.deck_size())
        if player.battle_deck:
            standing += 1
        elif not player.out and board.phase != Phase.AFTER:
            _go_out(board, player)
    board.must_refill = False
    if board.phase != Phase.AFTER and (standing < 2 or board.players[board.caller].out):
        board.leader = NOBODY
        close_round(board)


def close_round(board: Board) -> None:
    board.rounds += 1
    board.moments = 0
    board.phase = Phase.NEXT_TURN
    standing: i64 = 0
    last: i64 = NOBODY
    for player in board.players:
        if board.rules.face_up:
            draw_up_to(board, player, player.deck_size())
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
    elif board.rounds == board.final_round:  # BX26
        _decide(board, _most_cards(board), MOST_CARDS)
    elif board.rounds == board.rules.round_limit:
        _decide_at_the_limit(board)
    elif board.rounds == Cap.ROUNDS and not board.rules.round_limit:
        board.finish(NOBODY, UNFINISHED)
    elif board.boosted:
        after_round(board)


def _go_out(board: Board, player: Player) -> None:
    """No number of Specials keeps a player in, and they go to the Boom Pile (BB21, BT6)."""
    player.out = True
    board.record("out", player.seat)
    specials, pile = player.give_up_specials(), player.pile.cards()
    board.boom_pile += specials + pile
    journal.moves(board, "unclaimed", specials, player, Zone.SPECIALS, Zone.BOOM_PILE)
    journal.moves(board, "unclaimed", pile, player, Zone.PILE, Zone.BOOM_PILE)
    player.pile = Pile([])


def _decide_at_the_limit(board: Board) -> None:
    board.reached_limit = True
    board.record("limit", NOBODY, "", board.rounds)
    winner = _finisher(board) if board.rules.finisher else _most_cards(board)
    _decide(board, winner, FINISHER if board.rules.finisher else MOST_CARDS)


def _decide(board: Board, winner: i64, ending: str) -> None:
    board.finish(winner, DRAW if winner == NOBODY else ending)


def _most_cards(board: Board) -> i64:
    """The Boom Pile is nobody's, and equal counts draw (BT12, BB22)."""
    most: i64 = 0
    winner: i64 = NOBODY
    for player in board.players:
        if not player.out:
            board.record("counted", player.seat, "", player.held())
        if player.held() >= most:
            winner = player.seat if player.held() > most else i64(NOBODY)
            most = player.held()
    return winner


def _finisher(board: Board) -> i64:
    """The highest Boom Score on top takes all. Those who tie turn over their next card (BT15)."""
    cards = [[c for c in p.pile.cards() if c.has_stats] for p in board.players]  # BT6
    journal.finisher(board, cards)
    stacks = [[card.boom for card in stack] for stack in cards]
    best = max(stacks)
    return stacks.index(best) if stacks.count(best) == 1 else NOBODY
