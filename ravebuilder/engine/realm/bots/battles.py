"""How the standard bot judges battles, and chooses its attacks and defences."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS
from ravebuilder.engine.realm.bots.worth import WIN, Plan, loss, stamina_change, stamina_swing
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.dance_off import (
    attacked_being,
    can_attack,
    can_defend,
    can_stop,
    excess,
    rival_of,
)
from ravebuilder.engine.realm.play.definitions import NO_BOOST, Boost
from ravebuilder.engine.realm.play.piece import AT_PLAYER, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import CREW_TO_WIN, Keyword, Move, When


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
    return (
        gain + stamina_change(plan, board.player(being.controller), -stomped) if stomped else gain
    )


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
    victim = board.opponent(being.controller)
    points = victim.stamina_points - _undefended_vibe(board, being)
    return stamina_swing(plan, victim, points, -max(being.vibe + boost.vibe, 0))


def _undefended_vibe(board: Board, apart_from: Piece) -> i64:
    vibe: i64 = 0
    for attacker in board.player(board.active).beings:
        if attacker.attack == AT_PLAYER and not attacker.defender and attacker is not apart_from:
            vibe += attacker.vibe
    return vibe


def vibe_getting_through(board: Board, attacking: Player, defending: Player) -> i64:
    """Among the imagined Beings, when each defender stops the largest attacker that it can."""
    vibe: i64 = 0
    for defender in defending.beings:
        if defender.imagined:
            largest: Piece | None = None
            for attacker in attacking.beings:
                if attacker.imagined and (largest is None or attacker.vibe > largest.vibe):
                    if can_stop(board, defender, attacker):
                        largest = attacker
            if largest is not None:
                largest.imagined = False
                vibe += excess(largest.vibe, largest.keywords, defender.stamina - defender.fatigue)
    return vibe + _imagined_vibe(attacking)


def _imagined_vibe(player: Player) -> i64:
    vibe: i64 = 0
    for being in player.beings:
        if being.imagined:
            vibe += being.vibe
    return vibe


def _imagine_defenders(player: Player, busy: Piece | None) -> i64:
    count: i64 = 0
    for being in player.beings:
        being.imagined = not being.tapped and not being.battling and being is not busy
        if being.imagined:
            count += 1
    return count


def choose_attack(plan: Plan, board: Board) -> i64:
    me = board.player(plan.seat)
    them = board.opponent(plan.seat)
    being = me.beings[board.cursor]
    if being.keywords & Keyword.MUST_ATTACK:
        return Move.ATTACK
    if not being.vibe and not being.card.events & (When.BATTLES | When.ATTACKS):
        return Move.HOLD
    outnumbered = _imagine_wave(board, me) > _imagine_defenders(them, None)
    if _imagined_vibe(me) >= them.stamina_points:
        if vibe_getting_through(board, me, them) >= them.stamina_points:
            return Move.ATTACK
    if me.crew >= CREW_TO_WIN:  # a battle could only lose what Cool Down is about to win
        return Move.HOLD
    best: i64 = Move.HOLD
    eagerness: i64 = 90 if being.card.events & (When.BATTLES | When.ATTACKS) else 0
    best_gain = -eagerness
    boost = _boost_for_attacking(being) if being.card.events & When.ATTACKS else NO_BOOST
    for action in board.actions:
        if action == Move.HOLD:
            continue
        if action == Move.ATTACK:
            hoped = stamina_change(plan, them, -being.vibe - boost.vibe)
            if being.card.events & When.HITS:
                hoped += 90
        else:
            hoped = duel(plan, board, being, attacked_being(them, action >> MOVE_BITS), boost)
        gain = hoped
        for defender in them.beings:
            if can_defend(board, defender, being):
                gain = min(gain, duel(plan, board, being, defender, boost))
        if outnumbered:  # they cannot stop everyone
            gain = (gain * 2 + min(hoped, 600)) // 3
        if gain > best_gain:
            best = action
            best_gain = gain
    if best != Move.HOLD and best_gain + eagerness > _worth_at_home(plan, board, being):
        return best
    return Move.HOLD


def _boost_for_attacking(being: Piece) -> Boost:
    """What it is sure to give itself."""
    boost = NO_BOOST
    for ability in being.card.abilities:
        if ability.when & When.ATTACKS:
            boost = boost.plus(ability.self_boost, 1)
    return boost


def _imagine_wave(board: Board, me: Player) -> i64:
    """The Beings that attack the player already, and those that still could."""
    count: i64 = 0
    index: i64 = 0
    for being in me.beings:
        being.imagined = being.attack == AT_PLAYER or (
            index >= board.cursor and can_attack(board, being)
        )
        if being.imagined:
            count += 1
        index += 1
    return count


def _attacks_next_turn(rival: Piece) -> bool:
    return rival.stunned < 2 and not rival.keywords & Keyword.CANNOT_ATTACK


def _vibe_next_turn(board: Board, me: Player, them: Player, away: Piece | None) -> i64:
    for rival in them.beings:
        rival.imagined = _attacks_next_turn(rival)
    for mate in me.beings:
        mate.imagined = not mate.tapped and mate is not away
    return vibe_getting_through(board, them, me)


def _worth_at_home(plan: Plan, board: Board, being: Piece) -> i64:
    """What a Being gives up by attacking: its ability, and defending on the next turn."""
    worth: i64 = 0
    for ability in being.card.abilities:
        if ability.when == When.ACTIVATED and ability.price.tap:
            worth = 110
    if being.keywords & Keyword.GUARD:
        return worth
    me = board.player(plan.seat)
    them = board.opponent(plan.seat)
    without = _vibe_next_turn(board, me, them, being)
    stopped = without - _vibe_next_turn(board, me, them, None) if without else i64(0)
    if stopped <= 0:
        return worth
    saved = stamina_swing(plan, me, me.stamina_points - without, stopped)
    if saved > WIN // 2:
        return saved
    for rival in them.beings:
        if (
            _attacks_next_turn(rival)
            and can_stop(board, being, rival)
            and duel(plan, board, being, rival) >= 0
        ):
            return max(worth, saved * 2 // 3)  # it would put that rival off
    return worth


def choose_defence(plan: Plan, board: Board) -> i64:
    me = board.player(plan.seat)
    attackers = board.player(board.active).beings
    attacker = attackers[board.cursor]
    points = me.stamina_points
    for index in range(board.cursor):
        earlier = attackers[index]
        if earlier.attack == AT_PLAYER and not earlier.defender:
            points -= earlier.vibe
    victim = rival_of(board, attacker)
    best: i64 = Move.LET_THROUGH
    taken = attacker.vibe if attacker.attack == AT_PLAYER else i64(0)
    best_gain = _aftermath(plan, board, points - taken, None)
    if taken and attacker.card.events & When.HITS:
        best_gain -= 90
    if victim is not None:
        best_gain += duel(plan, board, victim, attacker)
    for action in board.actions:
        if action != Move.LET_THROUGH:
            defender = me.beings[action >> MOVE_BITS]
            gain = duel(plan, board, defender, attacker)
            gain += _aftermath(plan, board, points, defender)
            if defender.card.events & (When.BATTLES | When.DEFENDS):
                gain += 90
            if gain > best_gain or (action == board.actions[0]):  # which it is when it must defend
                best = action
                best_gain = gain
    return best


def _aftermath(plan: Plan, board: Board, points: i64, busy: Piece | None) -> i64:
    """The Stamina Points left once the other defenders have met the later attackers."""
    me = board.player(plan.seat)
    them = board.opponent(plan.seat)
    index: i64 = 0
    later = False
    for attacker in them.beings:
        attacker.imagined = index > board.cursor and attacker.attack == AT_PLAYER
        later |= attacker.imagined
        index += 1
    if later:
        _imagine_defenders(me, busy)
        points -= vibe_getting_through(board, them, me)
    return stamina_change(plan, me, points - me.stamina_points)
