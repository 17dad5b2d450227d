"""Two Rave Realm decks, ready to be dealt."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.batch import starter
from ravebuilder.engine.core.notes import Notes
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import Bot, Table
from ravebuilder.engine.realm.bots.standard import StandardBot
from ravebuilder.engine.realm.bots.weights import Weights
from ravebuilder.engine.realm.play.definitions import CardDef, Rules
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import Exposure, When
from ravebuilder.engine.realm.play.turn import deal_hand


@final
class RealmTable(Table):
    def __init__(
        self, rules: Rules, headliners: list[CardDef], queues: list[list[CardDef]], weights: Weights
    ) -> None:
        self.rules = rules
        self.headliners = headliners
        self.queues = queues
        self.weights = weights
        self.cards = list(dict.fromkeys(queues[0] + queues[1])) + headliners
        self.remembered: i64 = 0
        self.carried: i64 = 0
        for card_id, card in enumerate(self.cards):
            card.id = card_id
            self.remembered |= card.remembers
            self.carried |= card.events & (When.COSTING | When.AWAY)

    def deal(
        self, seed: i64, game: i64, notes: Notes | None = None, journal: list[object] | None = None
    ) -> RealmGame:
        first = self._seat(0, seed, game)
        second = self._seat(1, seed, game)
        state = RealmGame(self.rules, self.cards, first, second, starter(game, 2))
        state.notes = notes
        state.remembered = self.remembered
        state.carried = self.carried
        deal_hand(state, first)
        deal_hand(state, second)
        state.journal = journal
        state.advance()
        state.journal = None
        return state

    def card_names(self) -> list[str]:
        return [card.name for card in self.cards]

    def _seat(self, seat: i64, seed: i64, game: i64) -> Player:
        queue = self.queues[seat].copy()
        player = Player(seat, self.headliners[seat], queue, stream(seed, game, seat))
        if self.rules.exposure == Exposure.ANYWHERE:
            player.open_booth()
        return player

    def standard_bot(self, player: i64) -> Bot:
        return StandardBot(player, self.decks(), self.weights)

    def decks(self) -> list[list[CardDef]]:
        return [[self.headliners[seat], *self.queues[seat]] for seat in range(2)]
