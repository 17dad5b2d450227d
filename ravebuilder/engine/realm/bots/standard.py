"""The standard bot. It follows its habits, unless trying lines out on a copy shows better."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.expert import hastened
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_MASK, UNDECIDED, Bot, State
from ravebuilder.engine.realm.bots.battles import is_threatened
from ravebuilder.engine.realm.bots.habits import Habits
from ravebuilder.engine.realm.bots.lines import Search
from ravebuilder.engine.realm.bots.plan import Plan
from ravebuilder.engine.realm.bots.plays import nothing_to_answer, strands_an_instant
from ravebuilder.engine.realm.bots.reach import Goal, Reach, has_echoes, is_tangled
from ravebuilder.engine.realm.bots.rehearsal import Rehearsal
from ravebuilder.engine.realm.bots.venues import is_a_venue
from ravebuilder.engine.realm.bots.weights import Weights
from ravebuilder.engine.realm.bots.worth import WIN, position
from ravebuilder.engine.realm.play.activation import in_main_phase
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.game import RealmGame
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import Move, Step

LAST_SEARCH: Final = 3000  # steps, ten times those of a usual game
FORESIGHT: Final = 5  # turns of an expert's playout
CLEAR_LEAD: Final = 2000  # points, that count as three chances in four


@final
class StandardBot(Bot):
    def __init__(self, seat: i64, decks: list[list[CardDef]], weights: Weights) -> None:
        self.seat = seat
        self.habits = Habits(Plan(seat, decks, weights))
        self.reach = Reach(self.habits.plan)
        self.rehearsal = Rehearsal(self.habits, Habits(Plan(1 - seat, decks, weights)))

    def choose(self, state: State, rng: Rng) -> i64:
        assert isinstance(state, RealmGame)
        usual = self.habits.choose(state)
        if state.steps > LAST_SEARCH:
            return usual
        me = state.player(self.seat)
        if state.job is not None:
            return self._best_line(state, me, usual, rng) if self._has_echoes(me) else usual
        is_open = state.step == Step.ABILITIES or in_main_phase(state)
        if not is_open or len(state.waiting) > 0 or self.habits.planner.gain > WIN // 3:
            return usual
        best = self._best_line(state, me, usual, rng) if state.active == self.seat else usual
        if best == usual and _risks_an_answer(state, me, usual) and is_threatened(state, me):
            return self._safest(state, usual, rng)
        return best

    def rivals(self, state: State, usual: i64) -> list[int]:
        """Not Instants at an idle moment, nor the plays that can as well follow a Venue."""
        assert isinstance(state, RealmGame)
        others = super().rivals(state, usual)
        if state.job is not None or usual & MOVE_MASK > Move.ACTIVATE:
            return others
        me = state.player(self.seat)
        if is_a_venue(me, usual):
            return [action for action in others if is_a_venue(me, action)]
        is_main = state.active == self.seat and in_main_phase(state) and len(state.waiting) == 0
        return others if is_main or not nothing_to_answer(self.habits.plan, state) else []

    def guesses(self) -> tuple[i64, i64]:
        """Few will do, since the evaluator's verdict varies less than a game's result."""
        return 3, 20

    def can_judge(self, start: State, state: State) -> bool:
        assert isinstance(start, RealmGame)
        assert isinstance(state, RealmGame)
        return state.turn >= max(start.turn, 1) + FORESIGHT

    def outlook(self, state: State, player: i64) -> i64:
        assert isinstance(state, RealmGame)
        if state.result is not None:
            return 500
        lead = position(self.habits.plan, state)
        return hastened(500 + 500 * lead // (abs(lead) + CLEAR_LEAD), state.turn + FORESIGHT)

    def work(self) -> i64:
        return self.rehearsal.work()

    def _has_echoes(self, me: Player) -> bool:
        return self.habits.plan.echoes and has_echoes(me)

    def _best_line(self, game: RealmGame, me: Player, usual: i64, rng: Rng) -> i64:
        goals = self.reach.races(game, me)
        for goal in range(i64(Goal.VALUE)):
            if goals >> goal & 1:
                action = Search(self.rehearsal, game, goal, usual, rng).first_action()
                if action != UNDECIDED:
                    return action
        is_idle = game.job is None and usual == Move.PASS
        if game.job is not None or (is_idle and (self._has_echoes(me) or is_tangled(game, me))):
            action = Search(self.rehearsal, game, Goal.VALUE, usual, rng).first_action()
            return usual if action == UNDECIDED else action
        return usual

    def _safest(self, game: RealmGame, usual: i64, rng: Rng) -> i64:
        """The usual choice, unless only another one lives through the next attack."""
        if self.rehearsal.survives(game, usual, rng):
            return usual
        for action in game.actions:
            if action != usual and self.rehearsal.survives(game, action, rng):
                return action
        return usual


def _risks_an_answer(game: RealmGame, me: Player, usual: i64) -> bool:
    """Whether an Instant in its hand may come too late after the usual choice."""
    if game.active != me.seat:
        return me.instants > 0 and game.step == Step.MAIN
    return usual != Move.PASS and strands_an_instant(game, me, usual)
