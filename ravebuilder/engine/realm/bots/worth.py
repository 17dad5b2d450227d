"""What things are worth to the standard bot, in points. A card in hand is about 100.

Every function here and beside it returns the gain for the bot's own seat, so an opponent's
loss is positive. Progress in each of the three races grows dearer as its finish nears, which
is what makes the bot press the win that is closest and fight the one that threatens it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.realm.play.board import Board, Trial
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import (
    CREW_TO_WIN,
    KANDI_TO_WIN,
    STARTING_STAMINA,
    Keyword,
    Kind,
    Stock,
    When,
)

WIN: Final = 20_000
FULL_WEIGHT: Final = 1 << 7
DEEPEST: Final = 2
ONCE: Final = When.PLAYED | When.ENTERS | When.GONE | When.CHAPTERS


@final
@mypyc_attr(acyclic=True)
class Option:
    def __init__(self) -> None:
        self.action: i64 = 0
        self.gain: i64 = 0
        self.energy: i64 = 0

    def set(self, action: i64, gain: i64, energy: i64) -> None:
        self.action = action
        self.gain = gain
        self.energy = energy


@final
class Plan:
    """How much, in 128ths, each race suits the bot's own deck."""

    def __init__(self, seat: i64, deck: list[CardDef]) -> None:
        self.seat = seat
        crew: i64 = 0
        kandi: i64 = 0
        fatigue: i64 = 0
        self.cancels = False  # it has a card that can answer more than a Drop
        for card in deck:
            self.cancels |= card.on_play.cancels_more
            crew += card.crew
            fatigue += card.vibe
            if card.counts_as == Stock.KANDI:
                kandi += 1
            for ability in [card.on_play, *card.abilities]:
                uses: i64 = 1 if ability.when & ONCE or ability.price.sacrifice else 3
                crew += ability.hoped.crew * uses
                kandi += max(ability.hoped.kandi, 0) * uses
                fatigue += ability.hoped.fatigue * uses + ability.hoped.vibe
        self.trials = [Trial() for _ in range(DEEPEST + 2)]  # for each depth of weighing
        self.options: list[Option] = []  # scratch, kept from one decision to the next
        self.crew: i64 = max(64, min(crew * 5, 180))
        self.kandi: i64 = max(32, min(kandi * 13 // 2, 180))
        self.fatigue: i64 = max(64, min(fatigue * 4, 205))

    def own(self, seat: i64, worth: i64) -> i64:
        """The gain for the bot when the player in `seat` gains `worth`."""
        return worth if seat == self.seat else -worth


def venues_in(cards: vec[CardDef]) -> i64:
    venues: i64 = 0
    for card in cards:
        if card.kind == Kind.VENUE:
            venues += 1
    return venues


def crew_change(plan: Plan, player: Player, change: i64) -> i64:
    weight: i64 = plan.crew if player.seat == plan.seat else i64(FULL_WEIGHT)
    after = _race(max(player.crew + change, 0), CREW_TO_WIN, weight)
    return plan.own(player.seat, after - _race(player.crew, CREW_TO_WIN, weight))


def kandi_change(plan: Plan, player: Player, change: i64) -> i64:
    weight: i64 = plan.kandi if player.seat == plan.seat else i64(FULL_WEIGHT)
    after = _race(max(player.kandi + change, 0), KANDI_TO_WIN, weight)
    return plan.own(player.seat, (after - _race(player.kandi, KANDI_TO_WIN, weight)) * 3 // 2)


def _race(progress: i64, finish: i64, weight: i64) -> i64:
    if progress >= finish:
        return WIN // 2 + 30 * min(progress - finish, 10)
    return (progress * progress * 5 + progress * 25) * weight >> 7


def stamina_change(plan: Plan, player: Player, change: i64) -> i64:
    return stamina_swing(plan, player, player.stamina_points, change)


def stamina_swing(plan: Plan, player: Player, points: i64, change: i64) -> i64:
    weight: i64 = i64(FULL_WEIGHT) if player.seat == plan.seat else plan.fatigue
    return plan.own(player.seat, _health(points + change, weight) - _health(points, weight))


def _health(points: i64, weight: i64) -> i64:
    if points <= 0:
        return -WIN + 20 * max(points, -50)
    lost = STARTING_STAMINA - points
    if lost < 0:
        return -lost * 8
    return -((lost * 12 + lost * lost * 2) * weight >> 7)


def body(vibe: i64, stamina: i64, keywords: i64) -> i64:
    """A Being as a battler, apart from its Crew and its text."""
    return 50 + stats_worth(vibe, stamina) + keyword_worth(keywords, vibe)


def stats_worth(vibe: i64, stamina: i64) -> i64:
    return vibe * 28 + stamina * 18


def keyword_worth(keywords: i64, vibe: i64) -> i64:
    if not keywords:
        return 0
    worth: i64 = 10
    if keywords & Keyword.EVADE:
        worth += vibe * 15
    if keywords & (Keyword.OPENER | Keyword.DIRECT):
        worth += vibe * 10
    if keywords & (Keyword.STOMP | Keyword.GUARD):
        worth += vibe * 6
    if keywords >= Keyword.CANNOT_ATTACK:
        worth += _restriction_worth(keywords, vibe)
    return worth


def _restriction_worth(keywords: i64, vibe: i64) -> i64:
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


def rough_worth(card: CardDef) -> i64:
    """A card judged by its cost, for when the table says nothing about it."""
    return 70 + 40 * min(card.cost.total, 6)


def loss(plan: Plan, board: Board, piece: Piece) -> i64:
    """The gain when a piece goes to Camp, or a Headliner to the Booth."""
    card = piece.card
    player = board.player(piece.controller)
    if piece is player.booth:  # only its rider grows
        return -plan.own(piece.controller, 70)
    if card.kind & Kind.BEING:
        worth = body(piece.vibe, piece.stamina, piece.keywords)
        if card.listens or card.events & When.IN_BATTLE or card.source is not None:
            worth += 80
        if card.events & When.GONE:
            worth -= 50
        if piece.printed.headliner:  # it can be played again
            worth = worth * 2 // 3
        return crew_change(plan, player, -piece.crew) - plan.own(piece.controller, worth)
    if card.counts_as == Stock.KANDI:
        return kandi_change(plan, player, -1)
    if card.kind == Kind.VENUE:
        return -plan.own(piece.controller, energy_worth(player))
    return -plan.own(piece.controller, i64(30) if card.kind == Kind.TOKEN else rough_worth(card))


def energy_worth(player: Player) -> i64:
    """One more source matters early, and little once there are enough."""
    return max(260 - 35 * i64(len(player.sources)), 30)
