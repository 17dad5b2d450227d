"""The fatigue and the removals that are on their way, and what stopping them would gain."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.worth import loss, stamina_change
from ravebuilder.engine.realm.play.board import Board, InForce, Memory
from ravebuilder.engine.realm.play.dance_off import rival_of
from ravebuilder.engine.realm.play.fatigue import dealing, taking
from ravebuilder.engine.realm.play.operations.moves import MoveCards
from ravebuilder.engine.realm.play.operations.pieces import Deal
from ravebuilder.engine.realm.play.piece import AT_PLAYER, Piece, avatar
from ravebuilder.engine.realm.play.rules_in_force import consult_these
from ravebuilder.engine.realm.play.terms import Cap, Step


def danger_to(board: Board, piece: Piece) -> i64:
    """The fatigue that a rival's waiting card is aimed to deal it. Removal counts as very much."""
    if len(board.waiting) == 0 or board.waiting[-1].owner == piece.controller:
        return 0
    job = board.waiting[-1]
    danger: i64 = 0
    for operation in job.ability.operations:
        if isinstance(operation, Deal):
            danger += operation.dealt_to(board, job, piece)
        elif isinstance(operation, MoveCards) and operation.is_on_targets:
            danger += Cap.NUMBER * i64(operation.cards.includes(board, job, piece))
    return danger


def is_doomed(board: Board, piece: Piece) -> bool:
    danger = danger_to(board, piece)
    return danger > 0 and piece.fatigue + danger >= piece.stamina


def rule_gain(plan: Plan, board: Board, rule: InForce) -> i64:
    """Battles are known once defenders are chosen."""
    gain: i64 = 0
    if len(board.waiting) > 0:
        source = board.waiting[-1].source
        for victim in [*board.pieces(), avatar(0), avatar(1)]:
            danger = danger_to(board, victim)
            if danger and danger < Cap.NUMBER:
                gain += _blow_gain(plan, board, rule, source, victim, danger, False)
    if board.step != Step.ABILITIES:
        return gain
    defending = board.opponent(board.active)
    before: i64 = 0
    after: i64 = 0
    for attacker in board.player(board.active).beings:
        rival = rival_of(board, attacker)
        if rival is not None:
            gain += _blow_gain(plan, board, rule, attacker, rival, attacker.vibe, True)
            gain += _blow_gain(plan, board, rule, rival, attacker, rival.vibe, True)
        elif attacker.attack == AT_PLAYER and not attacker.defender:
            victim = avatar(defending.seat)
            dealt = _under(board, board.in_force, attacker, victim, attacker.vibe, True)
            before += dealt
            after += _under(board, [rule], attacker, victim, dealt, True)
    return gain + stamina_change(plan, defending, -after) - stamina_change(plan, defending, -before)


def _under(
    board: Board, rules: list[InForce], source: Piece, victim: Piece, amount: i64, in_battle: bool
) -> i64:
    """Only the rule that is being weighed is used up, since that one is a copy."""
    uses_them = rules is not board.in_force
    dealt = Memory(0, dealing(victim, in_battle), source, victim, amount)
    taken = Memory(
        0, taking(in_battle), victim, source, consult_these(board, rules, dealt, uses_them)
    )
    return max(consult_these(board, rules, taken, uses_them), 0)


def _blow_gain(
    plan: Plan, board: Board, rule: InForce, source: Piece, victim: Piece, amount: i64, battle: bool
) -> i64:
    before = _under(board, board.in_force, source, victim, amount, battle)
    after = _under(board, [rule], source, victim, before, battle)
    if victim.id < 0:
        player = board.player(victim.owner)
        return stamina_change(plan, player, -after) - stamina_change(plan, player, -before)
    left = victim.stamina - victim.fatigue
    return loss(plan, board, victim) * (i64(after >= left) - i64(before >= left))
