"""What an ability would gain on the table as it stands, judged from its parsed effects.

Nothing here reads a Queue or the opponent's hand, only their sizes.
"""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.boosts import boost_gain, stun_gain, untap_gain
from ravebuilder.engine.realm.bots.fights import best_fight_gain, fight_gain
from ravebuilder.engine.realm.bots.players import player_gain
from ravebuilder.engine.realm.bots.worth import (
    CARD,
    Plan,
    crew_change,
    loss,
    rough_worth,
    stamina_change,
)
from ravebuilder.engine.realm.play.board import PLAYER_ID, Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect
from ravebuilder.engine.realm.play.jobs import fighter_of
from ravebuilder.engine.realm.play.selection import (
    amount_of,
    answerable,
    belongs,
    covers,
    holds,
    named,
    targetable,
)
from ravebuilder.engine.realm.play.terms import Kind, Op, Scope


def ability_gain(
    plan: Plan, board: Board, ability: Ability, owner: i64, card: CardDef, source: i64
) -> i64:
    job = plan.trial
    job.owner = owner
    job.card = card
    job.ability = ability
    job.source = source
    piece = board.piece(source) if source and card.kind == Kind.EQUIPMENT else None
    job.host = i64(0) if piece is None else piece.host
    return job_gain(plan, board, job, 0, len(ability.effects))


def job_gain(plan: Plan, board: Board, job: Job, start: i64, stop: i64) -> i64:
    """The gain from a run of a job's effects, with the best targets where none are chosen."""
    effects = job.ability.effects
    gain: i64 = 0
    position = start
    while position < stop:
        effect = effects[position]
        scope = effect.group.scope
        if effect.op == Op.IF:
            if not holds(board, effect, job.owner, job.source):
                position += effect.span
        elif effect.op == Op.MAY:
            optional = option_gain(plan, board, job, position)
            gain += optional if plan.own(job.owner, optional) > 0 else i64(0)
            position += effect.span
        elif effect.op == Op.CHOOSE:
            gain += _best_option_gain(plan, board, job, position)
            position += effect.span
        elif scope == Scope.TARGET:
            if effect.op != Op.FIGHT:  # which is counted with its fighter
                gain += _targeted_gain(plan, board, job, position)
        elif scope == Scope.EACH:
            gain += _group_gain(plan, board, job, effect)
        elif scope == Scope.NONE:
            gain += _players_gain(plan, board, job, effect)
        elif scope != Scope.IT:  # which is counted with its target
            piece = named(board, effect.group, job.source, job.host, 0) if job.source else None
            if piece is not None:
                gain += piece_gain(plan, board, job, effect, piece)
        position += 1
    return gain


def option_gain(plan: Plan, board: Board, job: Job, position: i64) -> i64:
    """The gain from what the gate at that position covers."""
    stop = position + 1 + job.ability.effects[position].span
    return job_gain(plan, board, job, position + 1, stop)


def _best_option_gain(plan: Plan, board: Board, job: Job, position: i64) -> i64:
    if job.option:
        return option_gain(plan, board, job, job.option) if job.option > 0 else i64(0)
    effects = job.ability.effects
    option = position + 1
    best: i64 = 0
    while option <= position + effects[position].span:
        gain = option_gain(plan, board, job, option)
        if option == position + 1 or plan.own(job.owner, gain - best) > 0:
            best = gain
        option += 1 + effects[option].span
    return best


def _targeted_gain(plan: Plan, board: Board, job: Job, position: i64) -> i64:
    effect = job.ability.effects[position]
    if effect.op == Op.CANCEL:
        return _cancel_gain(plan, board, job, effect)
    if job.targets is not None:
        target: i64 = job.targets[position]
        if target < 0:
            return target_player_gain(plan, board, job, effect, board.player(target - PLAYER_ID))
        aimed = board.piece(target)
        return i64(0) if aimed is None else target_gain(plan, board, job, position, aimed)
    best: i64 = 0
    found = False
    for seat in range(i64(2)):
        player = board.player(seat)
        if covers(effect.group.players, job.owner, seat):
            gain = target_player_gain(plan, board, job, effect, player)
            if not found or plan.own(job.owner, gain - best) > 0:
                best = gain
                found = True
        if not covers(effect.group.whose, job.owner, seat):
            continue
        for piece in player.beings if effect.group.kinds == Kind.BEING else player.pieces:
            if targetable(board, piece, effect.group, job.owner, job.card, job.source):
                gain = target_gain(plan, board, job, position, piece)
                if not found or plan.own(job.owner, gain - best) > 0:
                    best = gain
                    found = True
    return best


def target_player_gain(plan: Plan, board: Board, job: Job, effect: Effect, player: Player) -> i64:
    sequel = effect.sequel
    if sequel is None:
        return stamina_change(plan, player, -amount_of(board, effect, job.owner, job.source))
    gain: i64 = 0
    while sequel is not None:
        amount = amount_of(board, sequel, job.owner, job.source)
        gain += player_gain(plan, board, player, sequel, amount)
        sequel = sequel.sequel
    return gain


def target_gain(plan: Plan, board: Board, job: Job, position: i64, piece: Piece) -> i64:
    """The gain from aiming one effect at a piece, and from what then happens to "it"."""
    effects = job.ability.effects
    gain = piece_gain(plan, board, job, effects[position], piece)
    position += 1
    while position < len(effects) and effects[position].group.scope != Scope.TARGET:
        if effects[position].group.scope == Scope.IT:
            gain += piece_gain(plan, board, job, effects[position], piece)
        position += 1
    return gain


def _cancel_gain(plan: Plan, board: Board, job: Job, effect: Effect) -> i64:
    gain: i64 = 0
    for other in board.waiting:
        if other.owner != job.owner and answerable(other, effect.group, job.owner):
            gain = max(gain, threat(plan, board, other))
    return plan.own(job.owner, gain)


def threat(plan: Plan, board: Board, job: Job) -> i64:
    """What a waiting card is worth to the player who played it."""
    effects = job.ability.effects
    if any(effect.op == Op.CANCEL for effect in effects):
        return rough_worth(job.card) + CARD
    return plan.own(job.owner, job_gain(plan, board, job, 0, len(effects)))


def _group_gain(plan: Plan, board: Board, job: Job, effect: Effect) -> i64:
    gain: i64 = 0
    mates: i64 = 0
    group = effect.group
    for seat in range(i64(2)):
        if covers(group.whose, job.owner, seat):
            side = board.player(seat)
            for piece in side.beings if group.kinds == Kind.BEING else side.pieces:
                if belongs(piece, group, job.owner, job.source):
                    gain += piece_gain(plan, board, job, effect, piece)
                    mates += i64(seat == job.owner)
    if effect.op == Op.BOOST and effect.boost.crew and not effect.expires:
        # Crew is worth more together than one Being at a time.
        crew = effect.boost.crew * amount_of(board, effect, job.owner, job.source)
        player = board.player(job.owner)
        gain += crew_change(plan, player, crew * mates) - mates * crew_change(plan, player, crew)
    return gain


def piece_gain(plan: Plan, board: Board, job: Job, effect: Effect, piece: Piece) -> i64:
    op = effect.op
    amount = amount_of(board, effect, job.owner, job.source)
    if op == Op.FATIGUE:
        if piece.fatigue + amount >= piece.stamina:
            return loss(plan, board, piece)
        return boost_gain(plan, board, piece, effect, amount)
    if op == Op.BOOST:
        return boost_gain(plan, board, piece, effect, amount)
    if op == Op.STUN or op == Op.TAP:
        return stun_gain(plan, board, piece, op == Op.STUN)
    if op == Op.UNTAP:
        return untap_gain(plan, board, piece)
    if op == Op.SEND:
        return loss(plan, board, piece)
    if op == Op.RETURN:
        kept = not piece.card.created and not piece.card.headliner
        return loss(plan, board, piece) + (plan.own(piece.owner, CARD) if kept else i64(0))
    if op == Op.FIGHT:
        return fight_gain(plan, board, board.piece(fighter_of(job)), piece)
    if effect.sequel is not None:
        return best_fight_gain(plan, board, job, effect.sequel, piece)
    # Equipment that is on a Being is left there, or it would be passed to and fro.
    if op == Op.ENTER or (op == Op.ATTACH and not job.host):
        return _equip_gain(plan, board, job, piece)
    return 0


def _equip_gain(plan: Plan, board: Board, job: Job, host: Piece) -> i64:
    gain: i64 = 0
    for ability in job.card.abilities:
        for effect in ability.effects:
            if effect.group.scope == Scope.EQUIPPED:
                gain += piece_gain(plan, board, job, effect, host)
    # Of two equal hosts, the sturdier keeps the Equipment longer.
    return gain + plan.own(host.owner, min(host.stamina, 5) * 4)


def _players_gain(plan: Plan, board: Board, job: Job, effect: Effect) -> i64:
    gain: i64 = 0
    amount = amount_of(board, effect, job.owner, job.source)
    for seat in range(i64(2)):
        if covers(effect.whose, job.owner, seat):
            gain += player_gain(plan, board, board.player(seat), effect, amount)
    return gain
