"""The standard bot: it judges each legal action by rule of thumb and takes the best."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, Bot, State
from ravebuilder.engine.realm.bots.appraisal import (
    option_gain,
    target_gain,
    target_player_gain,
    threat,
)
from ravebuilder.engine.realm.bots.battles import choose_attack, choose_defence
from ravebuilder.engine.realm.bots.plays import choose_play
from ravebuilder.engine.realm.bots.spending import card_gain
from ravebuilder.engine.realm.bots.worth import WIN, Plan, energy_worth, rough_worth
from ravebuilder.engine.realm.play.board import Board, Job, Player
from ravebuilder.engine.realm.play.definitions import CardDef, Effect
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.terms import OPENING_HAND, Cap, Kind, Move, Op, Place, Step

AVERAGE_DRAW: Final = 115


@final
class StandardBot(Bot):
    def __init__(self, seat: i64, deck: list[CardDef]) -> None:
        self.plan = Plan(seat, deck)

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, RealmGame)
        if state.job is not None:
            return _choose_for_job(self.plan, state, state.job)
        if state.step == Step.ATTACKING:
            return choose_attack(self.plan, state)
        if state.step == Step.DEFENDING:
            return choose_defence(self.plan, state)
        if state.step == Step.MULLIGAN:
            return Move.KEEP if _keeps(state.player(self.plan.seat)) else Move.MULLIGAN
        return choose_play(self.plan, state)


def _venues_in(cards: vec[CardDef]) -> i64:
    venues: i64 = 0
    for card in cards:
        if card.kind == Kind.VENUE:
            venues += 1
    return venues


def _keeps(me: Player) -> bool:
    """Two or three Venues, as the rules advise (RS4); less choosy once a mulligan costs a card."""
    venues = _venues_in(me.hand)
    if not me.mulligans:
        return venues == 2 or venues == 3
    return (venues >= 2 and venues <= 5) or len(me.hand) <= OPENING_HAND - 2


def _choose_for_job(plan: Plan, board: Board, job: Job) -> i64:
    best = board.actions[0]
    best_gain: i64 = -10 * WIN
    for action in board.actions:
        gain = _choice_gain(plan, board, job, action & MOVE_MASK, action >> MOVE_BITS)
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _choice_gain(plan: Plan, board: Board, job: Job, move: i64, index: i64) -> i64:
    effect = job.ability.effects[job.position]
    if move == Move.TARGET and index >> 1 == Cap.PIECES:
        return target_player_gain(plan, board, job, effect, board.player(index & 1))
    if move == Move.TARGET:
        piece = board.player(index & 1).pieces[index >> 1]
        return target_gain(plan, board, job, job.position, piece)
    if move == Move.ANSWER:
        other = board.waiting[index]
        return -plan.own(other.owner, threat(plan, board, other))
    if effect.op == Op.SCRY:
        return _scry_gain(effect, _worth_in_hand(plan, board, board.cards[index]), move)
    if move == Move.PICK:
        return _pick_gain(plan, board, effect, board.cards[index])
    if move == Move.YES:
        return option_gain(plan, board, job, index if effect.op == Op.CHOOSE else job.position)
    return 0


def _scry_gain(effect: Effect, worth: i64, move: i64) -> i64:
    """Poor cards go under, and the rest go back worst first, which leaves the best on top."""
    stays = worth >= AVERAGE_DRAW or not effect.most
    return i64(-5 * WIN) if (move == Move.YES) != stays else -min(worth, WIN)


def _pick_gain(plan: Plan, board: Board, effect: Effect, card: CardDef) -> i64:
    if card.kind != Kind.VENUE and effect.place in (Place.PLAY, Place.PLAY_TAPPED):
        return card_gain(plan, board, board.player(plan.seat), card)
    worth = _worth_in_hand(plan, board, card)
    return -worth if effect.op == Op.DISCARD else worth


def _worth_in_hand(plan: Plan, board: Board, card: CardDef) -> i64:
    me = board.player(plan.seat)
    venues = _venues_in(me.hand)
    if card.kind == Kind.VENUE:
        new_colour = all(card.makes & ~piece.card.makes for piece in me.sources)
        return energy_worth(me) * 2 // (1 + venues) + (40 if new_colour else 0)
    worth = max(card_gain(plan, board, me, card), rough_worth(card) * 2 // 3)
    return worth if card.cost.total <= len(me.sources) + venues else worth // 2
