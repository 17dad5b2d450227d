import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from django.test import Client

from ravebuilder.accounts import counters
from ravebuilder.accounts.models import User
from tests.api.test_errors import error_in
from tests.ravebuilder.accounts.conftest import configure  # noqa: F401
from tests.servers import Redis

URL = "/api/v1/formats/"


@pytest.fixture(autouse=True)
def few(settings):
    settings.ALLOWANCES = {"address": (2, 60), "account": (3, 60), "guests": (2, 3600)}


def statuses(client, requests):
    return [client.get(URL, **each).status_code for each in requests]


def test_a_limit_ends_when_retry_after_says(client, db, monkeypatch):
    assert statuses(client, [{}] * 2) == [200, 200]
    refusal = client.get(URL)
    assert error_in(refusal) == (429, "throttled")
    ends = time.time() + int(refusal["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: ends - 5)
    assert statuses(client, [{}]) == [429]
    monkeypatch.setattr(time, "time", lambda: ends)
    assert statuses(client, [{}] * 3) == [200, 200, 429]


def test_failed_tokens_count_against_the_address_and_spare_a_good_one(client, api, api_as, owner):
    wrong = [{"HTTP_AUTHORIZATION": each} for each in ("Bearer a", "Bearer", "Bearer c")]
    assert statuses(client, [*wrong, {}]) == [401, 401, 429, 429]
    assert statuses(api, [{}] * 2) + statuses(api_as(owner), [{}] * 2) == [200, 200, 200, 429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "last"),
    [
        (0, "192.0.2.{}", 429),
        (1, "192.0.2.{}, 198.51.100.1", 429),
        (1, "198.51.100.1:400{}", 429),
        (1, "[2001:db8::{}]:4000", 429),
        (1, "nonsense {}", 429),
        (2, "192.0.2.{}", 429),
        (1, "198.51.100.1, 192.0.2.{}", 200),
        (1, "::ffff:192.0.2.{}", 200),
        (2, "2001:db8:{}::1, 198.51.100.1", 200),
    ],
)
def test_only_our_own_proxies_are_believed(client, db, settings, proxies, forwarded, last):
    settings.PROXIES = proxies
    requests = [{"HTTP_X_FORWARDED_FOR": forwarded.format(n)} for n in (1, 2, 3)]
    assert statuses(client, requests) == [200, 200, last]


def test_the_limits_can_be_turned_off(client, db, settings):
    settings.RATE_LIMITS = False
    assert statuses(client, [{}] * 4) == [200] * 4


def test_one_address_starts_only_so_many_guests(db):
    first, second, third = (Client() for _ in range(3))
    replies = [each.post("/decks/mosh-pit/fork/") for each in (first, second, third, first)]
    assert [each.status_code for each in replies] == [302, 302, 429, 302]
    assert ("Sign up" in replies[2].text, int(replies[2]["Retry-After"]) > 3500) == (True, True)
    assert User.objects.filter(is_guest=True).count() == 2
    assert Client(REMOTE_ADDR="192.0.2.1").post("/decks/mosh-pit/fork/").status_code == 302


def count_in_threads(_):
    with ThreadPoolExecutor(4) as threads:
        return [*threads.map(lambda _: counters.count("shared", 60)[0], range(100))]


def assert_no_count_is_lost():
    with multiprocessing.get_context("fork").Pool(3) as processes:
        counts = [n for some in processes.map(count_in_threads, range(3)) for n in some]
    assert sorted(counts) == list(range(1, 301))


def test_simultaneous_processes_share_one_count(monkeypatch, tmp_path):
    opened = cache(lambda path, process: counters.FileCounts(tmp_path / "counts"))
    monkeypatch.setattr(counters, "_file", opened)
    assert_no_count_is_lost()


def test_counts_go_on_in_memory_while_their_file_cannot_be_used(tmp_path, caplog):
    (tmp_path / "counts").write_text("not a database")
    counts = counters.FileCounts(tmp_path / "counts")
    assert [counts.add("key", 2, 60)[0] for _ in range(3)] == [2, 4, 6]
    assert caplog.text.count("Rate limits count in memory") == 1
    (tmp_path / "counts").unlink()
    counts.retry_at = 0
    counts.add("key", 1, 60)
    assert counters.FileCounts(tmp_path / "counts").add("key", 1, 60)[0] == 2


def test_redis_shares_the_count_and_is_not_needed(client, db, configure, caplog, monkeypatch):  # noqa: F811
    with Redis() as server:
        configure(REDIS_URL=server.url)
        assert_no_count_is_lost()
        server.process.suspend()
        assert statuses(client, [{}] * 3) == [200, 200, 429]
        assert caplog.text.count("Redis does not answer") == 1
    monkeypatch.setattr("ravebuilder.runtime.cache._retry_at", 0.0)
    assert statuses(client, [{}]) == [429]
