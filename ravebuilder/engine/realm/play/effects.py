"""What each effect does, once its targets and choices are known."""

from librt.vecs import remove
from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import PLAYER_ID, Board, Job, Piece, Player
from ravebuilder.engine.realm.play.definitions import Effect, capped
from ravebuilder.engine.realm.play.selection import amount_of, covers, members, named, targetable
from ravebuilder.engine.realm.play.terms import Count, Op, Scope, When, Whose
from ravebuilder.engine.realm.play.triggers import mourn
from ravebuilder.engine.realm.play.zones import (
    adjust,
    draw,
    enter,
    hand_over_kandi,
    return_to_hand,
    send_to_camp,
)


def carry_out(board: Board, job: Job, effect: Effect) -> None:
    board.recount()
    amount = amount_of(board, effect, job.owner, job.source)
    scope = effect.group.scope
    if effect.op == Op.ENTER:
        _enter(board, job, effect)
    elif effect.op == Op.CANCEL:
        _cancel(board, job.target)
    elif scope == Scope.NONE:
        for seat in range(i64(2)):
            if covers(players_of(job, effect), job.owner, seat):
                _on_player(board, board.player(seat), effect, amount)
    elif scope == Scope.EACH:
        _on_each(board, job, effect, amount)
    elif job.target < 0 and (scope == Scope.TARGET or scope == Scope.IT):
        if effect.op == Op.FATIGUE:
            board.player(job.target - PLAYER_ID).stamina_points -= amount
            board.wound()
    else:
        piece = _subject(board, job, effect)
        if effect.op == Op.AIM:
            job.fighter = i64(0) if piece is None else piece.id
        elif piece is not None:
            _on_piece(board, job, piece, effect, amount)


def players_of(job: Job, effect: Effect) -> i64:
    if effect.whose != Whose.TARGET:
        return effect.whose
    return i64(Whose.YOURS) if job.target - PLAYER_ID == job.owner else i64(Whose.THEIRS)


def _on_each(board: Board, job: Job, effect: Effect, amount: i64) -> None:
    pieces = members(board, effect.group, job.owner, job.source)
    if effect.op == Op.SEND or effect.op == Op.RETURN:
        for piece in pieces:
            mourn(board, piece, When.LEAVES | When.DIES * i64(effect.op == Op.SEND))
    for piece in pieces:
        if board.piece(piece.id) is not None:  # Equipment may have left with its Being
            _on_piece(board, job, piece, effect, amount)


def _subject(board: Board, job: Job, effect: Effect) -> Piece | None:
    """A target that is gone, or has since gained Shielding, is not affected (RT21)."""
    group = effect.group
    piece = named(board, group, job.source, job.host, job.target)
    if group.scope == Scope.TARGET and not (
        piece is not None and targetable(board, piece, group, job.owner, job.card, job.source)
    ):
        job.target = 0
        return None
    return piece


def _enter(board: Board, job: Job, effect: Effect) -> None:
    if effect.group.scope == Scope.TARGET and _subject(board, job, effect) is None:
        board.player(job.owner).camp.append(job.card)  # Equipment needs its Being (RT13)
    else:
        enter(board, job.card, job.owner, job.source, job.target)


def _cancel(board: Board, target: i64) -> None:
    for job in board.waiting:
        if job.source == target:
            board.waiting = remove(board.waiting, job)
            board.player(job.owner).camp.append(job.card)
            return


def _on_player(board: Board, player: Player, effect: Effect, amount: i64) -> None:
    op = effect.op
    if op == Op.DRAW:
        draw(board, player, amount)
    elif op == Op.GAIN_STAMINA:  # RW7: with no upper limit
        player.stamina_points = capped(player.stamina_points + amount)
    elif op == Op.FATIGUE_PLAYER:
        player.stamina_points -= amount
        board.wound()
    elif op == Op.CREATE_KANDI:
        adjust(board, player, Count.KANDI, amount)
    elif op == Op.RECEIVE_KANDI:  # RK2
        hand_over_kandi(board, board.opponent(player.seat), amount)
    elif op == Op.GIVE_KANDI:
        hand_over_kandi(board, player, amount)
    elif op == Op.CREATE_GROUND_SCORE:
        adjust(board, player, Count.GROUND_SCORE, amount)
    elif op == Op.DISCARD_AT_RANDOM:
        for _ in range(min(amount, i64(len(player.hand)))):
            player.camp.append(player.release(player.rng.below(len(player.hand))))
    elif op == Op.MILL:
        for _ in range(min(amount, i64(len(player.queue)))):
            player.camp.append(player.take_top())
    elif op == Op.PREVENT:
        board.truce = board.turn
    elif effect.token is not None:
        while amount > 0 and board.result is None:
            enter(board, effect.token, player.seat, board.new_id())
            amount -= 1


def _on_piece(board: Board, job: Job, piece: Piece, effect: Effect, amount: i64) -> None:
    op = effect.op
    board.unsettled = board.unsettled or op == Op.BOOST
    if op == Op.FATIGUE:
        piece.fatigue += amount
        board.wound()
    elif op == Op.BOOST and effect.expires:
        piece.passing_boost = piece.passing_boost.plus(effect.boost, amount)
    elif op == Op.BOOST:
        piece.lasting_boost = piece.lasting_boost.plus(effect.boost, amount)
    elif op == Op.STUN:  # RC18, RC19
        piece.tapped = True
        piece.stunned = 2
    elif op == Op.UNTAP:
        piece.tapped = piece.stunned > 0
        board.player(piece.owner).short_of_energy = False
    elif op == Op.RETURN:
        return_to_hand(board, piece, job)
    elif op == Op.SEND:
        send_to_camp(board, piece)
    elif op == Op.FIGHT:
        _fight(board, board.piece(job.fighter), piece)
    elif op == Op.ATTACH:
        _attach(board, board.piece(job.source), piece)
    else:
        piece.tapped = True


def _fight(board: Board, fighter: Piece | None, rival: Piece) -> None:
    """It is no battle, so nobody taps and no keyword applies."""
    if fighter is not None:
        fighter.fatigue += rival.vibe
        rival.fatigue += fighter.vibe
        board.wound()


def _attach(board: Board, equipment: Piece | None, host: Piece) -> None:
    if equipment is not None:
        equipment.host = host.id
        board.unsettled = True
