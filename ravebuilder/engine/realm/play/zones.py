"""Drawing, and the one function that moves a card from any zone to any other."""

from librt.vecs import pop
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import NO_BOOST, CardDef, capped
from ravebuilder.engine.realm.play.events import (
    announce_leaving,
    player_event,
    raise_event,
    tell_itself,
)
from ravebuilder.engine.realm.play.expiry import change, expire
from ravebuilder.engine.realm.play.journal import record_move
from ravebuilder.engine.realm.play.piece import NO_PIECE, Change, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import FOREVER, consult
from ravebuilder.engine.realm.play.terms import Cap, EmptyQueue, Kind, Stock, When, Zone


def draw(board: Board, player: Player, count: i64) -> None:
    board.recount()
    while count > 0 and (player.queue or _restock(board, player)):
        player.draw_card()
        if board.turn:  # a hand that is sent back was never drawn
            board.note(Note.DRAWN, player.seat, player.hand[-1].id)
            board.record("drew", player.seat, player.hand[-1].name)
            player_event(board, When.DRAWS, player.seat)
        count -= 1


def _restock(board: Board, player: Player) -> bool:
    """By default a player draws what is there and plays on (RS6)."""
    if board.rules.empty_queue == EmptyQueue.LOSE:
        player.ran_out = True
        board.unsettled = True
    elif board.rules.empty_queue == EmptyQueue.RESHUFFLE:
        if player.camp:
            board.record("reshuffled", player.seat)
        player.queue.extend(player.camp)
        player.camp.clear()
    if not player.queue:
        board.record("empty_queue", player.seat)
    return len(player.queue) > 0


def add_to_stock(board: Board, player: Player, stock: i64, amount: i64) -> None:
    board.recount()
    if stock == Stock.KANDI:
        player.kandi = capped(player.kandi + amount)
        board.unsettled = board.unsettled or board.rules.immediate_wins
    else:
        player.ground_score = capped(player.ground_score + amount)


def run_at_once(board: Board, job: Job) -> None:
    """For an ability in which nobody has a choice."""
    operations = job.ability.operations
    while job.position < len(operations):
        operations[job.position].run(board, job)
        job.position += 1


def enter(board: Board, piece: Piece) -> None:
    player = board.player(piece.controller)
    if len(player.pieces) >= Cap.PIECES:
        board.finish(NOBODY, UNFINISHED)
        return
    card = piece.card
    piece.zone = Zone.PLAY
    piece.entered = board.turn
    player.enlist(piece)
    board.expiring |= len(piece.changes) > 0
    board.recount()
    if card.kind & Kind.BEING or card.events & When.ALWAYS or board.reshaped:
        board.unsettled = True
    if piece.printed.counts_as:
        add_to_stock(board, player, piece.printed.counts_as, 1)
    if card.events & When.ARRIVING:
        for ability in card.abilities:
            if ability.when == When.ARRIVING:
                run_at_once(board, Job(piece, ability))
    raise_event(board, When.ENTERS, piece, NO_PIECE)
    if card.events & When.CHAPTER_1:
        tell_itself(board, When.CHAPTER_1, piece, NO_PIECE, 1)


def put_into_play(board: Board, card: CardDef, owner: i64, seat: i64, tapped: bool) -> Piece:
    piece = Piece(card, board.new_id(), owner, Zone.WAITING)
    piece.controller = seat
    piece.tapped = tapped
    if seat != owner:
        change(board, piece, Change(FOREVER, NO_BOOST, None, seat))
    enter(board, piece)
    return piece


def move(board: Board, piece: Piece, zone: i64, seat: i64, tapped: bool = False) -> Piece:
    """Returns the card where it lands, or NO_PIECE. In play it is under `seat`'s control.

    A Headliner goes to the Booth however it leaves (RH3), and a created token vanishes (RS11).
    """
    card = piece.printed
    origin = piece.zone
    was_in_play = origin == Zone.PLAY
    if zone == Zone.PLAY and (piece.zone <= Zone.WAITING or card.kind & Kind.ONE_SHOT):
        return piece
    if was_in_play:
        zone = _leave(board, piece, zone)
    elif not _take_out(board, piece):
        return NO_PIECE
    board.recount()
    if zone == Zone.PLAY:
        return put_into_play(board, card, piece.owner, seat, tapped)
    zone = i64(Zone.NOWHERE) if card.created else i64(Zone.BOOTH) if card.headliner else zone
    _put_in(board, board.player(piece.owner), card, zone, was_in_play)
    record_move(board, piece, origin, zone)
    if piece.zone <= Zone.WAITING:
        piece.zone = zone
    else:
        piece = Piece(card, 0, piece.owner, zone)
    if zone == Zone.CAMP:
        raise_event(board, When.REACHES_CAMP, piece, NO_PIECE)
    return piece


def leaving(board: Board, piece: Piece, zone: i64) -> i64:
    """The events of a piece that is sent from play to that zone."""
    events: i64 = When.LEAVES | When.RETURNS * i64(piece.printed.headliner)
    if zone == Zone.CAMP and consult(board, When.DIES, piece, NO_PIECE, zone) == zone:
        events |= When.DIES
    if zone == Zone.CAMP and piece.card.kind & Kind.BEING and piece.fatigue >= piece.stamina:
        events |= When.FATIGUED
    return events


def _leave(board: Board, piece: Piece, zone: i64) -> i64:
    """Returns where it goes after all."""
    events = leaving(board, piece, zone)
    if zone == Zone.CAMP:
        zone = consult(board, When.DIES, piece, NO_PIECE, zone)
    if piece.card.events & events:
        tell_itself(board, events, piece, NO_PIECE, 1)
    announce_leaving(board, piece, events)
    player = board.player(piece.controller)
    player.dismiss(piece)
    board.unsettled = True
    if piece.card.kind & Kind.BEING:
        for equipment in equipment_on(board, piece):  # RT14
            move(board, equipment, Zone.CAMP, equipment.owner)
    if piece.printed.counts_as:
        add_to_stock(board, player, piece.printed.counts_as, -1)
    if board.expiring:
        expire(board, -piece.id)
    return zone


def _take_out(board: Board, piece: Piece) -> bool:
    """False if the card is no longer where it was."""
    player = board.player(piece.owner)
    card = piece.printed
    zone = piece.zone
    if zone == Zone.WAITING:
        for index in range(len(board.waiting)):
            if board.waiting[index].source is piece:
                board.waiting = pop(board.waiting, index)[0]
                break
        return True
    if zone == Zone.HAND:
        for index in range(len(player.hand)):
            if player.hand[index] is card:
                player.release(index)
                return True
    elif zone == Zone.CAMP and card in player.camp:
        player.camp.remove(card)
        return True
    elif zone == Zone.EXILE and card in player.exile:
        player.exile = player.exile.copy()
        player.exile.remove(card)
        return True
    elif zone == Zone.BOOTH and player.in_booth:
        player.in_booth = False
        return True
    return zone >= Zone.QUEUE and player.take_from_queue(card, zone == Zone.BOTTOM)


def _put_in(board: Board, player: Player, card: CardDef, zone: i64, was_in_play: bool) -> None:
    if zone == Zone.CAMP:
        player.camp.append(card)
    elif zone == Zone.HAND:
        player.hold(card)
        board.note(Note.DRAWN, player.seat, card.id)
    elif zone == Zone.BOOTH:
        player.in_booth = True
        player.rider += i64(was_in_play)
        if player.booth is not None:
            player.open_booth()
    elif zone == Zone.EXILE:
        player.exile = [*player.exile, card]
    elif zone == Zone.BOTTOM:
        player.put_on_bottom(card)
    elif zone == Zone.QUEUE:
        player.queue.append(card)
        player.shuffle()
    elif zone != Zone.NOWHERE:
        player.put_under_top(card, zone - Zone.TOP)


def equipment_on(board: Board, being: Piece) -> list[Piece]:
    found: list[Piece] = []
    for seat in range(i64(2)):
        for piece in board.player(seat).pieces:
            if piece.host == being.id and piece.host:
                found.append(piece)
    return found
