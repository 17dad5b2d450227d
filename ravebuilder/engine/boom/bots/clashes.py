"""Who takes a Battle Mode round when everyone reads the face-up cards correctly.

A lower card may Defend, so it is the colour that was not called that decides.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.odds import SURE, best_face_up
from ravebuilder.engine.boom.play.board import Board, Player, plain
from ravebuilder.engine.boom.play.boom_score import matching_fours
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import Responder, Stat


def deciding_stat(called: i64) -> i64:
    return called if called == Stat.BOOM else 1 - called


def attack_prevails(
    board: Board, attacker: Player, card: CardDef, stat: i64, rival: Player, answer: CardDef
) -> bool:
    deciding = deciding_stat(stat)
    return attacker.strength(card, deciding) > rival.strength(answer, deciding) and (
        board.rules.caller_may_defend
        or attacker.strength(card, stat) >= rival.strength(answer, stat)
    )


@final
@mypyc_attr(acyclic=True)
class Opposition:
    """The strongest face-up numbers that an attacker meets."""

    def __init__(self, board: Board, attacker: Player) -> None:
        self.pink: i64 = -1
        self.blue: i64 = -1
        self.boom: i64 = -1
        for rival in board.players:
            if rival is not attacker and rival.has_changes():
                for card in rival.battle_deck:
                    pink = rival.strength(card, Stat.PINK)
                    self._meet(
                        pink, rival.strength(card, Stat.BLUE), rival.strength(card, Stat.BOOM)
                    )
            elif rival is not attacker:  # the usual case, and a hot one
                for card in rival.battle_deck:
                    self._meet(plain(card.pink), plain(card.blue), plain(card.boom))

    def _meet(self, pink: i64, blue: i64, boom: i64) -> None:
        self.pink = max(self.pink, pink)
        self.blue = max(self.blue, blue)
        self.boom = max(self.boom, boom)

    def chance(self, board: Board, attacker: Player, card: CardDef, stat: i64) -> i64:
        """That the attack beats everyone, given who picks the answers and when."""
        if board.rules.responder != Responder.AFTER_CALL or not board.rules.caller_may_defend:
            return _chance_card_by_card(board, attacker, card, stat)
        best = self.blue if stat == Stat.PINK else self.pink if stat == Stat.BLUE else self.boom
        return i64(SURE) if attacker.strength(card, deciding_stat(stat)) > best else i64(0)


def _chance_card_by_card(board: Board, attacker: Player, card: CardDef, stat: i64) -> i64:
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


def best_strength(player: Player, stat: i64) -> i64:
    """The played card's or, for a player who has yet to answer, the best that they could."""
    best = player.standing(stat)
    if best < 0:
        for card in player.battle_deck:
            best = max(best, player.strength(card, stat))
    return best


def boom_threat(board: Board, player: Player) -> i64:
    """The best Boom Score that the player could attack with on their next turn, or -1."""
    best: i64 = -1
    next_turn = player.turns + (i64(0) if _is_to_attack(board, player) else i64(1))
    if next_turn >= board.rules.first_boom_turn:
        any_card = matching_fours(player.battle_deck) != 0 or board.rules.any_four_owned
        for card in player.battle_deck:
            if any_card or card.booms:
                best = max(best, player.value(card, Stat.BOOM))
    return best


def _is_to_attack(board: Board, player: Player) -> bool:
    return player.seat == board.caller and player.played is None


def key_boom_score(board: Board, me: Player) -> i64:
    """A Boom Score that should stay face up, to win with or to guard against a rival's, or -1."""
    theirs: i64 = -1
    threat: i64 = -1
    for rival in board.players:
        if rival is not me:
            theirs = max(theirs, best_face_up(rival, Stat.BOOM))
            threat = max(threat, boom_threat(board, rival))
    strike = boom_threat(board, me)
    if strike > theirs:
        return strike
    guard = best_face_up(me, Stat.BOOM)
    return guard if guard >= threat >= 0 else i64(-1)


def answer_margin(board: Board, me: Player, card: CardDef) -> i64:
    """By how much an answer would beat the best of the other cards. 0 is a tie."""
    deciding = deciding_stat(board.stat)
    best: i64 = -1
    for rival in board.players:
        cannot_defend = rival.seat == board.caller and not board.rules.caller_may_defend
        if rival is not me and not (
            cannot_defend and me.strength(card, board.stat) > rival.standing(board.stat)
        ):
            best = max(best, best_strength(rival, deciding))
    return me.strength(card, deciding) - best
