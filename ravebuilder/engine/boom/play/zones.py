"""The places that hold cards, and taking a card from one or putting it in one."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.terms import Zone


def cards_in(board: Board, player: Player, zone: i64) -> list[CardDef]:
    """A new list, from the top down."""
    if zone == Zone.BATTLE_DECK:
        return player.battle_deck.copy()
    if zone == Zone.SPECIALS:
        return player.specials()
    if zone == Zone.PLAYED:
        return [] if player.played is None else [player.played]
    if zone == Zone.BOOM_PILE:
        return board.boom_pile[::-1]
    return board.burned[::-1] if zone == Zone.BURNED else player.pile.cards()


def count_in(board: Board, player: Player, zone: i64) -> i64:
    if zone == Zone.BOOM_PILE:
        return len(board.boom_pile)
    return player.pile.size if zone == Zone.PILE else i64(len(cards_in(board, player, zone)))


def remove(board: Board, player: Player, zone: i64, depth: i64) -> None:
    """The card at that place in `cards_in`."""
    if zone == Zone.BATTLE_DECK:
        player.battle_deck.pop(depth)
        board.must_refill = True
    elif zone == Zone.SPECIALS and depth < len(player.active):
        player.active.pop(depth)
    elif zone == Zone.SPECIALS:
        player.row.pop(depth - len(player.active))
    elif zone == Zone.BOOM_PILE:
        board.face_down -= i64(len(board.boom_pile) - depth <= board.face_down)
        board.boom_pile.pop(-1 - depth)
    elif zone == Zone.BURNED:
        board.burned.pop(-1 - depth)
    elif zone == Zone.PLAYED:
        player.played = None
    else:
        player.pile.remove_at(depth)


def put(
    board: Board, why: str, card: CardDef, giver: Player, origin: i64, player: Player, zone: i64
) -> None:
    """Face up, a Special goes to the row (BB8). In Top Raver, face up is on top (BX15)."""
    if zone == Zone.BOOM_PILE:
        board.boom_pile.append(card)
    elif zone == Zone.BURNED:
        board.burned.append(card)
    elif zone == Zone.PLAYED:
        player.played = card
    elif zone == Zone.PILE or zone == Zone.SHUFFLED:
        player.pile.put_under(card)
    elif zone == Zone.TOP or not board.rules.face_up:
        zone = Zone.TOP
        player.pile.put_on_top(card)
    else:
        zone = _face_up_zone(card)
        (player.row if card.special else player.battle_deck).append(card)
    journal.move(board, why, card, giver, origin, player, zone)


def _face_up_zone(card: CardDef) -> i64:
    return i64(Zone.SPECIALS) if card.special else i64(Zone.BATTLE_DECK)


def draw_up_to(board: Board, player: Player, size: i64) -> None:
    """As far as the pile allows (BB16). A Special goes to the row instead (BB8)."""
    while len(player.battle_deck) < size and player.pile.size:
        card = player.pile.draw()
        (player.row if card.special else player.battle_deck).append(card)
        if board.journal is not None:
            journal.move(board, "drawn", card, player, Zone.PILE, player, _face_up_zone(card))


def shuffle_pile(board: Board, player: Player) -> None:
    cards = player.pile.cards()
    board.rng.shuffle(cards)
    board.steps += len(cards)
    player.pile = Pile(cards)


def take_boom_pile(board: Board, player: Player) -> None:
    if board.boom_pile:
        for card in board.boom_pile:
            player.pile.put_under(card)
        journal.moves(board, "won", board.boom_pile, player, Zone.BOOM_PILE, Zone.PILE)
        board.boom_pile.clear()
        board.face_down = 0
