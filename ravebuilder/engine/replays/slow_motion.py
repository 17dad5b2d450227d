"""The moments between two decisions, which `apply` passes through without stopping."""

from collections.abc import Iterator
from typing import Any

from ravebuilder.engine.core.state import UNFINISHED, State
from ravebuilder.engine.narration.narrator import Narrator, Telling

# Of the forced steps after one action. Each costs a look at the board, so the rest are told as one.
MOST_MOMENTS = 400


def narrate(narrator: Narrator, state: State, action: int) -> list[Telling]:
    """Apply the action, and describe it with all that follows by force."""
    narrator.choose(state, action)
    moments = _in_slow_motion(state, action, narrator.step_cap, narrator.journal)
    return [each for moment in moments for each in narrator.tell(moment, moment is state)]


def _in_slow_motion(
    state: State, action: int, step_cap: int, journal: list[object]
) -> Iterator[State]:
    """Apply the action, and yield the state after it and after each forced step.

    A game stops as unfinished when it reaches its cap on steps. Keeping a clone one step short of
    the cap therefore makes it move one step at a time. The journal fills as those steps are taken.
    """
    twin: Any = state.clone()
    at_once: list[object] = []
    state.journal = at_once
    state.apply(action)
    state.journal = None  # a bot tries effects out on the real state
    if _is_cut_short(state):
        journal += at_once
    else:
        twin.journal, twin.steps = journal, step_cap
        twin.take(action)
        moments = 0
        while _is_cut_short(twin):
            yield twin
            moments += 1
            twin.result, twin.steps = None, step_cap - 1 if moments < MOST_MOMENTS else 0
            twin.advance()
    yield state


def _is_cut_short(state: State) -> bool:
    result = state.result
    return result is not None and result.ending == UNFINISHED
