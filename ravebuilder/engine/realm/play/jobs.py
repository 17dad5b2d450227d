"""Walks a job through its effects, stopping wherever a player has to choose."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job, Player
from ravebuilder.engine.realm.play.definitions import CardDef, Effect
from ravebuilder.engine.realm.play.effects import carry_out
from ravebuilder.engine.realm.play.selection import amount_of, answerable, holds, targetable
from ravebuilder.engine.realm.play.terms import Kind, Move, Op, Scope, When, Whose
from ravebuilder.engine.realm.play.windows import await_responses


def work(board: Board, job: Job) -> None:
    effects = job.ability.effects
    board.actor = job.owner
    if job.position >= len(effects):
        _complete(board, job)
        return
    effect = effects[job.position]
    if effect.group.scope == Scope.TARGET and (job.aiming or job.targets is None):
        _offer_targets(board, job, effect)
    elif job.aiming:
        job.position += 1
    elif effect.op == Op.IF:
        job.position += i64(1) if holds(board, effect, job.owner, job.source) else 1 + effect.span
    elif effect.op == Op.MAY:
        board.offer(Move.YES)
        board.offer(Move.NO)
    elif effect.op >= Op.DISCARD and effect.op <= Op.SEARCH:
        _offer_picks(board, job, effect)
    else:
        if effect.group.scope == Scope.TARGET and job.targets is not None:
            job.target = job.targets[job.position]
        carry_out(board, job, effect)
        job.position += 1
        if job.position == len(effects) and not (board.unsettled or board.wounded):
            _complete(board, job)


def decide(board: Board, job: Job, move: i64, index: i64) -> None:
    effect = job.ability.effects[job.position]
    if move == Move.YES:
        job.position += 1
    elif move == Move.NO:
        job.position += 1 + effect.span
    elif move == Move.PICK:
        _pick(board, job, effect, board.cards[index])
    elif move == Move.ANSWER:
        _aim(board, job, effect, board.waiting[index].source)
    else:
        _aim(board, job, effect, board.player(index & 1).pieces[index >> 1].id)


def _complete(board: Board, job: Job) -> None:
    board.job = None
    if job.aiming:
        job.aiming = False
        job.position = 0
        await_responses(board, job)
    elif job.ability.when == When.PLAYED and job.card.kind & Kind.ONE_SHOT:  # RT12
        board.player(job.owner).camp.append(job.card)


def _offer_targets(board: Board, job: Job, effect: Effect) -> None:
    if effect.op == Op.CANCEL:
        for index in range(len(board.waiting)):
            if answerable(board.waiting[index], effect.group, job.owner):
                board.offer(Move.ANSWER, index)
    else:
        for seat in range(i64(2)):
            place: i64 = seat
            for piece in board.player(seat).pieces:
                repeats = effect.group.other and piece.id == job.target  # "another target"
                if not repeats and targetable(
                    board, piece, effect.group, job.owner, job.card, job.source
                ):
                    board.offer(Move.TARGET, place)
                place += 2
    if len(board.actions) == 0:
        _aim(board, job, effect, 0)


def _aim(board: Board, job: Job, effect: Effect, target: i64) -> None:
    job.target = target
    if job.aiming:
        if job.targets is None:
            job.targets = [0] * len(job.ability.effects)
        job.targets[job.position] = target
    else:
        carry_out(board, job, effect)
    job.position += 1


def _picker(board: Board, job: Job, effect: Effect) -> Player:
    return board.player(job.owner) if effect.whose == Whose.YOURS else board.opponent(job.owner)


def _pile(player: Player, effect: Effect) -> list[CardDef]:
    if effect.op == Op.DISCARD:
        return list(player.hand)
    return player.camp if effect.op == Op.RECOVER else player.queue


def _offer_picks(board: Board, job: Job, effect: Effect) -> None:
    player = _picker(board, job, effect)
    board.actor = player.seat
    if job.picks_left < 0:
        job.picks_left = amount_of(board, effect, job.owner, job.source)
    if job.picks_left:
        # In order of id, which gives away nothing of the order of the Queue.
        ids = {int(card.id) for card in _pile(player, effect) if effect.group.describes(card)}
        for card_id in sorted(ids):
            board.offer(Move.PICK, card_id)
    if len(board.actions) == 0:
        board.recount()
        job.picks_left = -1
        job.position += 1


def _pick(board: Board, job: Job, effect: Effect, card: CardDef) -> None:
    player = _picker(board, job, effect)
    job.picks_left -= 1
    if effect.op == Op.DISCARD:
        player.camp.append(player.release(_pile(player, effect).index(card)))
    else:
        _pile(player, effect).remove(card)
        player.hold(card)
