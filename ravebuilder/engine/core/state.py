"""The one state machine that every game implements, and the bots that drive it."""

from typing import Final, NamedTuple, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Notes
from ravebuilder.engine.core.rng import Rng

NOBODY: Final = -1
UNDECIDED: Final = -1  # in place of an action

# An action is `index << MOVE_BITS | move`, where each game has its own moves.
MOVE_BITS: Final = 4
MOVE_MASK: Final = 15

DRAW: Final = "draw"
UNFINISHED: Final = "unfinished"


@final
class Result:
    """`ending` is the win condition, or DRAW or UNFINISHED when `winner` is NOBODY."""

    def __init__(self, winner: i64, ending: str, length: i64) -> None:
        self.winner = winner
        self.ending = ending
        self.length = length


class Fact(NamedTuple):
    """The simplest entry in a journal. Its game's narrator has the words for each `kind`."""

    kind: str
    seat: int
    words: str
    number: int


class State:
    """A game that waits for `actor` to choose between two or more actions, or has a `result`.

    Players are numbered by their deck's place in the matchup, whoever starts.
    """

    def __init__(self) -> None:
        self.actor: i64 = NOBODY
        # A list would box each action. Starting from this again reuses its room.
        self._no_actions: Final = vec[i64](capacity=16)
        self.actions = self._no_actions
        self.result: Result | None = None
        self.steps: i64 = 0  # the work done so far, which caps and budgets count
        self.notes: Notes | None = None  # a clone has none
        self.journal: list[object] | None = None  # what happens, but only while it is narrated

    def record(self, kind: str, seat: i64, words: str = "", number: i64 = 0) -> None:
        if self.journal is not None:
            self.journal.append(Fact(kind, seat, words, number))

    def note(self, flags: i64, seat: i64, card_id: i64) -> None:
        if self.notes is not None:
            self.notes.add(flags, seat, card_id)

    def offer(self, move: i64, index: i64 = 0) -> None:
        self.actions = append(self.actions, index << MOVE_BITS | move)

    def withdraw_offers(self) -> None:
        self.actions = self._no_actions

    def copy_turn(self, original: "State") -> None:
        self.actor = original.actor
        self.actions = extend(self._no_actions, original.actions)
        self.result = original.result
        self.steps = original.steps

    def legal_actions(self) -> list[int]:
        return [action for action in self.actions]  # noqa: C416 (native when compiled)

    def apply(self, action: int) -> None:
        """Take the action, then every forced move that follows it."""
        for legal in self.actions:
            if int(legal) == action:
                self.take(legal)
                return
        raise ValueError(f"{action} is not a legal action here.")

    def take(self, action: i64) -> None:
        """For an action that is known to be legal, as a bot's are."""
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

    def outlook(self, player: i64) -> i64:
        """A guess, in thousandths, at the player's chances where a playout has to stop short."""
        return 500

    def features(self) -> list[str]:
        """What else a finished game is counted under, besides its result."""
        return []

    def mulligans(self) -> list[int]:
        """How many each player took, in a game that has them."""
        return []


class Bot:
    def choose(self, state: State, rng: Rng) -> i64:
        raise NotImplementedError

    def think(self, state: State, rng: Rng) -> i64:
        """`choose`, a moment at a time. After UNDECIDED, ask again with the same arguments."""
        return self.choose(state, rng)

    def rivals(self, state: State, usual: i64) -> list[int]:
        """The other actions that an expert should try, where this bot chose `usual`."""
        return [action for action in state.actions if action != usual]

    def guesses(self) -> tuple[i64, i64]:
        """How many an expert makes before it drops the actions that are not ahead, and at most."""
        return 5, 64

    def can_judge(self, start: State, state: State) -> bool:
        """Whether a playout has gone far enough for `outlook`."""
        return False

    def outlook(self, state: State, player: i64) -> i64:
        return state.outlook(player)

    def work(self) -> i64:
        """The engine steps that it has spent on copies of its games, which budgets count too."""
        return 0


@final
class RandomBot(Bot):
    def choose(self, state: State, rng: Rng) -> i64:
        return state.actions[rng.below(len(state.actions))]


class Table:
    """The decks of a matchup, ready to be dealt any number of times."""

    def deal(
        self, seed: i64, game: i64, notes: Notes | None = None, journal: list[object] | None = None
    ) -> State:
        """The journal gets the forced moves that come before the first decision."""
        raise NotImplementedError

    def card_names(self) -> list[str]:
        """By the ids that notes use."""
        raise NotImplementedError

    def is_pooled(self) -> bool:
        """Whether every seat is dealt from one deck."""
        return False

    def standard_bot(self, player: i64) -> Bot:
        raise NotImplementedError
