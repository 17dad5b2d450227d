"""Which card or ability the standard bot plays in a window, if any."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.appraisal import Appraiser
from ravebuilder.engine.realm.bots.finishing import finishing_play
from ravebuilder.engine.realm.bots.spending import (
    card_gain,
    energy_for_card,
    payment_gain,
    price_gain,
)
from ravebuilder.engine.realm.bots.worth import (
    WIN,
    Option,
    Plan,
)
from ravebuilder.engine.realm.play.activation import ability_of, in_main_phase, user_of
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.judge import CARD
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import (
    Kind,
    Move,
    Step,
    When,
)
from ravebuilder.engine.realm.play.windows import may_play_a_venue

MOST_ENERGY_PLANNED: Final = 30
UNSCORED: Final = -1000


def choose_play(judge: Appraiser, board: Board) -> i64:
    plan = judge.plan
    me = board.player(plan.seat)
    if board.active == plan.seat and in_main_phase(board) and len(board.waiting) == 0:
        return _choose_in_main_phase(judge, board, me)
    best: i64 = Move.PASS
    if _nothing_to_answer(plan, board):
        return best
    best_gain: i64 = 0
    for action in board.actions:
        gain = _gain(judge, board, me, action)
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _nothing_to_answer(plan: Plan, board: Board) -> bool:
    """An Instant waits for a card to answer, a battle, an attack to stop or the turn's end."""
    if len(board.waiting) > 0:
        last = board.waiting[-1]
        is_answerable = last.source.card.kind & Kind.DROP != 0 or plan.cancels
        return last.owner == plan.seat or not is_answerable
    if board.step == Step.ABILITIES or board.step == Step.COOL_DOWN:
        return False
    return board.step != Step.MAIN


def _choose_in_main_phase(judge: Appraiser, board: Board, me: Player) -> i64:
    energy = survey(board, me)
    venue = _best_venue(board, me, energy) if may_play_a_venue(board, me) else i64(Move.PASS)
    if venue != Move.PASS:
        return venue
    finisher = finishing_play(board, me, energy)
    if finisher != Move.PASS and _gain(judge, board, me, finisher) > 0:
        return finisher
    clearing = _can_empty_hand(board, me, energy)
    options = judge.plan.options
    count: i64 = 0
    best_gain: i64 = 0
    for action in board.actions:
        gain = _gain(judge, board, me, action)
        if clearing and action & MOVE_MASK == Move.PLAY:
            gain += 4 * CARD // i64(len(me.hand))
        if gain > 0:
            if count == len(options):
                options.append(Option())
            options[count].set(action, gain, _energy_for(board, me, action))
            count += 1
            best_gain = max(best_gain, gain)
    if not count or (board.step == Step.MAIN and _saves_for_ability(judge, me, best_gain, energy)):
        return Move.PASS
    return options[0].action if count == 1 else _best_opening(options, count, energy)


def _best_opening(options: list[Option], count: i64, energy: i64) -> i64:
    """The play that gains most together with what the rest of the Energy then buys."""
    best: i64 = Move.PASS
    best_total: i64 = 0
    for first in range(count):
        option = options[first]
        left = energy - option.energy
        total = option.gain + option.gain // 8  # of two that both fit, the better goes first
        for other in range(count):
            if options[other].energy <= left and other != first:
                left -= options[other].energy
                total += min(options[other].gain, WIN // 8)
        if total > best_total:
            best = option.action
            best_total = total
    return best


def _saves_for_ability(judge: Appraiser, me: Player, best: i64, energy: i64) -> bool:
    """Beings' abilities come later, in the Dance Off: keep the Energy for one that beats all."""
    if not me.listening & When.ACTIVATED:
        return False
    for being in me.beings:
        for ability in being.card.abilities:
            cost = ability.price.energy.total
            if ability.when == When.ACTIVATED and cost and cost <= energy and not being.tapped:
                judge.energy_spent = cost
                if not ability.in_main_phase and judge.ability(being, ability) > best:
                    return True
    return False


def _best_venue(board: Board, me: Player, energy: i64) -> i64:
    best: i64 = Move.PASS
    best_score: i64 = UNSCORED  # a lone Venue needs no score
    for action in board.actions:
        if action & MOVE_MASK != Move.PLAY or me.hand[action >> MOVE_BITS].kind != Kind.VENUE:
            continue
        if best == Move.PASS:
            best = action
            continue
        best_score = _venue_score(me, best, energy) if best_score == UNSCORED else best_score
        score = _venue_score(me, action, energy)
        if score > best_score:
            best = action
            best_score = score
    return best


def _venue_score(me: Player, action: i64, energy: i64) -> i64:
    """Higher for colours that the hand is short of, and for a slow one with Energy over."""
    venue = me.hand[action >> MOVE_BITS]
    score = _helps(me, venue, me.headliner) if me.in_booth else i64(0)
    for card in me.hand:
        score += _helps(me, venue, card)
    if venue.events & When.ARRIVING:  # it may enter tapped
        score += -20 if _could_spend(me, energy + 1) else 4
    return score


def _could_spend(me: Player, energy: i64) -> bool:
    """Whether some of the cards that it holds cost just that much together."""
    if energy > MOST_ENERGY_PLANNED:
        return False
    totals: i64 = 1  # a bit for each
    if me.in_booth and me.headliner.cost.total + me.rider <= energy:
        totals |= 1 << (me.headliner.cost.total + me.rider)
    for card in me.hand:
        if card.cost.total <= energy:
            totals |= (totals << card.cost.total) & ((2 << energy) - 1)
    return totals >> energy != 0


def _helps(me: Player, venue: CardDef, card: CardDef) -> i64:
    if venue.makes & card.cost.colours:
        for demand in card.cost.demands:
            supply: i64 = 0
            for piece in me.sources:
                if piece.card.makes & demand.colours:
                    supply += 1
            if venue.makes & demand.colours and supply < demand.energy:
                return 3 if card.cost.total <= len(me.sources) + 1 else 1
    return 0


def _can_empty_hand(board: Board, me: Player, energy: i64) -> bool:
    """An empty hand at the end of the turn draws five (RS8), if every card can be played now."""
    if len(board.actions) <= len(me.hand) or not me.queue:
        return False
    for card in me.hand:
        energy -= energy_for_card(board, me, card)
    if energy < 0:
        return False
    unplayable: i64 = len(me.hand)
    for action in board.actions:
        if action & MOVE_MASK == Move.PLAY:
            unplayable -= 1
    return not unplayable


def _energy_for(board: Board, me: Player, action: i64) -> i64:
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    if move == Move.PLAY:
        return energy_for_card(board, me, me.hand[index])
    if move == Move.HEADLINE:
        return energy_for_card(board, me, me.headliner)
    return ability_of(user_of(me, index), index).price.energy.total


def _gain(judge: Appraiser, board: Board, me: Player, action: i64) -> i64:
    move = action & MOVE_MASK
    if move == Move.PASS:
        return 0
    if move == Move.ACTIVATE:
        gain = _activation_gain(judge, me, action >> MOVE_BITS)
    else:
        card = me.hand[action >> MOVE_BITS] if move == Move.PLAY else me.headliner
        gain = card_gain(judge, me, card)
    if gain <= 0:
        return gain
    survey(board, me)
    if me.has_plain_sources:
        return gain
    return gain + payment_gain(judge, me, _energy_for(board, me, action))


def _activation_gain(judge: Appraiser, me: Player, index: i64) -> i64:
    piece = user_of(me, index)
    ability = ability_of(piece, index)
    judge.energy_spent = ability.price.energy.total
    return judge.ability(piece, ability) + price_gain(judge, piece, ability, 1) - 5
