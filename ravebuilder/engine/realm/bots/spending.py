"""What playing a card gains, and what paying for it gives up."""

from mypy_extensions import i64

from ravebuilder.engine.realm.bots.appraisal import Appraiser
from ravebuilder.engine.realm.bots.dangers import is_doomed
from ravebuilder.engine.realm.bots.weights import WHOLE, Weights
from ravebuilder.engine.realm.bots.worth import loss, rough_worth
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.discounts import cost_of, costs_vary
from ravebuilder.engine.realm.play.judge import CARD
from ravebuilder.engine.realm.play.operations.players import gift_gain
from ravebuilder.engine.realm.play.payment import only_taps, source_of, yield_of
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import CREW_TO_WIN, Kind


def card_gain(judge: Appraiser, me: Player, card: CardDef) -> i64:
    judge.energy_spent = card.cost.total
    gain = judge.card(card)
    if card.kind & Kind.ONE_SHOT:
        return gain - _worth_keeping(judge.plan.weights, judge.board, me, card)
    return gain


def _worth_keeping(weights: Weights, board: Board, me: Player, card: CardDef) -> i64:
    """A Drop is spent only for a fair return, and more readily as the game goes on."""
    if me.crew >= CREW_TO_WIN:
        return 2 * CARD
    patience = weights.instant_patience if card.kind == Kind.INSTANT else weights.drop_patience
    patience = max(patience - board.turn * weights.patience_fall // 4, weights.least_patience)
    return rough_worth(card) * patience // WHOLE


def energy_for_card(board: Board, me: Player, card: CardDef) -> i64:
    if costs_vary(board):
        return cost_of(board, me, card).total
    return card.cost.total + (me.rider if card.headliner else i64(0))


def price_gain(judge: Appraiser, piece: Piece, ability: Ability, uses: i64) -> i64:
    price = ability.price
    board = judge.board
    gain = judge.ground_score(piece.controller, -price.ground_score * uses)
    if ability.cost_operations and not price.tap:
        gain -= CARD // 3  # so that it does not trade card for card all turn
    if price.sacrifice and not is_doomed(board, piece):
        gain += loss(judge.plan, board, piece)
    if price.kandi_to_opponent:
        return gain + gift_gain(judge, board, piece.controller, price.kandi * uses)
    return gain + judge.kandi(piece.controller, -price.kandi * uses)


def payment_gain(judge: Appraiser, me: Player, energy: i64) -> i64:
    """What is given up when tapping alone cannot make the Energy. The sources are surveyed."""
    for piece in me.sources:
        if only_taps(piece):
            energy -= piece.offer
    gain: i64 = 0
    for piece in me.sources:
        if energy > 0 and piece.offer and not only_taps(piece):
            each = max(yield_of(judge.board, piece), 1)
            uses = (min(energy, piece.offer) + each - 1) // each
            gain += price_gain(judge, piece, source_of(piece), uses)
            gain += uses * judge.ability(piece, source_of(piece))
            energy -= uses * each
    return gain
