"""What an ability would gain on the table as it stands, judged from its parsed effects.

Nothing here reads a Queue or the opponent's hand, only their sizes.
"""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.boosts import boost_gain, stun_gain, untap_gain
from ravebuilder.engine.realm.bots.worth import (
    CARD,
    Plan,
    body,
    crew_change,
    energy_worth,
    kandi_change,
    loss,
    rough_worth,
    stamina_change,
)
from ravebuilder.engine.realm.play.board import Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect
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
            optional = job_gain(plan, board, job, position + 1, position + 1 + effect.span)
            gain += optional if plan.own(job.owner, optional) > 0 else i64(0)
            position += effect.span
        elif scope == Scope.TARGET:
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


def _targeted_gain(plan: Plan, board: Board, job: Job, position: i64) -> i64:
    effect = job.ability.effects[position]
    if effect.op == Op.CANCEL:
        return _cancel_gain(plan, board, job, effect)
    if job.targets is not None:
        aimed = board.piece(job.targets[position])
        return i64(0) if aimed is None else target_gain(plan, board, job, position, aimed)
    best: i64 = 0
    found = False
    for seat in range(i64(2)):
        if not covers(effect.group.whose, job.owner, seat):
            continue
        player = board.player(seat)
        for piece in player.beings if effect.group.kinds == Kind.BEING else player.pieces:
            if targetable(board, piece, effect.group, job.owner, job.card, job.source):
                gain = target_gain(plan, board, job, position, piece)
                if not found or plan.own(job.owner, gain - best) > 0:
                    best = gain
                    found = True
    return best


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
    return _equip_gain(plan, board, job, piece) if op == Op.ENTER else i64(0)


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
            gain += _player_gain(plan, board, board.player(seat), effect, amount)
    return gain


def _player_gain(plan: Plan, board: Board, player: Player, effect: Effect, amount: i64) -> i64:
    op = effect.op
    if op == Op.CREATE_KANDI:
        return kandi_change(plan, player, amount)
    if op == Op.RECEIVE_KANDI:
        return trade_gain(plan, board, board.opponent(player.seat), amount)
    if op == Op.GIVE_KANDI:
        return trade_gain(plan, board, player, amount)
    if op == Op.GAIN_STAMINA or op == Op.FATIGUE_PLAYER:
        return stamina_change(plan, player, amount if op == Op.GAIN_STAMINA else -amount)
    if effect.token is not None:
        token = effect.token
        worth = amount * body(token.vibe, token.stamina, token.keywords)
        return plan.own(player.seat, worth) + crew_change(plan, player, amount * token.crew)
    if op == Op.DRAW or op == Op.SEARCH:
        cards = min(amount, i64(len(player.queue)))
        each = energy_worth(player) if effect.group.kinds == Kind.VENUE else i64(CARD)
        return plan.own(player.seat, cards * each * 9 // 10)
    if op == Op.DISCARD:
        return -plan.own(player.seat, min(amount, i64(len(player.hand))) * CARD * 2 // 3)
    if op == Op.RECOVER:
        found: i64 = 0
        for card in player.camp:
            # Two free cards that fetch each other would be played for ever.
            if effect.group.describes(card) and (card.cost.total or not card.kind & Kind.DROP):
                found += 1
        return plan.own(player.seat, min(amount, found) * CARD * 3 // 2)
    return plan.own(player.seat, 30 * amount) if op == Op.CREATE_GROUND_SCORE else i64(0)


def trade_gain(plan: Plan, board: Board, giver: Player, amount: i64) -> i64:
    moved = min(amount, giver.kandi)
    taker = board.opponent(giver.seat)
    return kandi_change(plan, giver, -moved) + kandi_change(plan, taker, moved)
