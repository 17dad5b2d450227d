"""What a card costs while its own text or another card's changes that."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.costs import Cost
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.piece import Piece, avatar
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import Consulted, Kind, When, Zone
from ravebuilder.engine.realm.play.zones import run_at_once


def costs_vary(board: Board) -> bool:
    return (board.consulted & Consulted.COST | board.carried & When.COSTING) != 0


def in_hand(player: Player, card: CardDef) -> Piece:
    return Piece(card, 0, player.seat, Zone.BOOTH if card.headliner else Zone.HAND)


def cost_of(board: Board, player: Player, card: CardDef, is_paying: bool = False) -> Cost:
    """With a Headliner's rider. A Venue is free whatever else is said (RT4)."""
    if card.kind == Kind.VENUE:
        return card.cost
    cost = card.cost
    change = player.rider if card.headliner else i64(0)
    if not (board.consulted & Consulted.COST or card.events & When.COSTING):
        return cost.changed(change)
    piece = in_hand(player, card)
    for ability in card.abilities:
        if ability.when == When.COSTING:
            job = Job(piece, ability)
            if ability.only_if is not None and ability.only_if.holds(board, job):
                cost = ability.price.energy if ability.price.energy.total < cost.total else cost
            run_at_once(board, job)
            change += job.total
    return cost.changed(
        consult(board, Consulted.COST, avatar(player.seat), piece, change, is_paying)
    )
