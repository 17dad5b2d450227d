"""Finds loops, and wins or gains that take several moves, none of which looks good on its own.

It goes on from the most promising position so far, one action at a time, and gives up once many
have brought nothing new. The bot keeps no line: each decision finds the rest of it again.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_MASK, UNDECIDED
from ravebuilder.engine.realm.bots.reach import Goal, echo_in, has_echoes, may_advance, progress_in
from ravebuilder.engine.realm.bots.rehearsal import Rehearsal
from ravebuilder.engine.realm.bots.worth import WIN, position
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.terms import Move

PATIENCE: Final = 16  # actions in a row that bring nothing new
BUDGET: Final = 4000  # engine steps
MARGIN: Final = 5  # points, by which another line must beat the usual choice
_WORST: Final = -4 * WIN


@final
@mypyc_attr(acyclic=True)
class Line:
    def __init__(self, game: RealmGame, first: i64, score: i64, untried: list[int]) -> None:
        self.game = game
        self.first = first  # its first action
        self.score = score
        self.untried = untried  # the last is next


@final
class Search:
    """For a win in this turn by one race, or for the best position in this step."""

    def __init__(
        self, rehearsal: Rehearsal, game: RealmGame, goal: i64, usual: i64, rng: Rng
    ) -> None:
        self.rehearsal = rehearsal
        self.goal = goal
        self.usual = usual
        self.start = game.blanked(rehearsal.seat, rng)
        self.start.halts = goal == Goal.VALUE
        me = game.player(rehearsal.seat)
        # Any action may then set a trigger off, and so may any answer to a question.
        self.asks = has_echoes(me) if goal == Goal.VALUE else echo_in(goal, me) > 0
        self.only_answers = goal == Goal.VALUE and game.job is not None
        self.lines: list[Line] = []
        self.best = self._score(self.start)
        self._add(self.start, UNDECIDED, self.best, usual)
        if game.job is not None:
            self.best = _WORST

    def first_action(self) -> i64:
        """UNDECIDED if it finds nothing."""
        found: i64 = UNDECIDED
        patience: i64 = PATIENCE
        last_step = self.rehearsal.work() + BUDGET
        while len(self.lines) > 0 and patience > 0 and self.rehearsal.work() < last_step:
            line = self._most_promising()
            action: i64 = line.untried.pop()
            patience -= 1
            game = self.rehearsal.after(line.game, action, self.asks)
            first = action if line.first == UNDECIDED else line.first
            result = game.result
            if result is not None or game.turn != self.start.turn:
                if result is not None and result.winner == self.rehearsal.seat:
                    if result.length == self.start.turn:
                        return first
                continue
            score = line.score if game.job is not None else self._score(game)
            if game.job is None and self._is_best(game, first, score):
                found, patience = first, PATIENCE
            if len(game.actions) > 0 and game.actor == self.rehearsal.seat:
                usual = i64(UNDECIDED) if game.job is None else self.rehearsal.mine.choose(game)
                self._add(game, first, score, usual)
        return found if self.goal == Goal.VALUE else i64(UNDECIDED)

    def _add(self, game: RealmGame, first: i64, score: i64, usual: i64) -> None:
        """The usual action is tried first."""
        untried: list[int] = []
        for action in game.actions:
            if self._is_wanted(game, action):
                untried.insert(
                    len(untried) if action == usual and usual != Move.PASS else 0, action
                )
        if untried:
            self.lines.append(Line(game, first, score, untried))

    def _is_wanted(self, game: RealmGame, action: i64) -> bool:
        if game.job is not None:
            return True
        if self.goal == Goal.VALUE:
            return action != Move.PASS and not self.only_answers
        if action & MOVE_MASK > Move.ACTIVATE:  # the copy was left in a long battle
            return False
        return self.asks or may_advance(game, game.player(game.actor), self.goal, action)

    def _most_promising(self) -> Line:
        """Of equals the earliest, but a question that has just come up goes first."""
        best: i64 = len(self.lines) - 1
        if self.lines[best].game.job is None:
            for place in range(best - 1, -1, -1):
                if self.lines[place].score >= self.lines[best].score:
                    best = place
        return self.lines.pop(best) if len(self.lines[best].untried) == 1 else self.lines[best]

    def _score(self, game: RealmGame) -> i64:
        if self.goal == Goal.VALUE:
            return position(self.rehearsal.mine.plan, game)
        return progress_in(self.goal, game, game.player(self.rehearsal.seat))

    def _is_best(self, game: RealmGame, first: i64, score: i64) -> bool:
        """The bot's habits have already judged a line that sets nothing off."""
        if self.goal == Goal.VALUE and first != self.usual:
            if not game.triggered:
                return False
            score -= MARGIN
        is_best = score > self.best
        self.best = max(score, self.best)
        return is_best
