"""Whether a line is worth looking for. This errs on the hopeful side, and is far quicker."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.appraisal import may_welcome
from ravebuilder.engine.realm.bots.battles import undefended_vibe, vibe_of_all_out_attack
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.spending import energy_for_card
from ravebuilder.engine.realm.play.activation import ability_of, user_of
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.dance_off import can_attack
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Progress
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.piece import NO_PIECE
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import (
    CREW_TO_WIN,
    KANDI_TO_WIN,
    Cap,
    Keyword,
    Kind,
    Move,
    Step,
    Stock,
    When,
)

SCALE: Final = 10  # by which a card that counts something may beat its usual amount
_GETS_PAST: Final = Keyword.EVADE | Keyword.UNSTOPPABLE | Keyword.STOMP


class Goal:
    STAMINA: Final = 0
    KANDI: Final = 1
    CREW: Final = 2
    VALUE: Final = 3


def progress_in(race: i64, board: Board, me: Player) -> i64:
    """For ordering lines. Before the attack, Vibe counts too, and more if it gets through."""
    if race != Goal.STAMINA:
        return me.kandi if race == Goal.KANDI else me.crew
    progress = -2 * board.opponent(me.seat).stamina_points
    if board.step == Step.MAIN:
        return progress + vibe_of_all_out_attack(board, me) + _vibe_of(board, me)
    return progress + 2 * undefended_vibe(board, NO_PIECE) * i64(board.step == Step.ABILITIES)


def has_echoes(me: Player) -> bool:
    for piece in me.pieces:
        if piece.card.echoes:
            return True
    return False


def echo_in(race: i64, me: Player) -> i64:
    """What triggers may add to a race at each use of an ability."""
    echo: i64 = 0
    for piece in me.pieces:
        if piece.card.echoes:
            echo += _share(piece.card.recurring, race, False)
    return echo


def is_tangled(board: Board, me: Player) -> bool:
    """Whether an ability on offer has a cost to choose, or could close a loop."""
    for action in board.actions:
        if action & MOVE_MASK == Move.ACTIVATE:
            ability = ability_of(user_of(me, action >> MOVE_BITS), action >> MOVE_BITS)
            if ability.cost_operations or ability.renews:
                return True
    return False


def _may_set_up(card: CardDef) -> bool:
    """For a card that counts something. One with a target or a race of its own seldom does."""
    adds = card.on_play.hoped
    is_plain = card.on_play.aims or adds.crew or adds.kandi or adds.fatigue or adds.vibe
    return card.kind & Kind.ONE_SHOT != 0 and not is_plain


def _can_be_set_up(me: Player, energy: i64) -> bool:
    for card in me.hand:
        if card.cost.total <= energy and _may_set_up(card):
            return True
    for piece in me.listeners:
        if piece.card.may_loop:
            return True
    return False


def _holds_a_scaler(me: Player) -> bool:
    for card in me.hand:
        if card.on_play.scales:
            return True
    return False


def _holds_a_combination(me: Player) -> bool:
    for card in me.hand:
        if card.may_loop or card.on_play.scales:
            return True
    return False


def may_advance(board: Board, me: Player, race: i64, action: i64) -> bool:
    """Where no trigger echoes. Passing leads to the attack, to Beings' abilities and to the win."""
    move = action & MOVE_MASK
    if move == Move.PASS:
        is_won = me.crew >= CREW_TO_WIN or me.kandi >= KANDI_TO_WIN
        return is_won or race == Goal.STAMINA or me.listening & When.ACTIVATED != 0
    if move == Move.ACTIVATE:
        return True
    card = me.hand[action >> MOVE_BITS] if move == Move.PLAY else me.headliner
    if card.may_loop or card.echoes or (_may_set_up(card) and _holds_a_scaler(me)):
        return True
    clears_the_way = race == Goal.STAMINA and board.step == Step.MAIN and card.on_play.aims
    return clears_the_way or _of_card(board, me, card, race) > 0


@final
class Reach:
    """An upper limit on what this turn's plays add to a race, given the Energy."""

    def __init__(self, plan: Plan) -> None:
        self.near = plan.near
        self.combines = plan.combines
        self.energy: i64 = 0
        self.free: i64 = 0
        self.paid: i64 = 0
        self.most_for_the_energy: i64 = 0
        self.renews = False
        self.stopped: i64 = 0  # the Vibe that defenders would stop, unless a card gets it past them

    def races(self, board: Board, me: Player) -> i64:
        """Those that might be won in this turn, as bits, unless one is as good as won."""
        if me.crew >= CREW_TO_WIN or me.kandi >= KANDI_TO_WIN or board.active != me.seat:
            return 0
        stamina = board.opponent(me.seat).stamina_points
        self.stopped = 0
        if board.step == Step.MAIN and stamina <= self.near + (vibe := _vibe_of(board, me)):
            through = vibe_of_all_out_attack(board, me)
            stamina -= through
            self.stopped = vibe - through
        elif board.step == Step.ABILITIES:
            stamina -= undefended_vibe(board, NO_PIECE)
        if stamina <= 0:
            return 0
        races = i64(self._covers(board, me, Goal.STAMINA, stamina)) << Goal.STAMINA
        races |= i64(self._covers(board, me, Goal.KANDI, KANDI_TO_WIN - me.kandi)) << Goal.KANDI
        return races | i64(self._covers(board, me, Goal.CREW, CREW_TO_WIN - me.crew)) << Goal.CREW

    def _covers(self, board: Board, me: Player, race: i64, short: i64) -> bool:
        is_near = short <= self.near or (self.combines and _holds_a_combination(me))
        if not is_near and not me.listening & When.ACTIVATED:
            return False
        self.energy = survey(board, me)
        self.free = self.paid = self.most_for_the_energy = 0
        self.renews = False
        echo = echo_in(race, me) if me.listening & When.ACTIVATED or self.combines else i64(0)
        if me.listening & When.ACTIVATED:
            for piece in me.listeners:
                self._add_abilities(piece.card, race, echo, piece.tapped)
        if is_near or self.renews:
            for card in me.hand:
                self._add_card(board, me, card, race, echo)
            if me.in_booth:
                self._add_card(board, me, me.headliner, race, echo)
        if self.renews and (self.free + self.most_for_the_energy > 0 or _would_add_again(me, race)):
            return True
        return self.free + min(self.paid, self.most_for_the_energy) >= short

    def _add_card(self, board: Board, me: Player, card: CardDef, race: i64, echo: i64) -> None:
        if card.kind == Kind.VENUE or (board.step == Step.ABILITIES and card.kind != Kind.INSTANT):
            return
        cost = energy_for_card(board, me, card)
        if cost <= self.energy:
            may_grow = card.on_play.scales and _can_be_set_up(me, self.energy - cost)
            self._add(_of_card(board, me, card, race) * (SCALE if may_grow else 1), cost, 1)
            if race == Goal.STAMINA and card.on_play.trick.keywords & _GETS_PAST:
                self._add(self.stopped, cost, 1)
            if card.may_loop:
                self._add_abilities(card, race, echo, False)
            if card.echoes and self.combines:
                self._add(_share(card.recurring, race, False), 0, Cap.USES)

    def _add_abilities(self, card: CardDef, race: i64, echo: i64, is_tapped: bool) -> None:
        for ability in card.abilities:
            if ability.when == When.ACTIVATED:
                self._add_ability(ability, _share(ability.hoped, race, True) + echo, is_tapped)

    def _add_ability(self, ability: Ability, adds: i64, is_tapped: bool) -> None:
        price = ability.price
        self.renews |= ability.renews
        if price.tap and is_tapped:  # it counts only if something renews it
            self.most_for_the_energy = max(self.most_for_the_energy, i64(adds > 0))
        else:
            self._add(adds, price.energy.total, Cap.USES if ability.is_unlimited() else 1)

    def _add(self, adds: i64, cost: i64, times: i64) -> None:
        if adds > 0 and cost <= 0:
            self.free += adds * times
        elif adds > 0 and cost <= self.energy:
            self.paid += adds * times
            most = adds * self.energy // cost
            self.most_for_the_energy = max(self.most_for_the_energy, most)


def _would_add_again(me: Player, race: i64) -> bool:
    """If one of its cards in play were played again."""
    for piece in me.pieces:
        if piece.card.events & When.ENTERS and _share(piece.card.arriving, race, False) > 0:
            return True
    return False


def _vibe_of(board: Board, me: Player) -> i64:
    vibe: i64 = 0
    for being in me.beings:
        vibe += being.vibe * i64(can_attack(board, being))
    return vibe


def _share(adds: Progress, race: i64, with_vibe: bool) -> i64:
    if race == Goal.STAMINA:
        return adds.fatigue + adds.vibe * i64(with_vibe)
    return adds.kandi if race == Goal.KANDI else adds.crew


def _of_card(board: Board, me: Player, card: CardDef, race: i64) -> i64:
    is_early = board.step == Step.MAIN
    adds = _share(card.on_play.hoped, race, is_early) + _share(card.arriving, race, is_early)
    if me.listening & (When.PLAYS | When.ENTERS):
        for listener in me.listeners:
            for ability in listener.card.abilities:
                if may_welcome(ability, card):
                    adds += _share(ability.hoped, race, False)
    if race == Goal.STAMINA:
        return adds + card.vibe * i64(is_early and card.keywords & Keyword.RUSH != 0)
    return adds + (card.crew if race == Goal.CREW else i64(card.counts_as == Stock.KANDI))
