"""What a card costs while other cards change it."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Cost, capped
from ravebuilder.engine.realm.play.selection import amount_of, covers, holds
from ravebuilder.engine.realm.play.terms import Kind, Op, When


def cost_of(board: Board, player: Player, card: CardDef, rider: i64) -> Cost:
    if card.kind == Kind.VENUE:  # RT4
        return card.cost
    discount: i64 = 0
    for seat in range(i64(2)):
        for piece in board.player(seat).listeners:
            if piece.card.events & When.DISCOUNTING:
                for ability in piece.card.abilities:
                    discount += _discount(board, piece, ability, player, card)
    return card.cost.changed(rider - capped(discount))


def energy_cost(board: Board, player: Player, card: CardDef, rider: i64) -> i64:
    return cost_of(board, player, card, rider).total


def _discount(board: Board, piece: Piece, ability: Ability, player: Player, card: CardDef) -> i64:
    discount: i64 = 0
    for effect in ability.effects:
        if effect.op == Op.IF and not holds(board, effect, piece.owner, piece.id):
            break
        if effect.op == Op.DISCOUNT and covers(effect.whose, piece.owner, player.seat):
            if effect.group.admits(card):
                discount += amount_of(board, effect, piece.owner, piece.id)
    return discount
