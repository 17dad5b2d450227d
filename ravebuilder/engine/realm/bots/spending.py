"""What playing a card gains, and what paying for it gives up."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.appraisal import ability_gain
from ravebuilder.engine.realm.bots.players import trade_gain
from ravebuilder.engine.realm.bots.worth import (
    CARD,
    ONCE,
    Plan,
    body,
    crew_change,
    energy_worth,
    kandi_change,
    loss,
    rough_worth,
)
from ravebuilder.engine.realm.play.board import Board, Piece, Player
from ravebuilder.engine.realm.play.definitions import CardDef, Price
from ravebuilder.engine.realm.play.discounts import energy_cost
from ravebuilder.engine.realm.play.payment import only_taps, source_of, yield_of
from ravebuilder.engine.realm.play.selection import has_target
from ravebuilder.engine.realm.play.terms import CREW_TO_WIN, Count, Kind, Op, Scope, When, Whose


def card_gain(plan: Plan, board: Board, me: Player, card: CardDef) -> i64:
    if card.kind & Kind.DROP:
        gain = ability_gain(plan, board, card.on_play, me.seat, card, 0)
        if card.kind & Kind.ONE_SHOT:
            return gain - _worth_keeping(board, me, card)
    elif card.kind == Kind.BEING:
        if card.events & When.ENTERS and _removes_itself(board, me, card):
            return -CARD
        gain = body(card.vibe, card.stamina, card.keywords) + crew_change(plan, me, card.crew)
    else:
        gain = 20 + (kandi_change(plan, me, 1) if card.counts_as == Count.KANDI else i64(0))
    if card.source is not None:
        gain += energy_worth(me)
    for ability in card.abilities:
        text = ability_gain(plan, board, ability, me.seat, card, 0)
        if ability.when == When.ENTERS or ability.when == When.CHAPTER_1:
            gain += text
        elif ability.when == When.ALWAYS:
            gain += text + 40
        else:  # it pays later, on a table that will have changed
            is_drawback = text < 0 and ability.when != When.ACTIVATED
            later = text if is_drawback else max(40, min(text, 2 * CARD))
            gain += later * 3 // 4 if ability.when & ONCE else later * 3 // 2
    return gain


def _removes_itself(board: Board, me: Player, card: CardDef) -> bool:
    """Whether a Being would enter as the only target of its own compulsory removal."""
    for ability in card.abilities:
        if ability.when != When.ENTERS:
            continue
        for effect in ability.effects:
            if effect.op <= Op.MAY:
                break
            group = effect.group
            tires = effect.op == Op.FATIGUE and effect.amount >= card.stamina
            if tires or effect.op == Op.RETURN or effect.op == Op.SEND:
                if group.scope == Scope.TARGET and group.whose & Whose.YOURS and not group.other:
                    if group.describes(card) and not has_target(board, effect, me.seat, card, 0):
                        return True
    return False


def _worth_keeping(board: Board, me: Player, card: CardDef) -> i64:
    """A Drop is spent only for a fair return, and more readily as the game goes on."""
    if me.crew >= CREW_TO_WIN:
        return 2 * CARD
    patience: i64 = i64(60) if card.kind == Kind.INSTANT else i64(40)
    return rough_worth(card) * max(patience - board.turn * 2, 15) // 100


def energy_for_card(board: Board, me: Player, card: CardDef) -> i64:
    rider = me.rider if card.headliner else i64(0)
    return energy_cost(board, me, card, rider) if board.discounting else card.cost.total + rider


def price_gain(plan: Plan, board: Board, piece: Piece, price: Price, uses: i64) -> i64:
    me = board.player(piece.owner)
    gain = -20 * price.ground_score * uses
    if len(price.outlays) > 0 and not price.tap:  # so that it does not trade card for card all turn
        gain -= CARD // 3
    if price.sacrifice:
        gain += loss(plan, board, piece)
    if price.kandi_to_opponent:
        return gain + trade_gain(plan, board, me, price.kandi * uses)
    return gain + kandi_change(plan, me, -price.kandi * uses) if price.kandi else gain


def payment_gain(plan: Plan, board: Board, me: Player, energy: i64) -> i64:
    """What is given up when tapping alone cannot make the Energy. The sources are surveyed."""
    for piece in me.sources:
        if only_taps(piece):
            energy -= piece.offer
    gain: i64 = 0
    for piece in me.sources:
        if energy > 0 and piece.offer and not only_taps(piece):
            each = yield_of(board, piece)
            uses = (min(energy, piece.offer) + each - 1) // each
            gain += price_gain(plan, board, piece, source_of(piece).price, uses)
            energy -= uses * each
    return gain
