"""The cards of a Boom Ravers matchup, ready to be dealt: one shared pool, or a hand each (BG1)."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.battle import BattleBot
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.top_raver import TopRaverBot
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.definitions import CardDef, Rules
from ravebuilder.engine.boom.play.game import BoomGame
from ravebuilder.engine.boom.play.notes import note_the_deal
from ravebuilder.engine.boom.play.terms import BATTLE_DECK, Cap
from ravebuilder.engine.core.batch import starter
from ravebuilder.engine.core.notes import Notes
from ravebuilder.engine.core.rng import Rng, stream
from ravebuilder.engine.core.state import NOBODY, Bot, Table


class BoomTable(Table):
    def __init__(self, rules: Rules, weights: Weights, pool: list[CardDef]) -> None:
        self.rules = rules
        self.weights = weights
        self.pool = pool
        self.cards = list(dict.fromkeys(pool))
        for card_id, card in enumerate(self.cards):
            card.id = card_id
        rules.interrupts = any(card.interrupts for card in self.cards)
        self.odds = Odds(self.cards, pool)

    def standard_bot(self, player: i64) -> Bot:
        if self.rules.face_up:
            return BattleBot(self.weights, self.odds)
        return TopRaverBot(self.odds)

    def card_names(self) -> list[str]:
        return [card.name for card in self.cards]

    def seat(
        self, players: list[Player], seed: i64, game: i64, notes: Notes | None = None
    ) -> BoomGame:
        seats = len(players)
        rng = stream(seed, game, seats)
        state = BoomGame(self.rules, self.cards, players, starter(game, seats), rng)
        state.notes = notes
        if not self.rules.face_up:  # which has no setup
            note_the_deal(state)
        return state


@final
class HandsTable(BoomTable):
    def __init__(
        self,
        rules: Rules,
        weights: Weights,
        piles: list[list[CardDef]],
        battle_decks: list[list[CardDef]],
    ) -> None:
        super().__init__(rules, weights, [card for cards in piles + battle_decks for card in cards])
        self.piles = piles
        self.battle_decks = battle_decks

    def deal(
        self, seed: i64, game: i64, notes: Notes | None = None, journal: list[object] | None = None
    ) -> BoomGame:
        players: list[Player] = []
        for seat in range(i64(len(self.piles))):
            pile = self.piles[seat].copy()
            if not self.rules.face_up:  # Battle Mode's setup shuffles the piles itself
                stream(seed, game, seat).shuffle(pile)
            players.append(Player(seat, pile, self.battle_decks[seat].copy()))
        state = self.seat(players, seed, game, notes)
        return _begin(state, journal)


@final
class SharedTable(BoomTable):
    def __init__(
        self, rules: Rules, weights: Weights, pool: list[CardDef], seats: i64, each: i64
    ) -> None:
        super().__init__(rules, weights, pool)
        self.seats = seats
        self.each = each

    def is_pooled(self) -> bool:
        return True

    def deal(
        self, seed: i64, game: i64, notes: Notes | None = None, journal: list[object] | None = None
    ) -> BoomGame:
        hands = self.hands(seed, game)
        state = self.seat([Player(n, hands[n], []) for n in range(self.seats)], seed, game, notes)
        if self.rules.face_up:  # BB5
            state.boom_pile = hands[-1]
            state.face_down = len(hands[-1])
        else:  # BT3
            state.set_aside = hands[-1]
        return _begin(state, journal)

    def hands(self, seed: i64, game: i64) -> list[list[CardDef]]:
        """Each seat's cards and, last, the leftovers. A short Battle Deck is a redeal (BB7)."""
        rng = stream(seed, game, 0)
        pool = self.pool.copy()
        for _ in range(Cap.REDEALS):
            rng.shuffle(pool)
            hands = [pool[n * self.each : (n + 1) * self.each] for n in range(self.seats)]
            if not self.rules.face_up or all(_fills_a_battle_deck(hand) for hand in hands):
                return [*hands, pool[self.seats * self.each :]]
        return self._battle_cards_first(pool, rng)

    def _battle_cards_first(self, pool: list[CardDef], rng: Rng) -> list[list[CardDef]]:
        """For a pool so full of Specials that redealing could go on all night."""
        battle = [card for card in pool if not card.special]
        hands = [[battle.pop() for _ in range(BATTLE_DECK)] for _ in range(self.seats)]
        rest = battle + [card for card in pool if card.special]
        rng.shuffle(rest)
        for hand in hands:
            hand += [rest.pop() for _ in range(self.each - BATTLE_DECK)]
        return [*hands, rest]


def _begin(state: BoomGame, journal: list[object] | None) -> BoomGame:
    state.journal = journal
    if journal is not None:
        for player in state.players:
            state.record("dealt", player.seat, "", player.held())
        if state.face_down:
            state.record("leftovers", NOBODY, "", state.face_down)
        state.record("starts", state.caller)
    state.advance()
    state.journal = None
    return state


def _fills_a_battle_deck(hand: list[CardDef]) -> bool:
    battle_cards: i64 = 0
    for card in hand:
        if not card.special:
            battle_cards += 1
    return battle_cards >= BATTLE_DECK
