"""A slow request pauses while quick ones are answered.

Python runs one thread at a time, in equal shares. Beside two slow requests a page would take ten
times as long, since it also waits for its turn after each query. So code that every long loop
passes through calls `give_way`. Outside a request that does nothing.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Condition, get_ident

QUICK_SECONDS = 0.15  # of processor time, after which a request is slow
STUCK_SECONDS = 1.0  # nobody waits for a request that is older than this
# So that a slow request keeps a tenth of the time, however many quick ones come.
LONGEST_PAUSE = 0.09
SHORTEST_RUN = 0.01


@dataclass
class _Request:
    is_slow: bool
    may_pause: Callable[[], bool]
    began: float = field(default_factory=time.monotonic)
    work_before: float = field(default_factory=time.thread_time)
    runs_until: float = 0.0


_requests: dict[int, _Request] = {}  # by thread
_changed = Condition()


@contextmanager
def under_way(*, is_slow: bool, may_pause: Callable[[], bool]) -> Iterator[None]:
    with _changed:
        _requests[get_ident()] = _Request(is_slow, may_pause)
    try:
        yield
    finally:
        with _changed:
            _requests.pop(get_ident(), None)
            _changed.notify_all()


def give_way() -> None:
    if len(_requests) < 2:
        return
    own = _requests.get(get_ident())
    if own is None or time.monotonic() < own.runs_until:
        return
    own.is_slow = own.is_slow or time.thread_time() - own.work_before > QUICK_SECONDS
    has_paused = False
    if own.is_slow and own.may_pause():
        with _changed:
            if has_paused := not _none_is_quick():
                _changed.wait_for(_none_is_quick, LONGEST_PAUSE)
    own.runs_until = time.monotonic() + (SHORTEST_RUN if has_paused else 0.001)


def _none_is_quick() -> bool:
    recently = time.monotonic() - STUCK_SECONDS
    return all(each.is_slow or each.began < recently for each in _requests.values())
