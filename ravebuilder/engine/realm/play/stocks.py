"""Kandi and Ground Score."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import player_event
from ravebuilder.engine.realm.play.piece import NO_PIECE, avatar
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import Stock, When, Zone
from ravebuilder.engine.realm.play.zones import add_to_stock, move


def stock_of(player: Player, stock: i64) -> i64:
    if stock == Stock.KANDI:
        return player.kandi
    if stock == Stock.GROUND_SCORE:
        return player.ground_score
    return player.rider if stock == Stock.RIDER else max(player.stamina_points, 0)


def create(board: Board, seat: i64, stock: i64, amount: i64) -> None:
    event = i64(When.CREATES_KANDI) if stock == Stock.KANDI else i64(When.CREATES_GROUND_SCORE)
    if amount > 0:
        amount = max(consult(board, event, avatar(seat), NO_PIECE, amount, True), 0)
        add_to_stock(board, board.player(seat), stock, amount)
        player_event(board, event, seat, amount)


def remove(board: Board, seat: i64, stock: i64, amount: i64) -> i64:
    """As many as there are (RK4). Created tokens go first, and then Token cards go to Camp."""
    player = board.player(seat)
    amount = min(amount, stock_of(player, stock))
    cards = [piece for piece in player.pieces if piece.printed.counts_as == stock]
    created = min(amount, max(stock_of(player, stock) - len(cards), 0))
    add_to_stock(board, player, stock, -created)
    for _ in range(amount - created):
        move(board, cards.pop(), Zone.CAMP, seat)
    return amount


def pay(board: Board, seat: i64, stock: i64, amount: i64) -> None:
    event = i64(When.PAYS_KANDI) if stock == Stock.KANDI else i64(When.PAYS_GROUND_SCORE)
    player_event(board, event, seat, remove(board, seat, stock, amount))


def givable(board: Board, giver: i64, amount: i64) -> i64:
    """Only Kandi that exist can change hands (RK1, RK4)."""
    amount = consult(board, When.GIVES_KANDI, avatar(giver), NO_PIECE, amount)
    return max(min(amount, board.player(giver).kandi), 0)


def hand_over_kandi(board: Board, giver: i64, amount: i64) -> None:
    moved = remove(board, giver, Stock.KANDI, givable(board, giver, amount))
    add_to_stock(board, board.opponent(giver), Stock.KANDI, moved)
    player_event(board, When.GIVES_KANDI, giver, moved)
    player_event(board, When.RECEIVES_KANDI, 1 - giver, moved)
