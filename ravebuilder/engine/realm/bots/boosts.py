"""What boosting, wounding, stunning or untapping one piece would gain at this point of the turn."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.battles import battle_outcome
from ravebuilder.engine.realm.bots.worth import (
    Plan,
    crew_change,
    keyword_worth,
    loss,
    stamina_change,
    stats_worth,
)
from ravebuilder.engine.realm.play.board import NO_BOOST, Board, Piece
from ravebuilder.engine.realm.play.dance_off import can_attack
from ravebuilder.engine.realm.play.definitions import Boost, Effect
from ravebuilder.engine.realm.play.selection import amount_of, shielding_stops
from ravebuilder.engine.realm.play.terms import Keyword, Kind, Op, Step, When


def boost_gain(plan: Plan, board: Board, being: Piece, effect: Effect, times: i64) -> i64:
    """Fatigue that does not tire a Being counts as a passing loss of Stamina."""
    wound = effect.op == Op.FATIGUE
    boost = Boost(0, -times, 0, 0) if wound else effect.boost
    if times != 1 and not wound:
        boost = NO_BOOST.plus(boost, times)
    if being.fatigue >= being.stamina + boost.stamina:
        return loss(plan, board, being)
    gain: i64 = 0
    if len(board.waiting) > 0 and _saves(board, being, boost):
        gain -= loss(plan, board, being)
    if board.step == Step.ABILITIES and being.battling:
        gain += battle_outcome(plan, board, being, boost) - battle_outcome(plan, board, being)
    elif board.step == Step.MAIN and being.owner == board.active and can_attack(board, being):
        gain += _attack_gain(plan, board, being, boost)
    if boost.keywords >= Keyword.CANNOT_ATTACK:
        gain += _sidelining_gain(plan, board, being, boost.keywords & ~being.keywords)
    if not wound and not effect.expires:
        worth = stats_worth(max(boost.vibe, -being.vibe), boost.stamina)
        worth += keyword_worth(boost.keywords & ~being.keywords, being.vibe + boost.vibe)
        gain += plan.own(being.owner, worth)
        gain += crew_change(plan, board.player(being.owner), max(boost.crew, -being.crew))
    return gain


def _sidelining_gain(plan: Plan, board: Board, being: Piece, keywords: i64) -> i64:
    """Keeping a Being out of this turn's Dance Off is as good as tapping it."""
    if being.owner == board.active:
        matters = keywords & Keyword.CANNOT_ATTACK != 0 and can_attack(board, being)
    else:
        attackers = board.player(board.active).beings
        matters = keywords & Keyword.CANNOT_DEFEND != 0 and any(
            can_attack(board, attacker) for attacker in attackers
        )
    return stun_gain(plan, board, being, False) if matters else i64(0)


def _saves(board: Board, being: Piece, boost: Boost) -> bool:
    """Whether the boost carries the Being through a card that waits to tire it."""
    job = board.waiting[-1]
    if job.targets is None or job.owner == being.owner:
        return False
    shielded = boost.keywords & Keyword.SHIELDING != 0 and shielding_stops(board, job.card)
    for position in range(len(job.targets)):
        if job.targets[position] == being.id:
            danger = job.ability.effects[position]
            if danger.op == Op.FATIGUE:
                dealt = being.fatigue + amount_of(board, danger, job.owner, job.source)
                return dealt >= being.stamina and (
                    shielded or dealt < being.stamina + boost.stamina
                )
            return shielded
    return False


def _attack_gain(plan: Plan, board: Board, being: Piece, boost: Boost) -> i64:
    """Before attackers are declared, extra Vibe may or may not get through."""
    victim = board.opponent(being.owner)
    slips_by = boost.keywords & ~being.keywords & (Keyword.EVADE | Keyword.UNSTOPPABLE)
    vibe = boost.vibe + (being.vibe if slips_by else i64(0))
    gain = stamina_change(plan, victim, -vibe)
    if any(not rival.tapped for rival in victim.beings):
        gain = max(-600, min(gain, 600)) // 2
    return gain + plan.own(being.owner, boost.stamina * 8)


def stun_gain(plan: Plan, board: Board, piece: Piece, stuns: bool) -> i64:
    """Worth more for each attack, defence and use of an ability that the piece will miss."""
    if piece.stunned > 1:
        return 0
    if piece.card.kind != Kind.BEING:
        early = piece.owner == board.active and board.step < Step.MAIN and not piece.tapped
        return -plan.own(piece.owner, 50 if early else 0)
    ready = not piece.tapped and board.step <= Step.ATTACKED
    turns: i64 = (1 if stuns else 0) + (1 if ready else 0)
    worth = 15 + piece.vibe * 24 + (50 if piece.card.events & When.ACTIVATED else 0)
    return -plan.own(piece.owner, turns * worth)


def untap_gain(plan: Plan, board: Board, piece: Piece) -> i64:
    if not piece.tapped or piece.stunned:
        return 0
    return plan.own(piece.owner, 40 + piece.vibe * 10)
