import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from io import BytesIO
from itertools import count

import pytest
from django.urls import get_resolver

from ravebuilder.accounts import turns
from ravebuilder.accounts.turns import BusyError, turn
from ravebuilder.web.turn_taking import LARGE_BODY, LARGE_ROUTES
from tests.api.test_errors import error_in
from tests.processes import wait_for

LONG_LIST = "1 Fern Hollow\n" + "// " + "x" * LARGE_BODY


@pytest.fixture
def lane(monkeypatch):
    monkeypatch.setattr(turns, "_lane", turns.Lane())
    turns._line.cache_clear()
    yield turns._lane
    turns._line.cache_clear()


@pytest.fixture
def full(lane):
    lane.running |= {f"other {n}" for n in range(turns.MOST_PLACES)}


def each_takes(monkeypatch, seconds):
    monkeypatch.setattr(time, "thread_time", count(0, seconds).__next__)


def take(visitor, route="route", *, is_large=False):
    with turn(visitor, route, is_large=is_large):
        pass


def test_two_costly_requests_run_and_places_are_kept_for_other_visitors(lane):
    with ThreadPoolExecutor(4) as threads, ExitStack() as held:
        jobs = []

        def queue(visitor):
            jobs.append(threads.submit(take, visitor, is_large=True))
            wait_for(lambda: len(lane.waiting) == len(jobs), 10, 0.001)

        held.enter_context(turn("ann", "route", is_large=True))
        queue("ann")
        queue("ann")
        with pytest.raises(BusyError, match="one at a time"):
            take("ann", is_large=True)
        held.enter_context(turn("bo", "route", is_large=True))
        queue("cy")
        queue("di")
        with pytest.raises(BusyError, match="takes 6"):
            take("ed", is_large=True)
        take("ann")
        assert lane.running == {"ann", "bo"}
    assert [job.result() for job in jobs] == [None] * 4
    assert not lane.running


def test_a_wait_ends(lane, monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0)
    with turn("ann", "route", is_large=True), pytest.raises(BusyError, match="waits at most"):
        take("ann", is_large=True)
    assert not lane.waiting


def test_quick_requests_sent_together_are_never_refused(full):
    with ThreadPoolExecutor(8) as threads:
        assert len([*threads.map(take, ["club"] * 500)]) == 500


def test_a_request_behind_one_that_runs_long_is_costly(full, monkeypatch):
    with turn("ann", "route", is_large=False):
        later = time.process_time() + turns.GRACE_SECONDS
        monkeypatch.setattr(time, "process_time", lambda: later + 1)
        with pytest.raises(BusyError):
            take("ann")


def test_slow_requests_make_only_that_visitors_route_costly_for_a_while(full, monkeypatch):
    each_takes(monkeypatch, 2)
    take("ann")
    take("ann")
    with pytest.raises(BusyError):
        take("ann")
    take("ann", "another route")
    take("bo")
    later = time.monotonic() + 11
    monkeypatch.setattr(time, "monotonic", lambda: later)
    take("ann")


def test_processor_time_is_shared_by_the_pages_and_the_api(lane, browser, api, monkeypatch):
    each_takes(monkeypatch, 150)
    assert browser.get("/decks/archive/").status_code == 200
    assert api.get("/api/v1/decks/archive/").status_code == 200
    each_takes(monkeypatch, 0)
    page, reply = browser.get("/decks/archive/"), api.get("/api/v1/decks/archive/")
    assert error_in(reply) == (429, "throttled")
    for each in (page, reply):
        assert "300 seconds in 10 minutes" in each.text
        assert 5 < int(each["Retry-After"]) <= 600
    assert browser.get("/decks/").status_code == 200


@pytest.mark.parametrize(
    ("content", "is_refused"),
    [(b"1 Fern Hollow", False), (LONG_LIST.encode(), True), (b"PK\3\4\0", True)],
    ids=["short", "long", "binary"],
)
def test_only_a_large_or_binary_body_needs_a_place(full, client, db, content, is_refused):
    page = client.post("/decks/events/", {"uploads": BytesIO(content)})
    reply = client.post("/api/v1/validate/", content, "text/plain")
    assert [each.status_code == 429 for each in (page, reply)] == [is_refused] * 2
    assert ("reload this page to send your form again" in page.text) == is_refused


def test_the_limits_can_be_lifted(full, client, db, settings):
    settings.RATE_LIMITS = False
    assert client.post("/api/v1/validate/", LONG_LIST, "text/plain").status_code == 200


def test_a_whole_club_may_sign_in(full, client, db, monkeypatch):
    each_takes(monkeypatch, 2)
    assert {client.post("/accounts/login/").status_code for _ in range(4)} == {200}


def test_the_large_routes_exist():
    assert set(get_resolver().reverse_dict) >= LARGE_ROUTES
