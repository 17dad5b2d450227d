import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from ravebuilder import giving_way
from ravebuilder.giving_way import give_way, under_way


@pytest.fixture
def pauses(monkeypatch):
    asked = []
    monkeypatch.setattr(giving_way._changed, "wait_for", lambda _, seconds: asked.append(seconds))
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    return asked


@pytest.fixture
def neighbour():
    """Starts a request on another thread."""
    with ThreadPoolExecutor(1) as thread, ExitStack() as held:

        def start(is_slow):
            request = under_way(is_slow=is_slow, may_pause=lambda: True)
            thread.submit(held.enter_context, request).result()

        yield start
        thread.submit(held.close).result()


@pytest.mark.parametrize(
    ("is_slow", "may_pause", "is_other_slow", "count"),
    [
        (True, True, False, 1),
        (True, False, False, 0),
        (True, True, True, 0),
        (False, True, False, 0),
    ],
)
def test_a_slow_request_with_no_lock_pauses_for_a_quick_one_and_then_runs(
    pauses, neighbour, is_slow, may_pause, is_other_slow, count
):
    neighbour(is_other_slow)
    with under_way(is_slow=is_slow, may_pause=lambda: may_pause):
        give_way()
        give_way()
    assert pauses == [giving_way.LONGEST_PAUSE] * count


def test_a_request_becomes_slow_by_its_work(pauses, neighbour, monkeypatch):
    neighbour(is_slow=False)
    with under_way(is_slow=False, may_pause=lambda: True):
        later = time.thread_time() + giving_way.QUICK_SECONDS + 1
        monkeypatch.setattr(time, "thread_time", lambda: later)
        give_way()
    assert len(pauses) == 1


def test_nobody_waits_for_a_request_that_is_stuck(pauses, neighbour, monkeypatch):
    neighbour(is_slow=False)
    [stuck] = giving_way._requests.values()
    monkeypatch.setattr(time, "monotonic", lambda: stuck.began + giving_way.STUCK_SECONDS + 1)
    with under_way(is_slow=True, may_pause=lambda: True):
        give_way()
    assert not pauses
