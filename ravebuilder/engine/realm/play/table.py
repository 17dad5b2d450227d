"""Two Rave Realm decks, ready to be dealt."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.batch import starter
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import Bot, Table
from ravebuilder.engine.realm.bots.standard import StandardBot
from ravebuilder.engine.realm.play.board import Player
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.turn import deal_hand


@final
class RealmTable(Table):
    def __init__(self, headliners: list[CardDef], queues: list[list[CardDef]]) -> None:
        self.headliners = headliners
        self.queues = queues
        self.cards = list(dict.fromkeys(queues[0] + queues[1]))
        for card_id, card in enumerate(self.cards):
            card.id = card_id

    def deal(self, seed: i64, game: i64) -> RealmGame:
        first = self._seat(0, seed, game)
        state = RealmGame(self.cards, first, self._seat(1, seed, game), starter(game, 2))
        state.advance()
        return state

    def _seat(self, seat: i64, seed: i64, game: i64) -> Player:
        queue = self.queues[seat].copy()
        player = Player(seat, self.headliners[seat], queue, stream(seed, game, seat))
        deal_hand(player)
        return player

    def standard_bot(self, player: i64) -> Bot:
        return StandardBot(player, [self.headliners[player], *self.queues[player]])
