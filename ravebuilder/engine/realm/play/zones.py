"""Moving cards and tokens between the Queue, hand, Grounds, Camp and Booth."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect, capped
from ravebuilder.engine.realm.play.terms import Cap, Count, EmptyQueue, Kind, Op, When
from ravebuilder.engine.realm.play.triggers import befall, fire, mourn


def _ground_score_offer() -> Ability:
    may = Effect(Op.MAY)
    may.span = 1
    effects = [may, Effect(Op.CREATE_GROUND_SCORE)]
    return Ability(When.ENTERS, effects, "You may create a Ground Score.")


GROUND_SCORE_OFFER: Final = _ground_score_offer()


def draw(board: Board, player: Player, count: i64) -> None:
    board.recount()
    while count > 0 and (player.queue or _restock(board, player)):
        player.draw_card()
        if board.turn:  # a hand that is sent back was never drawn
            board.note(Note.DRAWN, player.seat, player.hand[-1].id)
        count -= 1


def put_in_hand(board: Board, player: Player, card: CardDef) -> None:
    player.hold(card)
    board.note(Note.DRAWN, player.seat, card.id)


def _restock(board: Board, player: Player) -> bool:
    """By default a player draws what is there and plays on (RS6)."""
    if board.rules.empty_queue == EmptyQueue.LOSE:
        player.ran_out = True
        board.unsettled = True
    elif board.rules.empty_queue == EmptyQueue.RESHUFFLE:
        player.queue.extend(player.camp)
        player.camp.clear()
    return len(player.queue) > 0


def enter(
    board: Board, card: CardDef, seat: i64, piece_id: i64, host: i64 = 0, tapped: bool = False
) -> None:
    player = board.player(seat)
    if len(player.pieces) >= Cap.PIECES:
        board.finish(NOBODY, UNFINISHED)
        return
    piece = Piece(card, piece_id, seat, board.turn)
    piece.host = host
    piece.tapped = tapped
    player.enlist(piece)
    board.recount()
    if card.kind == Kind.BEING or card.events & When.ALWAYS:
        board.unsettled = True
        if card.events & When.DISCOUNTING:
            board.first.short_of_energy = board.second.short_of_energy = False
    if card.counts_as:
        adjust(board, player, card.counts_as, 1)
    befall(board, piece, When.ENTERS)
    fire(board, piece, When.CHAPTER_1)


def send_to_camp(board: Board, piece: Piece) -> None:
    if _leave(board, piece, When.DIES | When.LEAVES):
        board.player(piece.owner).camp.append(piece.card)


def return_to_hand(board: Board, piece: Piece, by: Job) -> None:
    """Sending an equipped Being to an opponent's hand offers Ground Scores (RG1, RG3, RG4)."""
    equipment = equipment_on(board, piece)
    if _leave(board, piece, When.LEAVES):
        put_in_hand(board, board.player(piece.owner), piece.card)
        if piece.owner != by.owner:
            for _ in equipment:
                board.triggers = append(
                    board.triggers, Job(by.owner, by.card, GROUND_SCORE_OFFER, 0)
                )


def equipment_on(board: Board, being: Piece) -> vec[Piece]:
    found = vec[Piece]()
    for seat in range(i64(2)):
        for piece in board.player(seat).pieces:
            if piece.host == being.id:
                found = append(found, piece)
    return found


def _leave(board: Board, piece: Piece, events: i64) -> bool:
    """Take the piece out of play, and say whether there is a card to put somewhere.

    A Headliner goes to the Booth however it leaves (RH3), and a created token vanishes (RS11).
    """
    player = board.player(piece.owner)
    card = piece.card
    fire(board, piece, events)
    mourn(board, piece, events)
    player.dismiss(piece)
    board.unsettled = True
    if card.kind == Kind.BEING:
        for equipment in equipment_on(board, piece):  # RT14
            send_to_camp(board, equipment)
    elif card.counts_as:
        adjust(board, player, card.counts_as, -1)
    if card.headliner:
        player.in_booth = True
        if player.booth is not None:
            player.open_booth()
        player.rider += 1
    return not card.headliner and not card.created


def adjust(board: Board, player: Player, count: i64, change: i64) -> None:
    """Change a player's Kandi or Ground Score.

    A Token card is one of the number. Created tokens are spent first, then it goes to Camp.
    """
    board.recount()
    if count == Count.KANDI:
        left = player.kandi = capped(player.kandi + change)
        board.unsettled = board.unsettled or board.rules.immediate_wins
    else:
        left = player.ground_score = capped(player.ground_score + change)
    if change < 0:
        cards = [piece for piece in player.pieces if piece.card.counts_as == count]
        while len(cards) > left:
            spent = cards.pop()
            befall(board, spent, When.DIES | When.LEAVES)
            player.dismiss(spent)
            board.unsettled = True
            player.camp.append(spent.card)


def hand_over_kandi(board: Board, giver: Player, amount: i64) -> None:
    """Only Kandi that exist can change hands (RK1, RK4)."""
    moved = min(amount, giver.kandi)
    adjust(board, giver, Count.KANDI, -moved)
    adjust(board, board.opponent(giver.seat), Count.KANDI, moved)
