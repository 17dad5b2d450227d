"""Which cards the standard bot wants face up, at the start and when it may rearrange."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.evaluator import Evaluator
from ravebuilder.engine.boom.bots.sides import (
    Holding,
    Side,
    best_matching,
    highest_boom,
    rivals_holding,
)
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    TURNS_TO_REARRANGE,
    Move,
    Phase,
    Trait,
)
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, UNDECIDED


@final
@mypyc_attr(acyclic=True)
class Lineup:
    """The dearest of a few Battle Decks. No swap changes which that is."""

    def __init__(self, weights: Weights, by_worth: list[CardDef], board: Board, me: Player) -> None:
        self.board = board
        self.me = me
        self._made_at = board.rounds, board.plays
        self._evaluator = Evaluator(weights, board)
        owned = _in_order(me.pile.cards() + me.battle_deck, by_worth)
        self._mine = Holding(board, me, [], owned, i64(board.phase == Phase.SETUP))
        self._mine.wait = TURNS_TO_REARRANGE
        self._mine.find_four(board)
        rival = board.players[board.next_to_play(me.seat)]
        self._theirs = Side(rivals_holding(board, me, rival, 1))
        size = i64(len(me.battle_deck)) + i64(board.phase == Phase.BRING_IN)
        self.cards = owned
        self.price: i64 = -1
        for cards in _candidates(owned, i64(BATTLE_DECK) if board.phase == Phase.SETUP else size):
            price = self._price_of(cards, TURNS_TO_REARRANGE, 0)
            if price > self.price:
                self.cards = cards
                self.price = price

    def holds_for(self, board: Board, me: Player) -> bool:
        return me is self.me and self._made_at == (board.rounds, board.plays)

    def _price_of(self, cards: list[CardDef], wait: i64, bonus: i64) -> i64:
        side = Side(self._mine)
        side.wait = wait
        for card in cards:
            side.show(card)
        return self._evaluator.price(side, self._theirs, self.board.caller == self.me.seat, bonus)

    def put_away(self) -> i64:
        """The action, or UNDECIDED. A player who has yet to begin can wait for their next turn."""
        board = self.board
        patience = self._evaluator.weights.patience
        if not board.rearranged and self.price <= self._price_of(self.me.battle_deck, 1, patience):
            return UNDECIDED
        spare = _without(self.me.battle_deck, self.cards)
        for action in board.actions:
            if action & MOVE_MASK == Move.PUT_AWAY:
                if self.me.battle_deck[action >> MOVE_BITS] in spare:
                    return action
        return UNDECIDED

    def bring_in(self) -> i64:
        return _without(self.cards, self.me.battle_deck)[0].id << MOVE_BITS | Move.BRING_IN


def _in_order(cards: list[CardDef], order: list[CardDef]) -> list[CardDef]:
    """The battle cards among them."""
    copies = vec[i64]([0] * len(order))
    for card in cards:
        copies[card.id] += i64(not card.special)
    return [card for card in order for _ in range(copies[card.id])]


def _candidates(owned: list[CardDef], size: i64) -> list[list[CardDef]]:
    """The best in each colour, with a guard, a Boom Card, both or neither; and a matching four."""
    pink = blue = owned[0]
    for card in owned:
        pink = card if card.pink > pink.pink else pink
        blue = card if card.blue > blue.blue else blue
    choices: list[list[CardDef]] = [[]]
    guard = highest_boom(owned, Trait.BATTLE)
    king = highest_boom(owned, Trait.BOOM)
    if guard is not None:
        choices.append([guard])
        if king is not None and king is not guard:
            choices += [[king], [king, guard]]
    strongest = owned[: size + 4]
    candidates = []
    for keys in choices:
        keys += [] if pink in keys else [pink]
        keys += [] if blue in keys else [blue]
        candidates.append((keys + _without(strongest, keys))[:size])
    keys = best_matching(owned)
    if keys and size >= BATTLE_DECK:
        mates = [card for card in owned if card.category == keys[0].category]
        if len(mates) >= size:
            candidates.append((keys + _without(mates, keys))[:size])
    return candidates


def _without(cards: list[CardDef], others: list[CardDef]) -> list[CardDef]:
    """One copy less for each of the others."""
    left = cards.copy()
    for other in others:
        for place in range(i64(len(left))):
            if left[place] is other:
                left.pop(place)
                break
    return left
