"""The evaluator: what a position is worth to the standard bot, and each part of one, in points.

Every function here and beside it returns the gain for the bot's own seat, so an opponent's
loss is positive. Progress in each of the three races grows dearer as its finish nears, which
is what makes the bot press the win that is closest and fight the one that threatens it.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.realm.bots.plan import Aims, Plan
from ravebuilder.engine.realm.bots.weights import WHOLE, Weights
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import UNKNOWN, CardDef, Progress
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import STARTING_STAMINA, Keyword, Kind, Stock, When

WIN: Final = 20_000
RIDER: Final = 70


def position(plan: Plan, board: Board) -> i64:
    result = board.result
    if result is not None:
        return 2 * WIN if result.winner == plan.seat else -2 * WIN
    return _side(plan, board.player(plan.seat)) - _side(plan, board.opponent(plan.seat))


def _side(plan: Plan, player: Player) -> i64:
    weights = plan.weights
    aims = plan.aims(player.seat)
    worth = _race(aims.crew_race, player.crew) + _race(aims.kandi_race, player.kandi)
    worth += _health(plan, player.seat, player.stamina_points)
    worth += weights.card * i64(player.in_booth)
    for card in player.hand:
        worth += held_worth(plan, player.seat, card) if player.seat == plan.seat else weights.card
    worth += weights.ground_score * player.ground_score - RIDER * player.rider
    for piece in player.pieces:
        worth += _piece(plan, player, piece)
    return worth


def held_worth(plan: Plan, seat: i64, card: CardDef) -> i64:
    """Less than in play, or the bot would take its cards back for nothing."""
    if card is UNKNOWN or card.kind & Kind.ONE_SHOT:
        return plan.weights.card
    played = rough_worth(card)
    if card.kind & Kind.BEING:
        played = body(plan, seat, card.vibe, card.stamina, card.keywords)
    elif card.kind == Kind.VENUE:
        played = plan.weights.source_least
    return min(played * 3 // 4, plan.weights.card)


def venues_in(cards: vec[CardDef]) -> i64:
    venues: i64 = 0
    for card in cards:
        if card.kind == Kind.VENUE:
            venues += 1
    return venues


def crew_change(plan: Plan, player: Player, change: i64) -> i64:
    race = plan.aims(player.seat).crew_race
    return plan.own(player.seat, _race(race, player.crew + change) - _race(race, player.crew))


def kandi_change(plan: Plan, player: Player, change: i64) -> i64:
    race = plan.aims(player.seat).kandi_race
    return plan.own(player.seat, _race(race, player.kandi + change) - _race(race, player.kandi))


def _race(race: vec[i64], progress: i64) -> i64:
    if progress >= len(race):
        return WIN // 2 + 30 * min(progress - len(race), 10)
    return race[max(progress, 0)]


def stamina_change(plan: Plan, player: Player, change: i64) -> i64:
    return stamina_swing(plan, player, player.stamina_points, change)


def stamina_swing(plan: Plan, player: Player, points: i64, change: i64) -> i64:
    seat = player.seat
    return plan.own(seat, _health(plan, seat, points + change) - _health(plan, seat, points))


def _health(plan: Plan, seat: i64, points: i64) -> i64:
    if points <= 0:
        return -WIN + 20 * max(points, -50)
    lost = STARTING_STAMINA - points
    if lost < 0:
        return min(-lost, 100) * plan.weights.spare_stamina - lost // 2
    return -plan.aims(1 - seat).fatigue_race[lost]


def body(plan: Plan, seat: i64, vibe: i64, stamina: i64, keywords: i64) -> i64:
    """A Being as a battler, apart from its Crew and its text."""
    worth = plan.weights.being + stats_worth(plan.aims(seat), vibe, stamina)
    return worth + keyword_worth(plan.weights, keywords, vibe) if keywords else worth


def stats_worth(aims: Aims, vibe: i64, stamina: i64) -> i64:
    return vibe * aims.vibe + stamina * aims.stamina


def keyword_worth(weights: Weights, keywords: i64, vibe: i64) -> i64:
    each = weights.evade * i64(keywords & Keyword.EVADE != 0)
    each += weights.opener * i64(keywords & Keyword.OPENER != 0)
    each += weights.direct * i64(keywords & Keyword.DIRECT != 0)
    each += weights.stomp * i64(keywords & Keyword.STOMP != 0)
    each += weights.guard * i64(keywords & Keyword.GUARD != 0)
    worth = weights.keyword * i64(keywords != 0) + each * vibe
    return (
        worth + _restriction_worth(keywords, vibe) if keywords >= Keyword.CANNOT_ATTACK else worth
    )


def _restriction_worth(keywords: i64, vibe: i64) -> i64:
    """Too rare to be fitted."""
    worth = vibe * 20 if keywords & Keyword.UNSTOPPABLE else i64(0)
    if keywords & Keyword.CANNOT_ATTACK:
        worth -= 20 + vibe * 16
    if keywords & Keyword.CANNOT_DEFEND:
        worth -= 25 + vibe * 6
    if keywords & Keyword.CANNOT_UNTAP:
        worth -= 30 + vibe * 20
    if keywords & (Keyword.MUST_ATTACK | Keyword.CANNOT_ACTIVATE):
        worth -= 25
    return worth


def text_worth(plan: Plan, seat: i64, card: CardDef) -> i64:
    """Of the abilities that will work again."""
    if not (card.listens or card.events & When.IN_BATTLE or card.source is not None):
        return 0
    weights = plan.weights
    aims = plan.aims(seat)
    adds = card.recurring
    worth = adds.crew * weights.text_crew * aims.crew + adds.kandi * weights.text_kandi * aims.kandi
    return weights.text + (worth + adds.fatigue * weights.text_fatigue * aims.fatigue) // WHOLE


def rough_worth(card: CardDef) -> i64:
    """A card judged by its cost, for when the table says nothing about it."""
    return 70 + 40 * min(card.cost.total, 6)


def _piece(plan: Plan, player: Player, piece: Piece) -> i64:
    """To its own player, apart from the Crew or the Kandi that it is."""
    card = piece.card
    seat = player.seat
    if card.kind & Kind.BEING:
        worth = body(plan, seat, piece.vibe, piece.stamina, piece.keywords)
        return worth + text_worth(plan, seat, card)
    if card.kind == Kind.VENUE:
        return energy_worth(plan, player)
    return i64(30) if not card.kind & ~Kind.TOKEN else rough_worth(card)


def loss(plan: Plan, board: Board, piece: Piece) -> i64:
    """The gain when a piece goes to Camp, or a Headliner to the Booth."""
    card = piece.card
    player = board.player(piece.controller)
    if piece is player.booth:  # only its rider grows
        return -plan.own(player.seat, RIDER)
    if card.counts_as == Stock.KANDI:
        return kandi_change(plan, player, -1)
    worth = _piece(plan, player, piece)
    if piece.printed.headliner:  # it can be played again
        worth = worth * plan.weights.headliner // WHOLE
    crew = piece.crew if card.kind & Kind.BEING else i64(0)
    if not card.events & When.GONE:
        return crew_change(plan, player, -crew) - plan.own(player.seat, worth)
    gain = _parting_gain(plan, board, player, card.parting, crew)
    return gain + plan.own(player.seat, plan.weights.parting - worth)


def _parting_gain(plan: Plan, board: Board, player: Player, adds: Progress, crew: i64) -> i64:
    gain = crew_change(plan, player, adds.crew - crew) + kandi_change(plan, player, adds.kandi)
    return gain + stamina_change(plan, board.opponent(player.seat), -adds.fatigue)


def energy_worth(plan: Plan, player: Player) -> i64:
    """One more source matters early, and little once there are enough."""
    weights = plan.weights
    return max(
        weights.source - weights.source_fall * i64(len(player.sources)), weights.source_least
    )
