"""Works out what each card in play now is, whose it is, and its numbers (RX14)."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import NO_BOOST, Boost, capped
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import STANDING, Restraint
from ravebuilder.engine.realm.play.terms import Cap, Kind, Layer, When, Zone
from ravebuilder.engine.realm.play.zones import add_to_stock, equipment_on, move, run_at_once


def apply_standing_abilities(board: Board) -> None:
    listening = board.first.listening | board.second.listening
    if board.reshaped or listening & When.RESHAPING:
        _reshape(board)
        listening = board.first.listening | board.second.listening
    _reset_stats(board, board.first)
    _reset_stats(board, board.second)
    if board.in_force:
        board.enforce([each for each in board.in_force if each.ends != STANDING])
    if listening & When.ALWAYS:
        if _apply_layer(board, Layer.EARLY) & Layer.LATE:
            _apply_layer(board, Layer.LATE)
    for held in board.in_force:
        rule = held.rule
        if isinstance(rule, Restraint):
            for being in rule.beings.select(board, held.job):
                apply_boost(being, rule.boost)


def _apply_layer(board: Board, layer: i64) -> i64:
    """Returns the layers of all the standing abilities."""
    board.layer = layer
    layers: i64 = 0
    for seat in range(i64(2)):
        for piece in board.player(seat).listeners:
            if piece.card.events & When.ALWAYS:
                for ability in piece.card.abilities:
                    layers |= ability.layers
                    if ability.layers & layer:
                        run_at_once(board, board.trial().job(piece, ability))
    return layers


def _reset_stats(board: Board, player: Player) -> None:
    for piece in player.pieces if board.reshaped else player.beings:
        card = piece.card
        piece.vibe = card.vibe
        piece.stamina = card.stamina
        piece.crew = card.crew
        piece.keywords = card.keywords
        if piece.lasting_boost is not NO_BOOST:
            apply_boost(piece, piece.lasting_boost)
        for change in piece.changes:
            apply_boost(piece, change.boost)


def apply_boost(piece: Piece, boost: Boost) -> None:
    piece.vibe = capped(piece.vibe + boost.vibe)
    piece.stamina = capped(piece.stamina + boost.stamina)
    piece.crew = capped(piece.crew + boost.crew)
    piece.keywords = piece.keywords & ~boost.lost | boost.keywords


def _reshape(board: Board) -> None:
    """Standing abilities add their changes for the length of this pass."""
    board.reshaped = True
    pieces = board.pieces()
    before = [piece.changes for piece in pieces]
    _apply_layer(board, Layer.SHAPE)
    for place in range(len(pieces)):
        piece = pieces[place]
        card = piece.printed
        seat = piece.owner
        for change in piece.changes:
            card = card if change.makeover is None else change.makeover.applied(card)
            seat = seat if change.controller == NOBODY else change.controller
        piece.changes = before[place]
        if piece.zone == Zone.PLAY and (card is not piece.card or seat != piece.controller):
            board.player(piece.controller).dismiss(piece)
            piece.card = card
            _enlist_again(board, piece, seat)


def _enlist_again(board: Board, piece: Piece, seat: i64) -> None:
    is_being = piece.card.kind & Kind.BEING != 0
    if seat != piece.controller or not is_being:
        piece.leave_battle()
    if seat != piece.controller:
        if piece.printed.counts_as:
            add_to_stock(board, board.player(piece.controller), piece.printed.counts_as, -1)
            add_to_stock(board, board.player(seat), piece.printed.counts_as, 1)
        piece.controller = seat
        piece.entered = board.turn  # RX15
    board.player(seat).enlist(piece)
    board.unsettled = True
    if len(board.player(seat).pieces) > Cap.PIECES:
        board.finish(NOBODY, UNFINISHED)
    if not is_being:
        piece.fatigue = 0
        for equipment in equipment_on(board, piece):
            move(board, equipment, Zone.CAMP, equipment.owner)
