"""Which pieces a phrase means, which can be targeted, and what a measure counts."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import NOT_ATTACKING, Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import (
    Ability,
    CardDef,
    Effect,
    Filter,
    Group,
    Measure,
    capped,
)
from ravebuilder.engine.realm.play.terms import Count, Keyword, Kind, Op, Posture, Scope, Whose


def covers(whose: i64, owner: i64, seat: i64) -> bool:
    """Whether `whose`, on a card of `owner`'s, includes the player in `seat`."""
    return (whose & Whose.YOURS if seat == owner else whose & Whose.THEIRS) != 0


def belongs(piece: Piece, group: Group, owner: i64, source: i64) -> bool:
    return (
        covers(group.whose, owner, piece.owner)
        and not (group.other and piece.id == source)
        and group.describes(piece.card)
        and (group.filter is None or _passes(piece, group.filter))
    )


def _passes(piece: Piece, wanted: Filter) -> bool:
    posture: i64 = i64(Posture.TAPPED) if piece.tapped else i64(Posture.UNTAPPED)
    if piece.stunned:
        posture |= Posture.STUNNED
    if piece.battling:
        posture |= Posture.BATTLING
    if piece.attack != NOT_ATTACKING:
        posture |= Posture.ATTACKING
    if piece.defending:
        posture |= Posture.DEFENDING
    return not wanted.posture & ~posture and wanted.passes(
        piece.card, piece.vibe, piece.stamina, piece.crew, piece.keywords
    )


def members(board: Board, group: Group, owner: i64, source: i64) -> list[Piece]:
    found: list[Piece] = []
    for seat in range(i64(2)):
        if covers(group.whose, owner, seat):
            player = board.player(seat)
            for piece in player.beings if group.kinds == Kind.BEING else player.pieces:
                if belongs(piece, group, owner, source):
                    found.append(piece)
    return found


def named(board: Board, group: Group, source: i64, host: i64, target: i64) -> Piece | None:
    """The one piece that "this", "equipped Being", "target …" or "it" means, if still in play."""
    if group.scope == Scope.THIS:
        piece = board.piece(source)
    else:
        piece = board.piece(host if group.scope == Scope.EQUIPPED else target)
    return piece if piece is not None and group.describes(piece.card) else None


def shielding_stops(board: Board, card: CardDef) -> bool:
    """Party Favors, Equipment and Being abilities (RC17)."""
    return card.kind & Kind.STOPPED_BY_SHIELDING != 0 or board.rules.shielding_stops_all


def targetable(
    board: Board, piece: Piece, group: Group, owner: i64, card: CardDef, source: i64
) -> bool:
    shielded = (
        piece.keywords & Keyword.SHIELDING != 0
        and piece.owner != owner
        and shielding_stops(board, card)
    )
    return not shielded and belongs(piece, group, owner, source)


def answerable(job: Job, group: Group, owner: i64) -> bool:
    return covers(group.whose, owner, job.owner) and group.admits(job.card)


def has_target(board: Board, effect: Effect, owner: i64, card: CardDef, source: i64) -> bool:
    group = effect.group
    if effect.op == Op.CANCEL:
        return any(answerable(job, group, owner) for job in board.waiting)
    if group.players:
        return True
    for seat in range(i64(2)):
        if covers(group.whose, owner, seat):
            player = board.player(seat)
            for piece in player.beings if group.kinds == Kind.BEING else player.pieces:
                if targetable(board, piece, group, owner, card, source):
                    return True
    return False


def lacks_targets(board: Board, ability: Ability, owner: i64, card: CardDef, source: i64) -> bool:
    """Whether all that the ability does needs a target, and there is none (RT13, RT21)."""
    return ability.needs_a_target and not can_aim(
        board, ability, len(ability.price.outlays), len(ability.effects), owner, card, source
    )


def can_aim(
    board: Board, ability: Ability, start: i64, stop: i64, owner: i64, card: CardDef, source: i64
) -> bool:
    """Whether any of a run of effects has its target. A fight needs both of its Beings."""
    for position in range(start, stop):
        effect = ability.effects[position]
        if effect.group.scope == Scope.TARGET and effect.op != Op.FIGHT:
            if has_target(board, effect, owner, card, source):
                sequel = effect.sequel
                if sequel is None or sequel.op != Op.FIGHT:
                    return True
                if has_target(board, sequel, owner, card, source):
                    return True
    return False


def _count(player: Player, group: Group, owner: i64, source: i64) -> i64:
    count: i64 = 0
    if covers(group.whose, owner, player.seat):
        for piece in player.beings if group.kinds == Kind.BEING else player.pieces:
            if belongs(piece, group, owner, source):
                count += 1
    return count


def measured(board: Board, measure: Measure, owner: i64, source: i64) -> i64:
    if measure.count == Count.PIECES:
        return _count(board.first, measure.group, owner, source) + _count(
            board.second, measure.group, owner, source
        )
    player = board.player(owner) if measure.whose == Whose.YOURS else board.opponent(owner)
    if measure.count == Count.KANDI:
        return player.kandi
    if measure.count == Count.GROUND_SCORE:
        return player.ground_score
    if measure.count == Count.HAND:
        return len(player.hand)
    return max(player.stamina_points, 0)


def amount_of(board: Board, effect: Effect, owner: i64, source: i64) -> i64:
    if effect.measure.count == Count.NONE:
        return effect.amount
    return capped(effect.amount * measured(board, effect.measure, owner, source))


def holds(board: Board, gate: Effect, owner: i64, source: i64) -> bool:
    number = measured(board, gate.measure, owner, source)
    return gate.least <= number and number <= gate.most
