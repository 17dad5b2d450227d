"""What an effect on a player, or on their hand, Camp or Queue, would gain."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.battles import truce_gain
from ravebuilder.engine.realm.bots.worth import (
    CARD,
    Plan,
    body,
    crew_change,
    energy_worth,
    kandi_change,
    stamina_change,
)
from ravebuilder.engine.realm.play.board import Board, Player
from ravebuilder.engine.realm.play.definitions import Effect
from ravebuilder.engine.realm.play.terms import Kind, Op, Place


def player_gain(plan: Plan, board: Board, player: Player, effect: Effect, amount: i64) -> i64:
    op = effect.op
    if op == Op.CREATE_KANDI:
        return kandi_change(plan, player, amount)
    if op == Op.RECEIVE_KANDI:
        return trade_gain(plan, board, board.opponent(player.seat), amount)
    if op == Op.GIVE_KANDI:
        return trade_gain(plan, board, player, amount)
    if op == Op.GAIN_STAMINA or op == Op.FATIGUE_PLAYER:
        return stamina_change(plan, player, amount if op == Op.GAIN_STAMINA else -amount)
    if effect.token is not None:
        token = effect.token
        worth = amount * body(token.vibe, token.stamina, token.keywords)
        return plan.own(player.seat, worth) + crew_change(plan, player, amount * token.crew)
    if op == Op.DRAW or op == Op.SEARCH:
        cards = min(amount, i64(len(player.queue)))
        each = energy_worth(player) if effect.group.kinds == Kind.VENUE else i64(CARD)
        return plan.own(player.seat, cards * (each + _energy_saved(effect)) * 9 // 10)
    if op == Op.DISCARD:
        return -plan.own(player.seat, min(amount, i64(len(player.hand))) * CARD * 2 // 3)
    if op == Op.RECOVER:
        found: i64 = 0
        for card in player.camp:
            # Two free cards that fetch each other would be played for ever.
            if effect.group.admits(card) and (card.cost.total or not card.kind & Kind.DROP):
                found += 1
        return plan.own(player.seat, min(amount, found) * (CARD + _energy_saved(effect)) * 3 // 2)
    if op == Op.PREVENT:
        return truce_gain(plan, board)
    return plan.own(player.seat, _lesser_worth(player, effect, amount))


def _energy_saved(effect: Effect) -> i64:
    return i64(0) if effect.place == Place.HAND else i64(CARD)


def _lesser_worth(player: Player, effect: Effect, amount: i64) -> i64:
    op = effect.op
    if op == Op.CREATE_GROUND_SCORE:
        return 30 * amount
    if op == Op.DISCARD_AT_RANDOM:
        return -min(amount, i64(len(player.hand))) * CARD
    if op == Op.DISCOUNT:
        return max(-3, min(amount, 3)) * energy_worth(player) // 2
    seen = min(amount, i64(len(player.queue)))
    if op == Op.SCRY:  # cards that were kept on top already are not worth another look
        return min(max(seen - player.on_top, 0), 4) * 25
    if op == Op.LOOK:
        return min(seen, effect.most) * CARD * 9 // 10 + min(seen, 4) * 15
    return -seen * 5 if op == Op.MILL else i64(0)


def trade_gain(plan: Plan, board: Board, giver: Player, amount: i64) -> i64:
    moved = min(amount, giver.kandi)
    taker = board.opponent(giver.seat)
    return kandi_change(plan, giver, -moved) + kandi_change(plan, taker, moved)
