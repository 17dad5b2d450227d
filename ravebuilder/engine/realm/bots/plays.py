"""Which card or ability the standard bot plays in a window, if any."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.appraisal import Appraiser
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.spending import (
    card_gain,
    energy_for_card,
    payment_gain,
    price_gain,
)
from ravebuilder.engine.realm.bots.venues import best_venue
from ravebuilder.engine.realm.bots.weights import WHOLE, Weights
from ravebuilder.engine.realm.bots.worth import WIN, rough_worth, venues_in
from ravebuilder.engine.realm.play.activation import ability_of, in_main_phase, user_of
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import (
    Kind,
    Move,
    Step,
    When,
)
from ravebuilder.engine.realm.play.windows import may_play_a_venue

LEAST_GAIN: Final = 5  # from an ability, so that it does not go round in circles


@final
@mypyc_attr(acyclic=True)
class Option:
    """A use for some Energy. Its action is PASS if it keeps the Energy for an Instant."""

    def __init__(self) -> None:
        self.action: i64 = 0
        self.gain: i64 = 0
        self.energy: i64 = 0


@final
class Planner:
    def __init__(self) -> None:
        self.options: list[Option] = []  # scratch, kept from one decision to the next
        self.count: i64 = 0
        self.gain: i64 = 0  # the most that one play of the last decision would gain

    def choose(self, judge: Appraiser, board: Board) -> i64:
        me = board.player(judge.seat)
        self.gain = 0
        if board.active == me.seat and in_main_phase(board) and len(board.waiting) == 0:
            return self._choose_in_main_phase(judge, board, me)
        best: i64 = Move.PASS
        if nothing_to_answer(judge.plan, board):
            return best
        for action in board.actions:
            gain = _gain(judge, board, me, action)
            if gain > self.gain:
                best = action
                self.gain = gain
        return best

    def _choose_in_main_phase(self, judge: Appraiser, board: Board, me: Player) -> i64:
        weights = judge.plan.weights
        energy = survey(board, me)
        venue = (
            best_venue(weights, board, me, energy)
            if may_play_a_venue(board, me)
            else i64(Move.PASS)
        )
        if venue != Move.PASS:
            self.gain = WIN  # nothing need be looked for before it
            return venue
        refill = _refill_share(weights, board, me, energy)
        self.count = 0
        for action in board.actions:
            if action == Move.PASS:
                continue
            judge.had_better_wait = False
            gain = _gain(judge, board, me, action)
            cost = _energy_for(board, me, action)
            if action & MOVE_MASK == Move.PLAY:
                card = me.hand[action >> MOVE_BITS]
                if card.kind == Kind.INSTANT and judge.had_better_wait and gain < WIN // 2:
                    self._add(Move.PASS, gain * weights.boost_kept // WHOLE + refill, cost)
                    continue
                gain += refill
                if card.kind == Kind.INSTANT and gain <= 0:
                    self._add(Move.PASS, rough_worth(card) * weights.instant_kept // WHOLE, cost)
            if gain > 0:
                self._add(action, gain + weights.spent * cost, cost)
                self.gain = max(self.gain, gain)
        if not self.gain or (
            board.step == Step.MAIN and _saves_for_ability(judge, me, self.gain, energy)
        ):
            return Move.PASS
        return self._best_opening(energy)

    def _add(self, action: i64, gain: i64, energy: i64) -> None:
        """Best first."""
        if gain <= 0:
            return
        options = self.options
        if self.count == len(options):
            options.append(Option())
        place = self.count
        option = options[place]
        option.action, option.gain, option.energy = action, gain, energy
        while place > 0 and options[place - 1].gain < gain:
            options[place] = options[place - 1]
            place -= 1
        options[place] = option
        self.count += 1

    def _best_opening(self, energy: i64) -> i64:
        """The best play among those that gain most together with the Energy."""
        best: i64 = Move.PASS
        best_total: i64 = 0
        for first in range(self.count):
            option = self.options[first]
            left = energy - option.energy
            total = option.gain
            lead = option
            for place in range(self.count):
                other = self.options[place]
                if other.energy <= left and place != first:
                    left -= other.energy
                    total += other.gain
                    if other.action != Move.PASS and (
                        lead.action == Move.PASS or other.gain > lead.gain
                    ):
                        lead = other
            if total > best_total:
                best = lead.action
                best_total = total
        return best


def nothing_to_answer(plan: Plan, board: Board) -> bool:
    """An Instant waits for a card to answer, a battle, an attack to stop or the turn's end."""
    if len(board.waiting) > 0:
        last = board.waiting[-1]
        is_answerable = last.source.card.kind & Kind.DROP != 0 or plan.cancels
        return last.owner == plan.seat or not is_answerable
    if board.step == Step.ABILITIES or board.step == Step.COOL_DOWN:
        return False
    return board.step != Step.MAIN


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


def _refill_share(weights: Weights, board: Board, me: Player, energy: i64) -> i64:
    """For each card played. An empty hand at the end of the turn draws five (RS8)."""
    held: i64 = len(me.hand)
    if not held or not me.queue:
        return 0
    if _can_empty_hand(board, me, energy):
        return weights.refill // held
    return weights.refill_soon // (held + venues_in(me.hand))


def _can_empty_hand(board: Board, me: Player, energy: i64) -> bool:
    if len(board.actions) <= len(me.hand):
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


def strands_an_instant(board: Board, me: Player, action: i64) -> bool:
    """Whether one that it can pay for now might be out of reach after the action."""
    if me.instants:
        energy = survey(board, me)
        left = energy - _energy_for(board, me, action)
        for card in me.hand:
            if card.kind == Kind.INSTANT and card.cost.total <= energy:
                if card.cost.total + i64(card.cost.icons > 0) > left:
                    return True
    return False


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
    return judge.ability(piece, ability) + price_gain(judge, piece, ability, 1) - LEAST_GAIN
