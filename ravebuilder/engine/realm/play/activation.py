"""Whether an ability can be played or activated, and how an action names one.

An action's index is (zone * Cap.ABILITIES + the ability's place on its card) * Cap.PIECES + the
card's place among its player's listeners, or in the hand or the Camp.
"""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.payment import can_pay_price, pay_for_ability
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.program import Operation
from ravebuilder.engine.realm.play.terms import Cap, Kind, Move, Step, When, Zone


def in_main_phase(board: Board) -> bool:
    return board.step == Step.MAIN or board.step == Step.RE_GROUP


def is_usable(board: Board, piece: Piece, ability: Ability) -> bool:
    """Its condition holds, its costs that take a choice can be paid, and it has a target (RT21)."""
    if not (ability.needs or ability.cost_operations or ability.only_if is not None):
        return True
    job = board.trial().job(piece, ability)
    if ability.only_if is not None and not ability.only_if.holds(board, job):
        return False
    for position in range(ability.cost_operations):
        if not ability.operations[position].is_possible(board, job):
            return False
    return has_targets(board, job, ability.needs)


def has_targets(board: Board, job: Job, needs: list[list[Operation]]) -> bool:
    for group in needs:
        if all(choice.is_possible(board, job) for choice in group):
            return True
    return not needs


def offer_abilities(board: Board, player: Player) -> None:
    if len(board.waiting) > 0 and board.waiting[-1].owner == player.seat:
        return
    is_usual_time = player.seat == board.active and (
        board.step == Step.ABILITIES or in_main_phase(board)
    )
    if not is_usual_time and not player.listening & When.QUICK:
        return
    place: i64 = 0
    for piece in player.listeners:
        if piece.card.events & When.ACTIVATED:
            _offer_from(board, player, piece, place)
        place += 1
    if is_usual_time and board.carried & When.AWAY:
        _offer_away(board, player, list(player.hand), Zone.HAND)
        _offer_away(board, player, player.camp, Zone.CAMP)


def _offer_away(board: Board, player: Player, cards: list[CardDef], zone: i64) -> None:
    for place in range(min(i64(len(cards)), Cap.PIECES)):
        if cards[place].events & When.AWAY:
            _offer_from(board, player, Piece(cards[place], 0, player.seat, zone), place)


def _offer_from(board: Board, player: Player, piece: Piece, place: i64) -> None:
    number: i64 = 0
    for ability in piece.card.abilities:
        if (
            ability.when & (When.ACTIVATED | When.AWAY)
            and ability.zone == piece.zone
            and _is_the_time(board, piece, ability)
            and not piece.spent >> number & 1
            and can_pay_price(board, player, piece, ability.price)
            and is_usable(board, piece, ability)
        ):
            board.offer(Move.ACTIVATE, (piece.zone * Cap.ABILITIES + number) * Cap.PIECES + place)
        number += 1


def _is_the_time(board: Board, piece: Piece, ability: Ability) -> bool:
    """Beings' abilities work after defenders are chosen, the rest in main phases (RT15)."""
    if ability.notes & When.QUICK:
        return True
    if piece.controller != board.active:
        return False
    if piece.zone != Zone.PLAY and not ability.in_main_phase:  # RX22
        return board.step == Step.ABILITIES or in_main_phase(board)
    if piece.printed.kind & Kind.BEING and not ability.in_main_phase:
        return board.step == Step.ABILITIES
    return in_main_phase(board)


def user_of(player: Player, index: i64) -> Piece:
    zone = index // (Cap.PIECES * Cap.ABILITIES)
    place = index % Cap.PIECES
    if zone == Zone.PLAY:
        return player.listeners[place]
    return Piece(
        player.hand[place] if zone == Zone.HAND else player.camp[place], 0, player.seat, zone
    )


def ability_of(piece: Piece, index: i64) -> Ability:
    return piece.card.abilities[index // Cap.PIECES % Cap.ABILITIES]


def activate(board: Board, index: i64) -> None:
    """An ability resolves at once, and its player may go on before the opponent answers."""
    player = board.player(board.actor)
    piece = user_of(player, index)
    ability = ability_of(piece, index)
    if ability.once_a_turn or ability.once_a_game:
        piece.spent |= 1 << (index // Cap.PIECES % Cap.ABILITIES)
    board.job = Job(piece, ability)
    pay_for_ability(board, player, piece, ability.price)
    board.open_window(player.seat)
