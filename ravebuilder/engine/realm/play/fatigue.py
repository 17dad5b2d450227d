"""All fatigue, and every change of Stamina Points, goes through here."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import capped
from ravebuilder.engine.realm.play.events import player_event, raise_event
from ravebuilder.engine.realm.play.piece import BOOTH_ID, NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import Kind, When, Zone


def dealing(victim: Piece, in_battle: bool) -> i64:
    """The events of the card that deals the fatigue."""
    if not in_battle:
        return When.DEALS
    return When.DEALS | (i64(When.HITS) if victim.zone == Zone.PLAYER else i64(When.STRIKES))


def taking(in_battle: bool) -> i64:
    return When.HURT | When.HURT_IN_BATTLE * i64(in_battle)


def deal(board: Board, source: Piece, victim: Piece, amount: i64, in_battle: bool) -> None:
    events = dealing(victim, in_battle)
    if board.consulted and amount > 0:
        dealt = consult(board, events, source, victim, amount, True)
        dealt = consult(board, taking(in_battle), victim, source, dealt, True)
        if dealt < amount:
            board.player(victim.controller).prevented += amount - max(dealt, 0)
            board.changes += 1
        amount = dealt
    if amount <= 0:
        return
    if victim.zone == Zone.PLAYER:
        lose_stamina(board, victim.controller, amount, source.card.name if in_battle else "")
    elif victim.card.kind & Kind.BEING and (victim.zone == Zone.PLAY or victim.id >= BOOTH_ID):
        if victim.fatigue < victim.stamina and victim.fatigue + amount >= victim.stamina:
            events |= When.DEFEATS
        victim.fatigue = capped(victim.fatigue + amount)
        board.wound()
    else:
        return
    if source.id < BOOTH_ID:  # RH4
        raise_event(board, events, source, victim, amount)
    if victim.id < BOOTH_ID:
        raise_event(board, taking(in_battle), victim, source, amount)


def lose_stamina(board: Board, seat: i64, amount: i64, battler: str = "") -> None:
    board.player(seat).stamina_points -= amount
    board.record("lost", seat, battler, amount)
    board.wound()
    player_event(board, When.LOSES, seat, amount)


def gain_stamina(board: Board, seat: i64, amount: i64) -> None:
    """With no upper limit (RW7)."""
    if amount > 0:
        amount = max(consult(board, When.GAINS, avatar(seat), NO_PIECE, amount, True), 0)
        player = board.player(seat)
        player.stamina_points = capped(player.stamina_points + amount)
        board.record("gained", seat, "", amount)
        player_event(board, When.GAINS, seat, amount)
