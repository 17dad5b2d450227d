"""Plays a run of a matchup's games, a moment at a time, and counts how they ended."""

from time import monotonic
from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.ledger import Ledger
from ravebuilder.engine.core.rng import Rng, stream
from ravebuilder.engine.core.state import DRAW, NOBODY, UNDECIDED, Bot, Result, State, Table

# Streams below this number shuffle the decks.
FIRST_BOT_STREAM: Final = 1 << 16
_STRIDE: Final = 32  # decisions between two looks at the clock


@final
class Counts:
    def __init__(self, seats: i64) -> None:
        self.games: i64 = 0
        self.wins_by: list[dict[str, int]] = [{} for _ in range(seats)]
        self.wins_starting: list[int] = [0] * seats
        self.wins_by_place: list[int] = [0] * seats  # in the order of play
        self.features: dict[str, int] = {}
        self.draws: i64 = 0
        self.unfinished: i64 = 0
        self.length: i64 = 0
        self.choices: i64 = 0
        self.errors: list[tuple[int, Exception]] = []
        self.winners: list[int] = []  # of each game, with NOBODY for an error too

    def add(self, game: i64, state: State, result: Result, choices: i64) -> None:
        self.winners.append(result.winner)
        self.length += result.length
        self.choices += choices
        for feature in state.features():
            self.features[feature] = self.features.get(feature, 0) + 1
        if result.winner != NOBODY:
            wins = self.wins_by[result.winner]
            wins[result.ending] = wins.get(result.ending, 0) + 1
            seats: i64 = len(self.wins_by)
            place = (result.winner - starter(game, seats)) % seats
            self.wins_by_place[place] += 1
            if not place:
                self.wins_starting[result.winner] += 1
        elif result.ending == DRAW:
            self.draws += 1
        else:
            self.unfinished += 1


@final
class Run:
    """It can stop in the middle of a game, since a compiled loop answers no signal."""

    def __init__(
        self,
        table: Table,
        bots: list[Bot],
        seed: i64,
        first: i64,
        count: i64,
        detailed: bool = False,
    ) -> None:
        self.ledger = Ledger(table, len(bots)) if detailed else None
        self.table = table
        self.bots = bots
        self.seed = seed
        self.game = first
        self.end = first + count
        self.state: State | None = None
        self.rngs: list[Rng] = []
        self.choices: i64 = 0

    def play(self, seconds: float) -> Counts:
        """The games that end within about that time. It always makes some progress."""
        counts = Counts(len(self.bots))
        deadline = monotonic() + seconds
        while self.game < self.end:
            try:
                self._go_on(counts)
            except Exception as error:
                counts.errors.append((self.game, error))
                counts.winners.append(NOBODY)
                self.state = None
            if self.state is None:
                counts.games += 1
                self.game += 1
            if monotonic() >= deadline:
                break
        return counts

    def start_no_more(self) -> None:
        self.end = self.game if self.state is None else self.game + 1

    def _go_on(self, counts: Counts) -> None:
        state = self.state or self._deal()
        for _ in range(i64(_STRIDE)):
            if state.result is not None:
                break
            action = self.bots[state.actor].think(state, self.rngs[state.actor])
            if action == UNDECIDED:
                break
            state.take(action)
            self.choices += 1
        if state.result is not None:
            counts.add(self.game, state, state.result, self.choices)
            if self.ledger is not None:
                self.ledger.add(self.game, state, state.result)
            self.state = None

    def _deal(self) -> State:
        self.rngs = [
            stream(self.seed, self.game, FIRST_BOT_STREAM + seat) for seat in range(len(self.bots))
        ]
        self.choices = 0
        notes = None if self.ledger is None else self.ledger.notes
        if notes is not None:
            notes.clear()
        self.state = self.table.deal(self.seed, self.game, notes)
        return self.state


def starter(game: i64, players: i64) -> i64:
    """Who goes first: seats rotate with the game's number (RS1, BG10)."""
    return game % players
