"""How the standard bot judges battles, and chooses its attacks and defences."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.weights import WHOLE
from ravebuilder.engine.realm.bots.worth import (
    WIN,
    kandi_change,
    loss,
    stamina_change,
    stamina_swing,
)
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
from ravebuilder.engine.realm.play.payment import has_colours, survey
from ravebuilder.engine.realm.play.piece import AT_PLAYER, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import CREW_TO_WIN, Keyword, Kind, Move, When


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
    if stomped and (board.rules.stomp_defends or being.controller != board.active):
        gain += stamina_change(plan, board.player(being.controller), -stomped)
    return gain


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
    points = victim.stamina_points - undefended_vibe(board, being)
    return stamina_swing(plan, victim, points, -max(being.vibe + boost.vibe, 0))


def withdrawal_gain(plan: Plan, board: Board, being: Piece) -> i64:
    """What changes in its battle when a Being leaves first. Stomp then passes all of it on."""
    gain = -battle_outcome(plan, board, being)
    for attacker in board.player(board.active).beings:
        if attacker.defender == being.id:
            victim = board.player(being.controller)
            gain += stamina_change(plan, victim, -excess(attacker.vibe, attacker.keywords, 0))
    return gain


def _trick(board: Board, me: Player) -> Boost:
    """The largest boost that it could give a Being in a battle, from an Instant in its hand."""
    best = NO_BOOST
    if me.instants:
        for card in me.hand:
            boost = card.on_play.trick
            if card.kind == Kind.INSTANT and boost.vibe + boost.stamina > best.vibe + best.stamina:
                if card.cost.total <= survey(board, me) and has_colours(me, card.cost):
                    best = boost
    return best


def _best_duel(
    plan: Plan, board: Board, mine: Piece, theirs: Piece, boost: Boost, trick: Boost
) -> i64:
    gain = duel(plan, board, mine, theirs, boost)
    if trick is NO_BOOST:
        return gain
    return max(gain, duel(plan, board, mine, theirs, boost.plus(trick, 1)) - plan.weights.trick)


def undefended_vibe(board: Board, apart_from: Piece) -> i64:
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


def vibe_of_all_out_attack(board: Board, me: Player) -> i64:
    for being in me.beings:
        being.imagined = can_attack(board, being)
    _imagine_defenders(board.opponent(me.seat), None)
    return vibe_getting_through(board, me, board.opponent(me.seat))


def is_threatened(board: Board, me: Player) -> bool:
    """Whether the opponent's next attack could end the game."""
    return _vibe_next_turn(board, me, board.opponent(me.seat), None) >= me.stamina_points


def choose_attack(plan: Plan, board: Board) -> i64:
    weights = plan.weights
    me = board.player(plan.seat)
    them = board.opponent(plan.seat)
    being = me.beings[board.cursor]
    if being.keywords & Keyword.MUST_ATTACK:
        return Move.ATTACK
    if not being.vibe and not being.card.events & (When.BATTLES | When.ATTACKS):
        return Move.HOLD
    outnumbered = _imagine_wave(board, me) > _imagine_defenders(them, None)
    trick = _trick(board, me)
    if _imagined_vibe(me) + trick.vibe >= them.stamina_points:
        through = vibe_getting_through(board, me, them)
        if through + trick.vibe * i64(outnumbered) >= them.stamina_points:
            return Move.ATTACK
    if me.crew >= CREW_TO_WIN:  # a battle could only lose what Cool Down is about to win
        return Move.HOLD
    best: i64 = Move.HOLD
    eagerness: i64 = 0
    if being.card.events & (When.BATTLES | When.ATTACKS):
        eagerness += _text_gain(plan, board, being, weights.attack_text)
    fear = weights.open_energy * i64(len(them.hand) > 0 and _has_energy(them))
    best_gain = -eagerness
    boost = _boost_for_attacking(being) if being.card.events & When.ATTACKS else NO_BOOST
    for action in board.actions:
        if action == Move.HOLD:
            continue
        if action == Move.ATTACK:
            hoped = stamina_change(plan, them, -being.vibe - boost.vibe)
            if being.card.events & When.HITS:
                hoped += _text_gain(plan, board, being, weights.hit_text)
        else:
            victim = attacked_being(them, action >> MOVE_BITS)
            hoped = _best_duel(plan, board, being, victim, boost, trick) - fear
        gain = hoped
        for defender in them.beings:
            if can_defend(board, defender, being):
                gain = min(gain, _best_duel(plan, board, being, defender, boost, trick) - fear)
        if outnumbered:  # they cannot stop everyone
            gain += (min(hoped, 600) - gain) * weights.outnumbered // WHOLE
        if gain > best_gain:
            best = action
            best_gain = gain
    if best != Move.HOLD and best_gain + eagerness > _worth_at_home(plan, board, being):
        return best
    return Move.HOLD


def _has_energy(player: Player) -> bool:
    for piece in player.sources:
        if not piece.tapped:
            return True
    return False


def _text_gain(plan: Plan, board: Board, being: Piece, least: i64) -> i64:
    """From the abilities that a battle sets off."""
    adds = being.card.recurring
    if not (adds.kandi or adds.fatigue):
        return plan.own(being.controller, least)
    gain = kandi_change(plan, board.player(being.controller), adds.kandi)
    return gain + stamina_change(plan, board.opponent(being.controller), -adds.fatigue)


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
            worth = plan.weights.tap_ability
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
            return max(worth, saved * plan.weights.home // WHOLE)  # it would put that rival off
    return max(worth, saved * plan.weights.home_alone // WHOLE)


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
        best_gain += _text_gain(plan, board, attacker, plan.weights.hit_text)
    trick = _trick(board, me)
    if victim is not None:
        best_gain += _best_duel(plan, board, victim, attacker, NO_BOOST, trick)
    for action in board.actions:
        if action != Move.LET_THROUGH:
            defender = me.beings[action >> MOVE_BITS]
            gain = (
                _best_duel(plan, board, defender, attacker, NO_BOOST, trick) + plan.weights.defend
            )
            gain += _aftermath(plan, board, points, defender)
            if defender.card.events & (When.BATTLES | When.DEFENDS):
                gain += _text_gain(plan, board, defender, plan.weights.attack_text)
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
