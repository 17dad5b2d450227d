"""Which Venue the standard bot wants, and which of its cards it could pay for."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.weights import Weights
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import UNKNOWN, CardDef
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import Kind, Move, When

MOST_ENERGY_PLANNED: Final = 30
_UNSCORED: Final = -1_000_000


def is_a_venue(me: Player, action: i64) -> bool:
    return action & MOVE_MASK == Move.PLAY and me.hand[action >> MOVE_BITS].kind == Kind.VENUE


def best_venue(weights: Weights, board: Board, me: Player, energy: i64) -> i64:
    best: i64 = Move.PASS
    best_score: i64 = _UNSCORED  # a lone Venue needs no score
    for action in board.actions:
        if not is_a_venue(me, action):
            continue
        if best == Move.PASS:
            best = action
            continue
        if best_score == _UNSCORED:
            best_score = _score(weights, me, me.hand[best >> MOVE_BITS], energy)
        score = _score(weights, me, me.hand[action >> MOVE_BITS], energy)
        if score > best_score:
            best = action
            best_score = score
    return best


def _score(weights: Weights, me: Player, venue: CardDef, energy: i64) -> i64:
    """For the Energy that it could then spend at once, and the colours that it is short of."""
    is_slow = venue.events & When.ARRIVING != 0  # it may enter tapped
    spent = _most_spent(me, UNKNOWN if is_slow else venue, energy + i64(not is_slow))
    score = weights.venue_spends * spent + weights.slow_venue * i64(is_slow)
    return score + colours_gain(weights, me, venue)


def colours_gain(weights: Weights, me: Player, venue: CardDef) -> i64:
    helped = i64(me.in_booth and _helps(me, venue, me.headliner))
    for card in me.hand:
        helped += i64(_helps(me, venue, card))
    return weights.venue_colour * helped


def _most_spent(me: Player, venue: CardDef, energy: i64) -> i64:
    """On the cards that it holds, and would have the colours for."""
    energy = min(energy, MOST_ENERGY_PLANNED)
    totals: i64 = 1  # a bit for each
    cost = me.headliner.cost.total + me.rider
    if me.in_booth and cost <= energy and can_colour(me, venue, me.headliner):
        totals |= 1 << cost
    for card in me.hand:
        cost = card.cost.total
        if cost and cost <= energy and card.kind != Kind.INSTANT and can_colour(me, venue, card):
            totals |= (totals << cost) & ((2 << energy) - 1)
    while not totals >> energy:
        energy -= 1
    return energy


def can_colour(me: Player, venue: CardDef, card: CardDef) -> bool:
    """Whether its sources and that Venue make the card's icons."""
    for demand in card.cost.demands:
        if _supply(me, demand.colours) + i64(venue.makes & demand.colours != 0) < demand.energy:
            return False
    return True


def _helps(me: Player, venue: CardDef, card: CardDef) -> bool:
    if venue.makes & card.cost.colours:
        for demand in card.cost.demands:
            if venue.makes & demand.colours and _supply(me, demand.colours) < demand.energy:
                return True
    return False


def _supply(me: Player, colours: i64) -> i64:
    supply: i64 = 0
    for piece in me.sources:
        supply += i64(piece.card.makes & colours != 0)
    return supply
