"""Shares the web process's threads and memory between visitors.

No route has a weight, since one route may take a millisecond or a minute. A request is costly if it
is known to be large, or if its visitor's requests to that route have been slow.
"""

import math
import time
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from threading import Condition, Lock

from django.conf import settings
from django.db import connection

from ravebuilder.accounts.counters import count
from ravebuilder.giving_way import under_way
from ravebuilder.platforms import return_freed_memory

SLOW_SECONDS = 0.25  # of processor time. A quicker request is never counted.
GRACE_SECONDS = 3  # enough for the first requests after a start, which fill the caches
FORGIVEN = 0.1  # of each second that passes
MOST_RUNNING = 2
MOST_PLACES = 6  # each holds a thread, and the server has at least eight
PLACES_FOR_MORE = 3  # the other places are kept for visitors who have none
LONGEST_WAIT = 60
RETRY_SECONDS = 5


class BusyError(Exception):
    def __init__(self, message: str, wait: int = RETRY_SECONDS) -> None:
        super().__init__(message)
        self.wait = wait  # seconds


class Line:
    """One visitor's requests to one route, which run one at a time while they are quick.

    Otherwise eight sent together would have every thread before any was known to be slow.
    """

    def __init__(self) -> None:
        self.lock = Lock()
        self.began = 0.0
        self.forgiven_at = 0.0

    def grace(self) -> float:
        """The seconds that it has left, after its slow requests and the one that is running.

        That one is timed by the process's work, so that a busy machine counts against nobody.
        """
        running = time.process_time() - began if (began := self.began) else 0
        return GRACE_SECONDS - max(self.forgiven_at - time.monotonic(), 0) * FORGIVEN - running

    def enter(self) -> bool:
        while (grace := self.grace()) > 0:
            if self.lock.acquire(timeout=grace):
                self.began = time.process_time()
                if self.grace() > 0:  # the one before may have used it up
                    return True
                self.leave()
        return False

    def leave(self) -> None:
        self.began = 0.0
        self.lock.release()

    def charge(self, seconds: float) -> None:
        self.forgiven_at = max(self.forgiven_at, time.monotonic()) + seconds / FORGIVEN


class Lane:
    """Costly requests, which start in the order they came, with one at a time for each visitor."""

    def __init__(self) -> None:
        self.changed = Condition()
        self.waiting: list[tuple[str, object]] = []
        self.running: set[str] = set()

    @contextmanager
    def place(self, visitor: str) -> Iterator[None]:
        with self.changed:
            self._refuse_if_full(visitor)
            self.waiting.append(ticket := (visitor, object()))
            has_come = self.changed.wait_for(lambda: self._next() is ticket, LONGEST_WAIT)
            self.waiting.remove(ticket)
            self.changed.notify_all()
            if not has_come:
                raise BusyError(f"A large or slow request waits at most {LONGEST_WAIT} seconds.")
            self.running.add(visitor)
        try:
            yield
        finally:
            with self.changed:
                self.running.remove(visitor)
                self.changed.notify_all()

    def _refuse_if_full(self, visitor: str) -> None:
        places = [*self.running, *(each for each, _ in self.waiting)]
        if visitor in places and len(places) >= PLACES_FOR_MORE:
            raise BusyError("Your large or slow requests run one at a time, and one is under way.")
        if len(places) >= MOST_PLACES:
            raise BusyError(f"The site takes {MOST_PLACES} large or slow requests at a time.")

    def _next(self) -> tuple[str, object] | None:
        ready = (ticket for ticket in self.waiting if ticket[0] not in self.running)
        return next(ready, None) if len(self.running) < MOST_RUNNING else None


_lane = Lane()
_line = lru_cache(maxsize=8192)(lambda visitor, route: Line())


@contextmanager
def turn(visitor: str, route: Hashable, *, is_large: bool) -> Iterator[None]:
    line = _line(visitor, route)
    with ExitStack() as held:
        if is_quick := not is_large and line.enter():
            held.callback(line.leave)
        else:
            _refuse_if_used_up(visitor)
            held.enter_context(_lane.place(visitor))
        held.enter_context(under_way(is_slow=not is_quick, may_pause=_holds_no_lock))
        began = time.thread_time()
        yield
        if (seconds := time.thread_time() - began) > SLOW_SECONDS:
            return_freed_memory()
            if not is_large:  # a bot's one long list says nothing of its short ones
                line.charge(seconds)
            count(f"work:{visitor}", settings.WORK_ALLOWANCE[1], round(1000 * seconds))


def _holds_no_lock() -> bool:
    return not connection.in_atomic_block


def _refuse_if_used_up(visitor: str) -> None:
    most, period = settings.WORK_ALLOWANCE
    milliseconds, left = count(f"work:{visitor}", period, 0)
    if milliseconds >= 1000 * most:
        message = f"Your slow requests have used their {most} seconds in {period // 60} minutes."
        raise BusyError(message, max(math.ceil(left), 1))
