"""Who takes a Battle Mode round when everyone reads the face-up cards correctly.

A lower card may Defend, so it is the colour that was not called that decides.
"""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import defend_strength, has_defend, may_defend
from ravebuilder.engine.boom.play.terms import SURE, Responder, Stat, Twist

WIN: Final = 1
TIE: Final = 0
LOSS: Final = -1


def clash(board: Board, stat: i64, me: Player, card: CardDef, rival: Player, other: CardDef) -> i64:
    if board.sits_out(rival):
        return WIN
    lead = me.strength(card, stat) - rival.strength(other, stat)
    if stat != Stat.BOOM and (not lead or has_defend(board, rival if lead > 0 else me)):
        lead = me.strength(card, 1 - stat) - rival.strength(other, 1 - stat)
    return i64(lead > 0) - i64(lead < 0)


def who_picks(board: Board, rival: Player) -> i64:
    """The Responder rule for that player's answer."""
    return i64(Responder.ATTACKER_PICKS) if rival.has(Twist.STEERED) else board.rules.responder


def chance_against_others(board: Board, stat: i64, me: Player, card: CardDef, but: Player) -> i64:
    """That the card beats every rival but one."""
    chance: i64 = SURE
    for rival in board.players:
        if rival is me or rival is but or rival.out:
            continue
        played = rival.played
        cards = rival.battle_deck if played is None else [played]
        responder = who_picks(board, rival)
        beaten: i64 = 0
        for other in cards:
            if clash(board, stat, me, card, rival, other) == WIN:
                beaten += 1
            elif responder == Responder.AFTER_CALL:
                return 0
        if cards and (not beaten or responder == Responder.BEFORE_CALL):
            chance = chance * beaten // i64(len(cards))
    return chance


def should_defend(board: Board, me: Player) -> bool:
    """With every card in view (BD3), only when no other could win the showdown."""
    other = 1 - board.stat
    for rival in board.players:
        if rival.standing(other) > defend_strength(board, me):
            has_declined = _comes_before(board, rival.seat, me.seat) and not rival.defending
            if rival.seat == board.leader or (may_defend(board, rival) and not has_declined):
                return False
    return True


def _comes_before(board: Board, seat: i64, other: i64) -> bool:
    seats: i64 = len(board.players)
    return (seat - board.leader) % seats < (other - board.leader) % seats
