"""The one state machine that every game implements, and the bots that drive it."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng

NOBODY: Final = -1

DRAW: Final = "draw"
UNFINISHED: Final = "unfinished"


@final
class Result:
    """`ending` is the win condition, or DRAW or UNFINISHED when `winner` is NOBODY."""

    def __init__(self, winner: i64, ending: str, length: i64) -> None:
        self.winner = winner
        self.ending = ending
        self.length = length


class State:
    """A game that waits for `actor` to choose between two or more actions, or has a `result`.

    Players are numbered by their deck's place in the matchup, whoever starts.
    """

    def __init__(self) -> None:
        self.actor: i64 = NOBODY
        self.actions: list[int] = []
        self.result: Result | None = None

    def legal_actions(self) -> list[int]:
        return self.actions.copy()

    def apply(self, action: int) -> None:
        """Take the action, then every forced move that follows it."""
        for legal in self.actions:
            if legal == action:
                self.take(action)
                return
        raise ValueError(f"{action} is not a legal action here.")

    def take(self, action: i64) -> None:
        """What `apply` does with an action that it has found legal."""
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def determinize(self, player: i64, rng: Rng) -> "State":
        """A clone in which everything hidden from `player` has been dealt again."""
        raise NotImplementedError

    def view(self, player: i64) -> dict[str, object]:
        """What `player` can see, as plain JSON data."""
        raise NotImplementedError

    def label(self, action: i64) -> str:
        raise NotImplementedError

    def features(self) -> list[str]:
        """What else a finished game is counted under, besides its result."""
        return []


class Bot:
    def choose(self, state: State, rng: Rng) -> i64:
        raise NotImplementedError


@final
class RandomBot(Bot):
    def choose(self, state: State, rng: Rng) -> i64:
        return state.actions[rng.below(len(state.actions))]


class Table:
    """The decks of a matchup, ready to be dealt any number of times."""

    def deal(self, seed: i64, game: i64) -> State:
        raise NotImplementedError

    def standard_bot(self, player: i64) -> Bot:
        raise NotImplementedError
