"""The expert bot: Monte Carlo search over guesses at the hidden cards, in any game.

It starts from the standard bot's choice. For each guess, standard bots play on after that choice
and after each rival action, from the same cards, so that luck cancels. Rivals that fall behind or
make no difference are dropped early, and one replaces the standard choice only if it leads by more
than half of its standard error.
"""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import NOBODY, UNDECIDED, Bot, State

WIN: Final = 1000

BUDGET: Final = 60_000  # engine steps for one decision
HORIZON: Final = 1500  # steps in one playout
LAST_SEARCH: Final = 30_000  # a game that has taken more steps is left to the standard bot
MOST_RIVALS: Final = 10
HASTE: Final = 8  # what each turn or round takes from a win, and gives to a loss
STRIDE: Final = 32  # decisions of a playout in one call of `think`


@final
@mypyc_attr(acyclic=True)
class Rival:
    """An action's playouts, as differences from the standard choice's on the same guesses."""

    def __init__(self, action: i64) -> None:
        self.action = action
        self.lead: i64 = 0
        self.squares: i64 = 0

    def record(self, difference: i64) -> None:
        self.lead += difference
        self.squares += difference * difference

    def is_better(self) -> bool:
        return self.lead > 0 and 4 * self.lead * self.lead > self.squares


@final
class ExpertBot(Bot):
    def __init__(self, standard_bots: list[Bot]) -> None:
        self.standard_bots = standard_bots  # one for each seat
        self._thoughts: Iterator[int] | None = None

    def choose(self, state: State, rng: Rng) -> i64:
        action = self.think(state, rng)
        while action == UNDECIDED:
            action = self.think(state, rng)
        return action

    def think(self, state: State, rng: Rng) -> i64:
        thoughts = self._thoughts or self._search(state, rng)
        self._thoughts = None  # so that a search that raises is not taken up in the next game
        action = next(thoughts)
        if action == UNDECIDED:
            self._thoughts = thoughts
        return action

    def _search(self, state: State, rng: Rng) -> Iterator[int]:
        """Yields UNDECIDED as it goes, and then its choice."""
        seat = state.actor
        bot = self.standard_bots[seat]
        usual = bot.choose(state, rng)
        others = bot.rivals(state, usual) if state.steps <= LAST_SEARCH else []
        rng.shuffle(others)
        rivals = [Rival(action) for action in others[:MOST_RIVALS]]
        on_trial, most = bot.guesses()
        guesses: i64 = 0
        spent = -self.work()
        while rivals and spent + self.work() < BUDGET and guesses < most:
            guess = state.determinize(seat, rng)
            guesses += 1
            scores: list[int] = []
            for action in _actions(usual, rivals):
                ending = guess.clone()
                ending.take(action)
                while not self._play_on(bot, guess, ending, rng):
                    yield UNDECIDED
                scores.append(_score(bot, ending, seat))
                spent += ending.steps - state.steps
                yield UNDECIDED
            rivals = _still_promising(rivals, scores, guesses < on_trial)
        yield _best(rivals, usual)

    def work(self) -> i64:
        steps: i64 = 0
        for bot in self.standard_bots:
            steps += bot.work()
        return steps

    def _play_on(self, bot: Bot, start: State, state: State, rng: Rng) -> bool:
        """Whether the playout is over."""
        for _ in range(i64(STRIDE)):
            if (
                state.result is not None
                or state.steps >= start.steps + HORIZON
                or bot.can_judge(start, state)
            ):
                return True
            state.take(self.standard_bots[state.actor].choose(state, rng))
        return False


def _actions(usual: i64, rivals: list[Rival]) -> list[int]:
    return [usual, *[rival.action for rival in rivals]]


def _still_promising(rivals: list[Rival], scores: list[int], on_trial: bool) -> list[Rival]:
    """The first score is the standard choice's."""
    for place, rival in enumerate(rivals):
        rival.record(scores[place + 1] - scores[0])
    return [rival for rival in rivals if rival.lead > (-2 * WIN if on_trial else 0)]


def _score(bot: Bot, state: State, seat: i64) -> i64:
    result = state.result
    if result is None or result.winner == NOBODY:
        return bot.outlook(state, seat)
    return hastened(WIN * i64(result.winner == seat), result.length)


def hastened(chance: i64, length: i64) -> i64:
    """A later win counts for less. So must a good position, or it would outscore a win."""
    haste = min(length * HASTE, 2 * WIN // 5)
    return haste + (WIN - 2 * haste) * chance // WIN


def _best(rivals: list[Rival], usual: i64) -> i64:
    best = usual
    best_lead: i64 = 0
    for rival in rivals:
        if rival.lead > best_lead and rival.is_better():
            best = rival.action
            best_lead = rival.lead
    return best
