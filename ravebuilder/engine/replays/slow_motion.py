"""The moments between two decisions, which `apply` passes through without stopping."""

from collections.abc import Iterator
from typing import Any

from ravebuilder.engine.core.state import UNFINISHED, State


def in_slow_motion(state: State, action: int, step_cap: int) -> Iterator[State]:
    """Apply the action, and yield the state after it and after each forced step.

    A game stops as unfinished when it reaches its cap on steps. Keeping a clone one step short of
    the cap therefore makes it move one step at a time. This needs no hook in the engine, so it does
    not slow down games that nobody watches.
    """
    twin: Any = state.clone()
    state.apply(action)
    if not _is_cut_short(state):
        twin.steps = step_cap
        twin.take(action)
        while _is_cut_short(twin):
            yield twin
            twin.result, twin.steps = None, step_cap - 1
            twin.advance()
    yield state


def _is_cut_short(state: State) -> bool:
    result = state.result
    return result is not None and result.ending == UNFINISHED
