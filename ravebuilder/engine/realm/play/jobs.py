"""Walks a job through its effects, stopping wherever a player has to choose."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import PLAYER_ID, Board, Job
from ravebuilder.engine.realm.play.definitions import Effect
from ravebuilder.engine.realm.play.effects import carry_out
from ravebuilder.engine.realm.play.looking import offer_top_cards, place_card
from ravebuilder.engine.realm.play.picks import offer_picks, pick
from ravebuilder.engine.realm.play.selection import answerable, can_aim, covers, holds, targetable
from ravebuilder.engine.realm.play.terms import Cap, Kind, Move, Op, Scope, When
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
    elif effect.op == Op.CHOOSE:
        _offer_options(board, job, effect)
    elif effect.op == Op.OPTION:
        job.position += i64(1) if job.option == job.position else 1 + effect.span
    elif job.aiming:
        job.position += 1
    elif effect.op == Op.IF:
        job.position += i64(1) if holds(board, effect, job.owner, job.source) else 1 + effect.span
    elif effect.op == Op.MAY:
        board.offer(Move.YES)
        board.offer(Move.NO)
    elif effect.op >= Op.DISCARD and effect.op <= Op.SEARCH:
        offer_picks(board, job, effect)
    elif effect.op == Op.SCRY or effect.op == Op.LOOK:
        offer_top_cards(board, job, effect)
    else:
        if effect.group.scope == Scope.TARGET and job.targets is not None:
            job.target = job.targets[job.position]
        carry_out(board, job, effect)
        job.position += 1
        if job.position == len(effects) and not (board.unsettled or board.wounded):
            _complete(board, job)


def decide(board: Board, job: Job, move: i64, index: i64) -> None:
    effect = job.ability.effects[job.position]
    if effect.op == Op.SCRY or effect.op == Op.LOOK:
        place_card(board, job, effect, move, index)
    elif effect.op == Op.CHOOSE:
        job.option = index
        job.position += 1
    elif move == Move.YES:
        job.position += 1
    elif move == Move.NO:
        job.position += 1 + effect.span
    elif move == Move.PICK:
        pick(board, job, effect, board.cards[index])
    elif move == Move.ANSWER:
        _aim(board, job, effect, board.waiting[index].source)
    elif index >> 1 == Cap.PIECES:
        _aim(board, job, effect, PLAYER_ID + (index & 1))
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


def _offer_options(board: Board, job: Job, choice: Effect) -> None:
    """A played card chooses with its targets, and keeps to that as it resolves."""
    start = job.position + 1
    while not job.option and start <= job.position + choice.span:
        stop = start + 1 + job.ability.effects[start].span
        if _can_choose(board, job, start, stop):
            board.offer(Move.YES, start)
        start = stop
    if len(board.actions) == 0:
        job.option = job.option or i64(-1)
        job.position += 1


def _can_choose(board: Board, job: Job, start: i64, stop: i64) -> bool:
    for position in range(start, stop):
        effect = job.ability.effects[position]
        scope = effect.group.scope
        if effect.op > Op.MAY and scope != Scope.TARGET and scope != Scope.IT:
            return True
    return can_aim(board, job.ability, start, stop, job.owner, job.card, job.source)


def fighter_of(job: Job) -> i64:
    """While the Being that it will fight is being chosen."""
    return job.target if job.aiming else job.fighter


def _offer_targets(board: Board, job: Job, effect: Effect) -> None:
    if effect.op == Op.CANCEL:
        for index in range(len(board.waiting)):
            if answerable(board.waiting[index], effect.group, job.owner):
                board.offer(Move.ANSWER, index)
    else:
        taken = job.target if effect.group.other else i64(0)  # "another target"
        taken = fighter_of(job) if effect.op == Op.FIGHT else taken
        kinds = effect.group.kinds | Kind.BEING  # a created Being is also a Token
        for seat in range(i64(2)):
            if covers(effect.group.players, job.owner, seat):
                board.offer(Move.TARGET, 2 * Cap.PIECES + seat)
            if not covers(effect.group.whose, job.owner, seat):
                continue
            place: i64 = seat
            for piece in board.player(seat).pieces:
                if piece.card.kind & kinds and piece.id != taken:
                    if targetable(board, piece, effect.group, job.owner, job.card, job.source):
                        board.offer(Move.TARGET, place)
                place += 2
    if len(board.actions) == 0:
        if job.position < len(job.ability.price.outlays):  # paying the Energy used the card up
            job.position = len(job.ability.effects)
        else:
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
