"""The Dance Off: attacks and defences, chosen one Being at a time, and the fatigue they deal."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import player_event, raise_event
from ravebuilder.engine.realm.play.fatigue import deal
from ravebuilder.engine.realm.play.payment import is_new
from ravebuilder.engine.realm.play.piece import (
    AT_PLAYER,
    BOOTH_ID,
    NO_PIECE,
    NOT_ATTACKING,
    Piece,
    avatar,
)
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import Consulted, Exposure, Keyword, Move, When


def can_attack(board: Board, being: Piece) -> bool:
    return (
        not being.tapped and not is_new(board, being) and not being.keywords & Keyword.CANNOT_ATTACK
    )


def can_reach(chooser: Piece, chosen: Piece) -> bool:
    """Evade restricts only the side that chooses the fight (RC13, RC14)."""
    return not chosen.keywords & Keyword.EVADE or bool(chooser.keywords & Keyword.EXTEND)


def can_stop(board: Board, being: Piece, attacker: Piece) -> bool:
    barred = being.keywords & Keyword.CANNOT_DEFEND | attacker.keywords & Keyword.UNSTOPPABLE
    return (
        not barred
        and can_reach(being, attacker)
        and consult(board, Consulted.DEFENCE, attacker, being, 1) > 0
    )


def can_defend(board: Board, being: Piece, attacker: Piece) -> bool:
    """Untapped, in no other battle, and not itself under attack (RC4, RC6, RC15)."""
    is_free = not being.tapped and not being.battling
    has_room = being.defending == 1 and being.keywords & Keyword.DEFENDS_TWO != 0
    return (is_free or has_room) and can_stop(board, being, attacker)


def offer_attack(board: Board) -> bool:
    """Ask about the next Being that can attack. False when there is none left."""
    beings = board.player(board.active).beings
    while board.cursor < len(beings) and not can_attack(board, beings[board.cursor]):
        board.cursor += 1
    if board.cursor == len(beings):
        return False
    attacker = beings[board.cursor]
    board.actor = board.active
    if not attacker.keywords & Keyword.MUST_ATTACK:
        board.offer(Move.HOLD)
    board.offer(Move.ATTACK)
    index: i64 = 0
    defending = board.opponent(board.active)
    headliners = board.rules.exposure != Exposure.NEVER  # RC1
    for rival in defending.beings:
        exposed = (headliners and rival.printed.headliner) or bool(
            attacker.keywords & Keyword.DIRECT
        )
        if consult(board, Consulted.REACH, attacker, rival, i64(exposed)) > 0:
            is_barred = rival.battling or rival.keywords & Keyword.CANNOT_BE_ATTACKED != 0
            if not is_barred and can_reach(attacker, rival):
                board.offer(Move.ATTACK_BEING, index)
        index += 1
    if defending.booth is not None and defending.in_booth and not defending.booth.battling:
        board.offer(Move.ATTACK_BEING, index)
    return True


def attacked_being(defending: Player, index: i64) -> Piece:
    booth = defending.booth
    return defending.beings[index] if booth is None or index < len(defending.beings) else booth


def declare_attack(board: Board, move: i64, index: i64) -> None:
    attacker = board.player(board.active).beings[board.cursor]
    board.cursor += 1
    if move == Move.HOLD:
        return
    _join_battle(board, attacker)
    attacker.attack = AT_PLAYER
    if move == Move.ATTACK_BEING:
        rival = attacked_being(board.opponent(board.active), index)
        rival.battling = True
        board.changes += 1
        attacker.attack = rival.id


def announce_attackers(board: Board) -> bool:
    """Fire the attackers' triggers together (RC11), and say whether there is any attack."""
    attacking = board.player(board.active)
    _call_back_if_alone(board, attacking, Keyword.NEVER_ATTACKS_ALONE)
    attacked = False
    for being in attacking.beings:
        if being.attack != NOT_ATTACKING:
            attacked = True
            raise_event(board, When.BATTLES | When.ATTACKS | _tapping(being), being, NO_PIECE)
    if attacked:
        board.recount()
        player_event(board, When.DECLARES, board.active)
    return attacked


def _call_back_if_alone(board: Board, player: Player, keyword: i64) -> None:
    """A Being that cannot battle alone, and has been left to, stays out after all (RX17)."""
    alone = NO_PIECE
    for being in player.beings:
        if being.attack != NOT_ATTACKING or being.defending:
            if alone is not NO_PIECE or not being.keywords & keyword:
                return
            alone = being
    if alone is NO_PIECE:
        return
    for other in board.opponent(player.seat).beings:
        if other.defender == alone.id:
            other.defender = 0
        elif other.id == alone.attack:
            other.battling = False
    alone.leave_battle()
    alone.tapped = False


def _tapping(being: Piece) -> i64:
    return When.TAPS * i64(not being.keywords & Keyword.GUARD)


def offer_defence(board: Board) -> bool:
    """Ask who meets the next attacker (RC2, RC5). False when there is none left."""
    attackers = board.player(board.active).beings
    while board.cursor < len(attackers) and attackers[board.cursor].attack == NOT_ATTACKING:
        board.cursor += 1
    if board.cursor == len(attackers):
        return False
    board.actor = 1 - board.active
    attacker = attackers[board.cursor]
    defenders = board.player(board.actor).beings
    is_forced = False
    for being in defenders:
        if attacker.keywords & Keyword.MUST_BE_BLOCKED or being.keywords & Keyword.MUST_DEFEND:
            is_forced |= can_defend(board, being, attacker)
    if not is_forced:
        board.offer(Move.LET_THROUGH)
    index: i64 = 0
    for being in defenders:
        if can_defend(board, being, attacker):
            board.offer(Move.DEFEND, index)
        index += 1
    return True


def declare_defence(board: Board, move: i64, index: i64) -> None:
    if move == Move.DEFEND:
        defender = board.player(board.actor).beings[index]
        _join_battle(board, defender)
        defender.defending += 1
        board.player(board.active).beings[board.cursor].defender = defender.id
    board.cursor += 1


def announce_defenders(board: Board) -> None:
    _call_back_if_alone(board, board.opponent(board.active), Keyword.NEVER_DEFENDS_ALONE)
    board.recount()
    for attacker in board.player(board.active).beings:
        rival = rival_of(board, attacker)
        if rival is not None and attacker.defender:
            raise_event(board, When.BATTLES | When.DEFENDS | _tapping(rival), rival, attacker)
            raise_event(board, When.BLOCKED, attacker, rival)
        elif attacker.attack != NOT_ATTACKING:
            if rival is not None and rival.id < BOOTH_ID:  # RH4
                raise_event(board, When.BATTLES, rival, attacker)
            raise_event(board, When.UNBLOCKED, attacker, NO_PIECE)


def _join_battle(board: Board, being: Piece) -> None:
    if being.card.source is not None:
        board.changes += 1
    being.battling = True
    if not being.keywords & Keyword.GUARD:
        being.tapped = True


def rival_of(board: Board, attacker: Piece) -> Piece | None:
    """The Being that an attacker battles: its defender, or else the one it attacked."""
    rival = attacker.defender or attacker.attack
    return board.opponent(attacker.controller).being(rival) if rival > 0 else None


def deal_fatigue(board: Board, openers_only: bool) -> None:
    """All strike together, since nobody leaves until the table settles; Openers first (RC12)."""
    attacking = board.player(board.active)
    defending = board.opponent(board.active)
    for attacker in attacking.beings:
        if attacker.attack == NOT_ATTACKING:
            continue
        rival = rival_of(board, attacker)
        if _strikes(board, attacker, openers_only):
            if rival is not None:
                _strike(board, attacker, rival, defending)
            elif attacker.defender:  # the defender was removed (RC10)
                _hit(board, attacker, defending, excess(attacker.vibe, attacker.keywords, 0))
            elif attacker.attack == AT_PLAYER:  # RC7
                _hit(board, attacker, defending, attacker.vibe)
        if rival is not None and _strikes(board, rival, openers_only):  # RC3
            _strike(board, rival, attacker, attacking)


def _strikes(board: Board, being: Piece, openers_only: bool) -> bool:
    if being.struck or (openers_only and not being.keywords & Keyword.OPENER):
        return False
    being.struck = True
    board.wound()
    return True


def _strike(board: Board, striker: Piece, struck: Piece, player: Player) -> None:
    passed_on: i64 = 0
    if striker.controller == board.active or board.rules.stomp_defends:  # RC16
        passed_on = excess(striker.vibe, striker.keywords, struck.stamina - struck.fatigue)
    _hit(board, striker, player, passed_on)
    deal(board, striker, struck, striker.vibe - passed_on, True)


def _hit(board: Board, striker: Piece, player: Player, fatigue: i64) -> None:
    if fatigue:
        deal(board, striker, avatar(player.seat), fatigue, True)


def excess(vibe: i64, keywords: i64, stamina_left: i64) -> i64:
    """What Stomp passes on to the player (RC16)."""
    return max(vibe - stamina_left, 0) if keywords & Keyword.STOMP else i64(0)


def end_battles(board: Board) -> None:
    for seat in range(i64(2)):
        player = board.player(seat)
        for being in player.beings:
            _leave_battle(board, being)
        if player.booth is not None:
            _leave_battle(board, player.booth)


def _leave_battle(board: Board, being: Piece) -> None:
    if being.battling:
        board.recount()
        being.leave_battle()
    being.struck = False
