"""Who takes a Battle Mode round when everyone reads the face-up cards correctly.

A lower card may Defend, so it is the colour that was not called that decides.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.odds import boom_prize
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boom_threat, may_call
from ravebuilder.engine.boom.play.changes import plain
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.rounds import has_defend
from ravebuilder.engine.boom.play.terms import SURE, Responder, Stat, Twist


def deciding_stat(called: i64) -> i64:
    return called if called == Stat.BOOM else 1 - called


def attack_prevails(
    board: Board, attacker: Player, card: CardDef, stat: i64, rival: Player, answer: CardDef
) -> bool:
    deciding = deciding_stat(stat)
    lead = attacker.strength(card, stat) - rival.strength(answer, stat)
    if lead > 0 and not has_defend(board, rival):
        return True
    return attacker.strength(card, deciding) > rival.strength(answer, deciding) and (
        lead >= 0 or has_defend(board, attacker)
    )


@final
@mypyc_attr(acyclic=True)
class Opposition:
    """The strongest face-up numbers that an attacker meets."""

    def __init__(self, board: Board, attacker: Player) -> None:
        self.pink: i64 = -1
        self.blue: i64 = -1
        self.boom: i64 = -1
        self.all_defend = board.rules.caller_may_defend
        for rival in board.players:
            self.all_defend = self.all_defend and not rival.has(Twist.NO_DEFEND | Twist.STEERED)
            if rival is not attacker and rival.changes is not None:
                for card in [] if rival.has(Twist.SITS_OUT) else rival.battle_deck:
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
        if board.rules.responder != Responder.AFTER_CALL or not self.all_defend:
            return _chance_card_by_card(board, attacker, card, stat)
        best = self.blue if stat == Stat.PINK else self.pink if stat == Stat.BLUE else self.boom
        return i64(SURE) if attacker.strength(card, deciding_stat(stat)) > best else i64(0)


def _chance_card_by_card(board: Board, attacker: Player, card: CardDef, stat: i64) -> i64:
    chance: i64 = SURE
    for rival in board.players:
        if rival is attacker or rival.out or rival.has(Twist.SITS_OUT):
            continue
        responder = board.rules.responder
        if rival.has(Twist.STEERED):
            responder = Responder.ATTACKER_PICKS
        beaten: i64 = 0
        for answer in rival.battle_deck:
            if attack_prevails(board, attacker, card, stat, rival, answer):
                beaten += 1
            elif responder == Responder.AFTER_CALL:
                return 0
        if not beaten or responder == Responder.BEFORE_CALL:
            chance = chance * beaten // i64(len(rival.battle_deck))
    return chance


def best_strength(player: Player, stat: i64) -> i64:
    """The played card's or, for a player who has yet to answer, the best that they could."""
    best = player.standing(stat)
    if best < 0 and not player.has(Twist.SITS_OUT):
        for card in player.battle_deck:
            best = max(best, player.strength(card, stat))
    return best


@final
@mypyc_attr(acyclic=True)
class Stakes:
    """What an attack can win or lose, in cards."""

    def __init__(self, board: Board, me: Player) -> None:
        self.round: i64 = len(board.boom_pile)
        for rival in board.players:
            if rival is not me and not rival.out:
                self.round += 1 if rival.held() > 1 else 2  # knocking out is worth more
        self.boom_won = boom_prize(board, me)
        self.boom_lost = i64(1) if me.has(Twist.SAFE_BOOM) else me.held() - 1

    def expected(self, chance: i64, stat: i64) -> i64:
        """In thousandths of a card."""
        if stat == Stat.BOOM:
            return chance * self.boom_won - (SURE - chance) * self.boom_lost
        return chance * self.round - (SURE - chance)


def best_expected(board: Board, me: Player, stakes: Stakes) -> i64:
    best: i64 = -SURE
    opposition = Opposition(board, me)
    strike = boom_threat(board, me)
    for card in me.playable():
        for stat in range(i64(3) if me.value(card, Stat.BOOM) == strike else i64(2)):
            if stat == Stat.BOOM or may_call(me, stat):
                best = max(best, stakes.expected(opposition.chance(board, me, card, stat), stat))
    return best


def key_boom_score(board: Board, me: Player) -> i64:
    """A Boom Score that should stay face up, to win with or to guard against a rival's, or -1."""
    theirs: i64 = -1
    threat: i64 = -1
    for rival in board.players:
        if rival is not me:
            best = rival.best_face_up(Stat.BOOM)
            theirs = max(theirs, best)
            if best > threat:
                threat = max(threat, boom_threat(board, rival))
    strike = boom_threat(board, me)
    if strike > theirs:
        return strike
    guard = me.best_face_up(Stat.BOOM)
    return guard if guard >= threat >= 0 else i64(-1)


def best_of_rivals(board: Board, me: Player) -> i64:
    """What an answer has to beat, where everyone may Defend. Otherwise that depends on it: -1."""
    best: i64 = -1
    for rival in board.players:
        if not board.rules.caller_may_defend or rival.has(Twist.NO_DEFEND):
            return -1
        if rival is not me:
            best = max(best, best_strength(rival, deciding_stat(board.stat)))
    return best


def answer_margin(board: Board, me: Player, card: CardDef, to_beat: i64) -> i64:
    """By how much an answer would beat the best of the other cards. 0 is a tie."""
    deciding = deciding_stat(board.stat)
    if to_beat >= 0:
        return me.strength(card, deciding) - to_beat
    best: i64 = -1
    called = me.strength(card, board.stat)
    i_defend = has_defend(board, me)
    for rival in board.players:
        if rival is me:
            continue
        if not i_defend and best_strength(rival, board.stat) > called:
            return -1
        if has_defend(board, rival) or called <= best_strength(rival, board.stat):
            best = max(best, best_strength(rival, deciding))
    return me.strength(card, deciding) - best
