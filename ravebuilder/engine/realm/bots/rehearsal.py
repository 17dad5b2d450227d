"""Playing ahead on a copy of the game, in which every card that the bot cannot see is a blank."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.realm.bots.habits import Habits
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.terms import Move, Step

LONGEST: Final = 400  # steps, after which a copy is left as it is


@final
class Rehearsal:
    def __init__(self, mine: Habits, theirs: Habits) -> None:
        self.seat = mine.plan.seat
        self.mine = mine
        self.theirs = theirs
        self.steps: i64 = 0

    def work(self) -> i64:
        return self.steps + self.mine.work() + self.theirs.work()

    def after(self, game: RealmGame, action: i64, asks: bool) -> RealmGame:
        """A copy at the bot's next free choice in this turn. If it `asks`, at a question too."""
        copy = game.clone()
        copy.take(action)
        while len(copy.actions) > 0 and copy.turn == game.turn:
            is_free = asks if copy.job is not None else len(copy.waiting) == 0
            is_free &= copy.job is not None or copy.step != Step.ATTACKING
            if (is_free and copy.actor == self.seat) or copy.steps > game.steps + LONGEST:
                break
            copy.take(self._habit(copy))
        self.steps += copy.steps - game.steps + len(game.memories)  # which are slow to copy
        return copy

    def survives(self, game: RealmGame, action: i64, rng: Rng) -> bool:
        """Until its next turn, if it plays nothing more in a main phase of its own."""
        copy = game.blanked(self.seat, rng)
        copy.take(action)
        last = game.turn + i64(game.active == self.seat)
        while copy.result is None and copy.turn <= last and copy.steps <= game.steps + LONGEST:
            is_mine = copy.actor == self.seat and copy.active == self.seat and copy.job is None
            holds = is_mine and copy.step != Step.ATTACKING
            copy.take(Move.PASS if holds else self._habit(copy))
        self.steps += copy.steps - game.steps
        result = copy.result
        return result is None or result.winner != 1 - self.seat or result.length > last

    def _habit(self, game: RealmGame) -> i64:
        return (self.mine if game.actor == self.seat else self.theirs).choose(game)
