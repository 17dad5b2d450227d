"""How the standard bot judges battles, and chooses its attacks and defences."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.worth import WIN, Plan, loss, stamina_change, stamina_swing
from ravebuilder.engine.realm.play.board import AT_PLAYER, NO_BOOST, NOT_ATTACKING, Board, Piece
from ravebuilder.engine.realm.play.dance_off import (
    can_attack,
    can_defend,
    can_reach,
    excess,
    rival_of,
)
from ravebuilder.engine.realm.play.definitions import Boost
from ravebuilder.engine.realm.play.terms import Keyword, Move, When


def duel(plan: Plan, board: Board, one: Piece, other: Piece, boost: Boost = NO_BOOST) -> i64:
    """The gain when two Beings battle, `one` of them with a boost."""
    vibe = max(one.vibe + boost.vibe, 0)
    keywords = one.keywords | boost.keywords
    stamina = one.stamina + boost.stamina - one.fatigue
    other_vibe = other.vibe
    other_stamina = other.stamina - other.fatigue
    if (keywords ^ other.keywords) & Keyword.OPENER:
        if keywords & Keyword.OPENER:
            other_vibe = i64(0) if vibe >= other_stamina else other_vibe
        elif other_vibe >= stamina:
            vibe = 0
    gain: i64 = 0
    if vibe >= other_stamina:
        gain += _knocked_out(plan, board, other, excess(vibe, keywords, other_stamina))
    if other_vibe >= stamina:
        gain += _knocked_out(plan, board, one, excess(other_vibe, other.keywords, stamina))
    return gain


def _knocked_out(plan: Plan, board: Board, being: Piece, stomped: i64) -> i64:
    gain = loss(plan, board, being)
    return gain + stamina_change(plan, board.player(being.owner), -stomped) if stomped else gain


def battle_outcome(plan: Plan, board: Board, being: Piece, boost: Boost = NO_BOOST) -> i64:
    """The gain from the battle that a Being is in, now that defenders are chosen."""
    for attacker in board.player(board.active).beings:
        rival = rival_of(board, attacker)
        if rival is being:
            return duel(plan, board, being, attacker, boost)
        if attacker is being and rival is not None:
            return duel(plan, board, being, rival, boost)
    if being.attack != AT_PLAYER or being.defender:
        return 0
    victim = board.opponent(being.owner)
    points = victim.stamina_points - _undefended_vibe(board, being)
    return stamina_swing(plan, victim, points, -max(being.vibe + boost.vibe, 0))


def _undefended_vibe(board: Board, apart_from: Piece) -> i64:
    vibe: i64 = 0
    for attacker in board.player(board.active).beings:
        if attacker.attack == AT_PLAYER and not attacker.defender and attacker is not apart_from:
            vibe += attacker.vibe
    return vibe


def vibe_getting_through(attackers: list[Piece], defenders: list[Piece]) -> i64:
    """What is left when each defender stops the largest attacker it can. Empties `attackers`."""
    vibe: i64 = 0
    for defender in defenders:
        largest: Piece | None = None
        for attacker in attackers:
            if can_reach(defender, attacker) and (largest is None or attacker.vibe > largest.vibe):
                largest = attacker
        if largest is not None:
            attackers.remove(largest)
            vibe += excess(largest.vibe, largest.keywords, defender.stamina - defender.fatigue)
    while attackers:
        vibe += attackers.pop().vibe
    return vibe


def choose_attack(plan: Plan, board: Board) -> i64:
    me = board.player(plan.seat)
    them = board.opponent(plan.seat)
    being = me.beings[board.cursor]
    if not being.vibe and not being.card.events & When.BATTLES:
        return Move.HOLD
    wave = _wave(board)
    defenders = [rival for rival in them.beings if not rival.tapped and not rival.battling]
    outnumbered = len(wave) > len(defenders)
    if vibe_getting_through(wave, defenders) >= them.stamina_points:
        return Move.ATTACK
    best: i64 = Move.HOLD
    best_gain = _worth_at_home(plan, board, being)
    if being.card.events & When.BATTLES:
        best_gain -= 90
    for listed in board.actions:
        action: i64 = listed
        if action == Move.HOLD:
            continue
        if action == Move.ATTACK:
            hoped = stamina_change(plan, them, -being.vibe)
        else:
            hoped = duel(plan, board, being, them.beings[action >> Move.BITS])
        gain = hoped
        for defender in defenders:
            if can_defend(defender, being):
                gain = min(gain, duel(plan, board, being, defender))
        if outnumbered:  # they cannot stop everyone
            gain = (gain * 2 + min(hoped, 600)) // 3
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _wave(board: Board) -> list[Piece]:
    """The Beings that attack the player already, and those that still could."""
    wave: list[Piece] = []
    index: i64 = 0
    for being in board.player(board.active).beings:
        if being.attack == AT_PLAYER or (index >= board.cursor and can_attack(board, being)):
            wave.append(being)
        index += 1
    return wave


def _worth_at_home(plan: Plan, board: Board, being: Piece) -> i64:
    """What a Being gives up by attacking: its ability, and defending on the next turn."""
    worth: i64 = 0
    for ability in being.card.abilities:
        if ability.when == When.ACTIVATED and ability.price.tap:
            worth = 110
    if being.keywords & Keyword.GUARD:
        return worth
    me = board.player(plan.seat)
    rivals = [rival for rival in board.opponent(plan.seat).beings if rival.stunned < 2]
    home = [mate for mate in me.beings if not mate.tapped and mate is not being]
    without = vibe_getting_through(rivals.copy(), home)
    if not without:
        return worth
    deters = any(can_reach(being, r) and duel(plan, board, being, r) >= 0 for r in rivals)
    home.append(being)
    stopped = without - vibe_getting_through(rivals, home)
    saved = stamina_swing(plan, me, me.stamina_points - without, max(stopped, 0))
    return max(worth, saved if saved > WIN // 2 else saved * 2 // 3 if deters else i64(0))


def choose_defence(plan: Plan, board: Board) -> i64:
    me = board.player(plan.seat)
    attackers = board.player(board.active).beings
    attacker = attackers[board.cursor]
    points = me.stamina_points
    later: list[Piece] = []
    index: i64 = 0
    for other in attackers:
        if index > board.cursor and other.attack != NOT_ATTACKING:
            later.append(other)
        elif index < board.cursor and other.attack == AT_PLAYER and not other.defender:
            points -= other.vibe
        index += 1
    victim = rival_of(board, attacker)
    best: i64 = Move.LET_THROUGH
    best_gain = _aftermath(
        plan,
        board,
        points - (attacker.vibe if attacker.attack == AT_PLAYER else i64(0)),
        later,
        None,
    )
    if victim is not None:
        best_gain += duel(plan, board, victim, attacker)
    for listed in board.actions:
        action: i64 = listed
        if action != Move.LET_THROUGH:
            defender = me.beings[action >> Move.BITS]
            gain = duel(plan, board, defender, attacker)
            gain += _aftermath(plan, board, points, later, defender)
            if defender.card.events & When.BATTLES:
                gain += 90
            if gain > best_gain:
                best = action
                best_gain = gain
    return best


def _aftermath(
    plan: Plan, board: Board, points: i64, later: list[Piece], busy: Piece | None
) -> i64:
    """The Stamina Points left once the other defenders have met the later attackers."""
    me = board.player(plan.seat)
    if later:
        free = [b for b in me.beings if not b.tapped and not b.battling and b is not busy]
        points -= vibe_getting_through([a for a in later if a.attack == AT_PLAYER], free)
    return stamina_change(plan, me, points - me.stamina_points)
