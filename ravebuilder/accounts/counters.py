"""Counts that every process shares, and that simultaneous requests cannot lose.

Django's database cache would lose some, and would cost each request a write to the main database.
So they are in Redis or else, and while it does not answer, in a file beside the database.
"""

import logging
import os
import sqlite3
import time
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from ravebuilder.runtime.cache import SECONDS_BETWEEN_TRIES

logger = logging.getLogger(__name__)

_SET_UP = """
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=OFF;
    CREATE TABLE IF NOT EXISTS counts (key TEXT PRIMARY KEY, n INTEGER, ends REAL) WITHOUT ROWID;
"""
_ADD = """
    INSERT INTO counts VALUES (:key, :n, :now + :seconds) ON CONFLICT DO UPDATE SET
        n = iif(ends > :now, n + :n, :n), ends = iif(ends > :now, ends, :now + :seconds)
    RETURNING n, ends - :now
"""


class FileCounts:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = Lock()
        self.database: sqlite3.Connection | None = None

    def add(self, key: str, n: int, seconds: int) -> tuple[int, float]:
        with self.lock:
            if self.database is None:
                opened = sqlite3.connect(
                    self.path, timeout=2, isolation_level=None, check_same_thread=False
                )
                opened.executescript(_SET_UP)
                self.database = opened
            values = {"key": key, "n": n, "now": time.time(), "seconds": seconds}
            [(total, left)] = self.database.execute(_ADD, values)
            if total == n:
                self.database.execute("DELETE FROM counts WHERE ends <= :now", values)
        return total, left


class RedisCounts:
    def __init__(self, url: str) -> None:
        timeouts = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
        self.redis = Redis.from_url(url, retry=Retry(NoBackoff(), 0), **timeouts)
        self.retry_at = 0.0

    def add(self, key: str, n: int, seconds: int) -> tuple[int, float]:
        key = f"ravebuilder:count:{key}"
        steps = self.redis.pipeline()
        steps.set(key, 0, ex=seconds, nx=True)
        steps.incrby(key, n)
        steps.pttl(key)
        _, total, milliseconds = steps.execute()
        return total, milliseconds / 1000


# Neither kind of connection may cross a fork.
_file = cache(lambda path, process: FileCounts(path))
_redis = cache(lambda url, process: RedisCounts(url))


def count(key: str, seconds: int, n: int = 1) -> tuple[int, float]:
    """The count so far and the seconds left, in a period that starts with its first count."""
    if settings.REDIS_URL:
        location: Any = settings.CACHES["default"]["LOCATION"]
        shared = _redis(location[0], os.getpid())
        if time.monotonic() >= shared.retry_at:
            try:
                return shared.add(key, n, seconds)
            except RedisError as error:
                logger.warning("Redis does not answer, so this machine counts alone: %s", error)
                shared.retry_at = time.monotonic() + SECONDS_BETWEEN_TRIES
    try:
        return _file(settings.COUNTS_FILE, os.getpid()).add(key, n, seconds)
    except sqlite3.Error as error:
        logger.warning("%s cannot be used, so nothing is limited: %s", settings.COUNTS_FILE, error)
        return 0, 0
