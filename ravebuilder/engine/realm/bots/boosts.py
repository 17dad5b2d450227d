"""What boosting, wounding, stunning or untapping one piece would gain at this point of the turn."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.battles import battle_outcome, withdrawal_gain
from ravebuilder.engine.realm.bots.dangers import danger_to
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.weights import WHOLE
from ravebuilder.engine.realm.bots.worth import (
    crew_change,
    keyword_worth,
    loss,
    stamina_change,
    stats_worth,
)
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.dance_off import can_attack, can_defend
from ravebuilder.engine.realm.play.definitions import Boost
from ravebuilder.engine.realm.play.operations.choosing import shielding_stops
from ravebuilder.engine.realm.play.piece import Piece, is_among
from ravebuilder.engine.realm.play.terms import Keyword, Kind, Step, When
from ravebuilder.engine.realm.play.traits import targets_of


def removal_gain(plan: Plan, board: Board, piece: Piece) -> i64:
    """A Being that leaves a battle takes its outcome with it."""
    gain = loss(plan, board, piece)
    is_battling = piece.battling and board.step == Step.ABILITIES
    return gain + withdrawal_gain(plan, board, piece) if is_battling else gain


def waits_for_defenders(board: Board, being: Piece, boost: Boost) -> bool:
    """Whether the boost is for an attack that is still to come, and does not affect who defends."""
    if board.step != Step.MAIN or being.controller != board.active or not can_attack(board, being):
        return False
    is_a_help = boost.vibe >= 0 and boost.stamina >= 0
    return is_a_help and not boost.keywords & ~(Keyword.OPENER | Keyword.STOMP | Keyword.RUSH)


def boost_gain(plan: Plan, board: Board, being: Piece, boost: Boost, lasts: bool) -> i64:
    if being.fatigue >= being.stamina + boost.stamina:
        return removal_gain(plan, board, being)
    seat = being.controller
    gained = boost.keywords & ~being.keywords
    gain: i64 = 0
    if len(board.waiting) > 0 and _saves(board, being, boost):
        gain -= loss(plan, board, being)
    if board.step == Step.ABILITIES and being.battling:
        gain += battle_outcome(plan, board, being, boost) - battle_outcome(plan, board, being)
    elif board.step == Step.MAIN and seat == board.active:
        if can_attack(board, being):
            gain += _attack_gain(plan, board, being, boost)
        elif gained & Keyword.RUSH and not being.tapped:
            gain += _attack_gain(plan, board, being, Boost(being.vibe + boost.vibe, 0, 0, 0))
    if gained >= Keyword.CANNOT_ATTACK:
        gain += _sidelining_gain(plan, board, being, gained)
    if lasts:
        worth = stats_worth(plan.aims(seat), max(boost.vibe, -being.vibe), boost.stamina)
        worth += keyword_worth(plan.weights, gained, being.vibe + boost.vibe)
        worth -= keyword_worth(plan.weights, boost.lost & being.keywords, being.vibe)
        gain += plan.own(seat, worth)
        gain += crew_change(plan, board.player(seat), max(boost.crew, -being.crew))
    return gain


def _sidelining_gain(plan: Plan, board: Board, being: Piece, keywords: i64) -> i64:
    """Keeping a Being out of this turn's Dance Off is as good as tapping it."""
    is_active = being.controller == board.active
    matters = keywords & (Keyword.CANNOT_ATTACK if is_active else Keyword.CANNOT_DEFEND)
    return stun_gain(plan, board, being, True, False) if matters else i64(0)


def _may_battle(board: Board, being: Piece) -> bool:
    """In this turn's Dance Off."""
    if being.controller == board.active:
        return board.step <= Step.MAIN and can_attack(board, being)
    for attacker in board.player(board.active).beings:
        if attacker.battling or (board.step <= Step.MAIN and can_attack(board, attacker)):
            return board.step <= Step.ATTACKED and can_defend(board, being, attacker)
    return False


def _saves(board: Board, being: Piece, boost: Boost) -> bool:
    """Whether the boost carries the Being through a card that waits to tire it."""
    job = board.waiting[-1]
    if job.owner == being.controller:
        return False
    shielded = boost.keywords & Keyword.SHIELDING != 0 and shielding_stops(board, job.source)
    danger = danger_to(board, being)
    dealt = being.fatigue + danger
    if shielded and is_among(being, targets_of(job)):
        return not danger or dealt >= being.stamina
    return dealt >= being.stamina and dealt < being.stamina + boost.stamina


def _attack_gain(plan: Plan, board: Board, being: Piece, boost: Boost) -> i64:
    """Before attackers are declared, extra Vibe may or may not get through."""
    victim = board.opponent(being.controller)
    slips_by = boost.keywords & ~being.keywords & (Keyword.EVADE | Keyword.UNSTOPPABLE)
    vibe = boost.vibe + (being.vibe if slips_by else i64(0))
    gain = stamina_change(plan, victim, -vibe)
    if any(can_defend(board, rival, being) for rival in victim.beings):
        gain = max(-600, min(gain, 600)) * plan.weights.unsure_boost // WHOLE
    return gain + plan.own(being.controller, boost.stamina * 8)


def stun_gain(plan: Plan, board: Board, piece: Piece, now: bool, next_turn: bool) -> i64:
    """Worth more for each attack, defence and use of an ability that the piece will miss."""
    if piece.stunned > 1 or (piece.held and not now):
        return 0
    if not piece.card.kind & Kind.BEING:
        early = piece.controller == board.active and board.step < Step.MAIN and not piece.tapped
        return -plan.own(piece.controller, 50 if early else 0)
    ready = now and _may_battle(board, piece)
    turns: i64 = (1 if next_turn else 0) + (1 if ready else 0)
    worth = plan.weights.stun + piece.vibe * plan.weights.stun_vibe
    worth += 50 * i64(piece.card.events & When.ACTIVATED != 0)
    return -plan.own(piece.controller, turns * worth)


def untap_gain(plan: Plan, piece: Piece) -> i64:
    if not piece.tapped:
        return 0
    return plan.own(
        piece.controller, 40 + piece.vibe * 10 + 100 * i64(piece.card.events & When.ACTIVATED != 0)
    )
