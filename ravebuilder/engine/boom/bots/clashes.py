"""Who takes a Battle Mode round when everyone reads the face-up cards correctly.

A lower card may Defend, so it is the colour that was not called that decides.
"""

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.odds import SURE
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import Responder, Stat


def deciding_stat(called: i64) -> i64:
    return called if called == Stat.BOOM else 1 - called


def attack_prevails(
    board: Board, attacker: Player, card: CardDef, stat: i64, rival: Player, answer: CardDef
) -> bool:
    deciding = deciding_stat(stat)
    return attacker.value(card, deciding) > rival.value(answer, deciding) and (
        board.rules.caller_may_defend or attacker.value(card, stat) >= rival.value(answer, stat)
    )


def attack_chance(board: Board, attacker: Player, card: CardDef, stat: i64) -> i64:
    """The chance that an attack beats everyone, given who picks the answers and when."""
    chance: i64 = SURE
    for rival in board.players:
        if rival is attacker or rival.out:
            continue
        beaten: i64 = 0
        for answer in rival.battle_deck:
            if attack_prevails(board, attacker, card, stat, rival, answer):
                beaten += 1
            elif board.rules.responder == Responder.AFTER_CALL:
                return 0
        if not beaten or board.rules.responder == Responder.BEFORE_CALL:
            chance = chance * beaten // i64(len(rival.battle_deck))
    return chance


def best_number(player: Player, stat: i64) -> i64:
    """The played card's or, for a player who has yet to answer, the best that they could."""
    best = player.score(stat)
    if best < 0:
        for card in player.battle_deck:
            best = max(best, player.value(card, stat))
    return best


def answer_margin(board: Board, me: Player, card: CardDef) -> i64:
    """By how much an answer would beat the best of the other cards. 0 is a tie."""
    deciding = deciding_stat(board.stat)
    best: i64 = -1
    for rival in board.players:
        cannot_defend = rival.seat == board.caller and not board.rules.caller_may_defend
        if rival is not me and not (
            cannot_defend and me.value(card, board.stat) > rival.score(board.stat)
        ):
            best = max(best, best_number(rival, deciding))
    return me.value(card, deciding) - best
