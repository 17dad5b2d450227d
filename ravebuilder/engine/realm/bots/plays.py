"""Which card or ability the standard bot plays in a window, if any."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.realm.bots.appraisal import ability_gain, trade_gain
from ravebuilder.engine.realm.bots.worth import (
    CARD,
    ONCE,
    WIN,
    Plan,
    body,
    crew_change,
    energy_worth,
    kandi_change,
    loss,
    rough_worth,
)
from ravebuilder.engine.realm.play.board import Board, Player
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.payment import survey
from ravebuilder.engine.realm.play.terms import (
    CREW_TO_WIN,
    Cap,
    Count,
    Kind,
    Move,
    Step,
    When,
)
from ravebuilder.engine.realm.play.windows import in_main_phase


def choose_play(plan: Plan, board: Board) -> i64:
    me = board.player(plan.seat)
    if board.active == plan.seat and in_main_phase(board) and not board.waiting:
        return _choose_in_main_phase(plan, board, me)
    best: i64 = Move.PASS
    if _nothing_to_answer(plan, board):
        return best
    best_gain: i64 = 0
    for listed in board.actions:
        action: i64 = listed
        gain = _gain(plan, board, me, action)
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _nothing_to_answer(plan: Plan, board: Board) -> bool:
    """An Instant waits for a Drop to answer, a battle, an attack to stop or the turn's end."""
    if board.waiting:
        last = board.waiting[-1]
        return last.owner == plan.seat or not last.card.kind & Kind.DROP
    if board.step == Step.ABILITIES or board.step == Step.COOL_DOWN:
        return False
    return board.step != Step.MAIN


@final
@mypyc_attr(acyclic=True)
class Option:
    def __init__(self, action: i64, gain: i64, energy: i64) -> None:
        self.action = action
        self.gain = gain
        self.energy = energy


def _choose_in_main_phase(plan: Plan, board: Board, me: Player) -> i64:
    venue: i64 = Move.PASS if board.venue_played else _best_venue(board, me)
    if venue != Move.PASS:
        return venue
    energy = survey(board, me)
    clearing = _can_empty_hand(board, me, energy)
    options: list[Option] = []
    for listed in board.actions:
        action: i64 = listed
        gain = _gain(plan, board, me, action)
        if clearing and action & Move.MASK == Move.PLAY:
            gain += 4 * CARD // i64(len(me.hand))
        if gain > 0:
            options.append(Option(action, gain, _energy_for(me, action)))
    if board.step == Step.MAIN and _saves_for_ability(plan, board, me, options, energy):
        return Move.PASS
    return _best_opening(options, energy)


def _best_opening(options: list[Option], energy: i64) -> i64:
    """The play that gains most together with what the rest of the Energy then buys."""
    best: i64 = Move.PASS
    best_total: i64 = 0
    for option in options:
        left = energy - option.energy
        total = option.gain + option.gain // 8  # of two that both fit, the better goes first
        for other in options:
            if other is not option and other.energy <= left:
                left -= other.energy
                total += min(other.gain, WIN // 8)
        if total > best_total:
            best = option.action
            best_total = total
    return best


def _saves_for_ability(
    plan: Plan, board: Board, me: Player, options: list[Option], energy: i64
) -> bool:
    """Beings' abilities come later, in the Dance Off: keep the Energy for one that beats all."""
    if not me.listening & When.ACTIVATED:
        return False
    best: i64 = 0
    for option in options:
        best = max(best, option.gain)
    for being in me.beings:
        for ability in being.card.abilities:
            cost = ability.price.energy.total
            if ability.when == When.ACTIVATED and cost and cost <= energy and not being.tapped:
                gain = ability_gain(plan, board, ability, me.seat, being.card, being.id)
                if best and gain > best:
                    return True
    return False


def _best_venue(board: Board, me: Player) -> i64:
    best: i64 = Move.PASS
    for listed in board.actions:
        action: i64 = listed
        if action & Move.MASK == Move.PLAY and me.hand[action >> Move.BITS].kind == Kind.VENUE:
            if best == Move.PASS or _venue_score(me, action) > _venue_score(me, best):
                best = action
    return best


def _venue_score(me: Player, action: i64) -> i64:
    """Higher for the colours that the hand is short of."""
    venue = me.hand[action >> Move.BITS]
    score = _helps(me, venue, me.headliner) if me.in_booth else 0
    for card in me.hand:
        score += _helps(me, venue, card)
    return score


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
    for card in me.hand:
        energy -= card.cost.total
    if energy < 0 or not me.queue:
        return False
    return len([play for play in board.actions if play & Move.MASK == Move.PLAY]) == len(me.hand)


def _energy_for(me: Player, action: i64) -> i64:
    move = action & Move.MASK
    index = action >> Move.BITS
    if move == Move.PLAY:
        return me.hand[index].cost.total
    if move == Move.HEADLINE:
        return me.headliner.cost.total + me.rider
    return me.listeners[index % Cap.PIECES].card.abilities[index // Cap.PIECES].price.energy.total


def _gain(plan: Plan, board: Board, me: Player, action: i64) -> i64:
    move = action & Move.MASK
    if move == Move.PLAY:
        return card_gain(plan, board, me, me.hand[action >> Move.BITS])
    if move == Move.HEADLINE:
        return card_gain(plan, board, me, me.headliner)
    return _activation_gain(plan, board, me, action >> Move.BITS) if move == Move.ACTIVATE else 0


def card_gain(plan: Plan, board: Board, me: Player, card: CardDef) -> i64:
    if card.kind & Kind.DROP:
        gain = ability_gain(plan, board, card.on_play, me.seat, card, 0)
        if card.kind & Kind.ONE_SHOT:
            return gain - _worth_keeping(board, me, card)
    elif card.kind == Kind.BEING:
        gain = body(card.vibe, card.stamina, card.keywords) + crew_change(plan, me, card.crew)
    else:
        gain = 20 + (kandi_change(plan, me, 1) if card.counts_as == Count.KANDI else 0)
    if card.source is not None:
        gain += energy_worth(me)
    for ability in card.abilities:
        text = ability_gain(plan, board, ability, me.seat, card, 0)
        if ability.when == When.ENTERS or ability.when == When.CHAPTER_1:
            gain += text
        elif ability.when == When.ALWAYS:
            gain += text + 40
        else:  # it pays later, on a table that will have changed
            later = max(40, min(text, 2 * CARD))
            gain += later * 3 // 4 if ability.when & ONCE else later * 3 // 2
    return gain


def _worth_keeping(board: Board, me: Player, card: CardDef) -> i64:
    """A Drop is spent only for a fair return, and more readily as the game goes on."""
    if me.crew >= CREW_TO_WIN:
        return 2 * CARD
    patience: i64 = 60 if card.kind == Kind.INSTANT else 40
    return rough_worth(card) * max(patience - board.turn * 2, 15) // 100


def _activation_gain(plan: Plan, board: Board, me: Player, index: i64) -> i64:
    piece = me.listeners[index % Cap.PIECES]
    ability = piece.card.abilities[index // Cap.PIECES]
    price = ability.price
    gain = ability_gain(plan, board, ability, me.seat, piece.card, piece.id)
    if price.sacrifice:
        gain += loss(plan, board, piece)
    if price.kandi_to_opponent:
        gain += trade_gain(plan, board, me, price.kandi)
    elif price.kandi:
        gain += kandi_change(plan, me, -price.kandi)
    return gain - 5 - 20 * price.ground_score
