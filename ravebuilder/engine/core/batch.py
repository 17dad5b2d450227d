"""Plays a run of a matchup's games and counts how they ended."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.core.state import DRAW, NOBODY, Bot, State, Table

# Streams below this number shuffle the decks.
FIRST_BOT_STREAM: Final = 1 << 16


@final
class Batch:
    def __init__(self, table: Table, bots: list[Bot], seed: i64) -> None:
        self.table = table
        self.bots = bots
        self.seed = seed
        self.wins_by: list[dict[str, int]] = [{} for _ in bots]
        self.wins_starting: list[int] = [0 for _ in bots]
        self.wins_by_place: list[int] = [0 for _ in bots]  # in the order of play
        self.features: dict[str, int] = {}
        self.draws: i64 = 0
        self.unfinished: i64 = 0
        self.length: i64 = 0
        self.choices: i64 = 0
        self.errors: list[tuple[int, Exception]] = []

    def play(self, first: i64, count: i64) -> None:
        for game in range(first, first + count):
            try:
                state = self._play_one(game)
            except Exception as error:
                self.errors.append((game, error))
            else:
                self._count(game, state)

    def _play_one(self, game: i64) -> State:
        state = self.table.deal(self.seed, game)
        rngs = [stream(self.seed, game, FIRST_BOT_STREAM + n) for n in range(len(self.bots))]
        choices: i64 = 0
        while state.result is None:
            state.apply(self.bots[state.actor].choose(state, rngs[state.actor]))
            choices += 1
        self.choices += choices
        return state

    def _count(self, game: i64, state: State) -> None:
        result = state.result
        assert result is not None
        self.length += result.length
        for feature in state.features():
            self.features[feature] = self.features.get(feature, 0) + 1
        if result.winner != NOBODY:
            wins = self.wins_by[result.winner]
            wins[result.ending] = wins.get(result.ending, 0) + 1
            seats: i64 = len(self.bots)
            place = (result.winner - starter(game, seats)) % seats
            self.wins_by_place[place] += 1
            if not place:
                self.wins_starting[result.winner] += 1
        elif result.ending == DRAW:
            self.draws += 1
        else:
            self.unfinished += 1


def starter(game: i64, players: i64) -> i64:
    """Who goes first: seats rotate with the game's number (RS1, BG10)."""
    return game % players
