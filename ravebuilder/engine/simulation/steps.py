"""Work that may be slow is a generator that yields often, so that it can be paused or dropped."""

import time
from collections.abc import Generator
from math import inf
from typing import TypeVar

from ravebuilder.giving_way import give_way

T = TypeVar("T")
Steps = Generator[None, None, T]


def run(steps: Steps[T], seconds: float = inf) -> T:
    """Raises `TimeoutError` after that much CPU time, which a busy site does not use up sooner."""
    deadline = time.thread_time() + seconds
    try:
        while time.thread_time() < deadline:
            give_way()
            next(steps)
    except StopIteration as stop:
        value: T = stop.value
        return value
    raise TimeoutError
