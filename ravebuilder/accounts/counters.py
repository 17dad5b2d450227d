"""Counts that every process shares, and that simultaneous requests cannot lose.

Django's database cache would lose some, and would cost each request a write to the main database.
So they are in Redis. Without Redis, or while it is down, they are in a file beside the database.
"""

import logging
import os
import sqlite3
import time
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

from django.conf import settings
from filelock import FileLock
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from ravebuilder.runtime.cache import redis_or_fallback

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
                # Of two processes that turn WAL on together, one would fail without waiting.
                with FileLock(f"{self.path}.lock"):
                    opened.executescript(_SET_UP)
                self.database = opened
            values = {"key": key, "n": n, "now": time.time(), "seconds": seconds}
            [(total, left)] = self.database.execute(_ADD, values)
            if total == n:
                self.database.execute("DELETE FROM counts WHERE ends <= :now", values)
        return total, left


# An SQLite connection must not cross a fork.
_file = cache(lambda path, process: FileCounts(path))


@cache
def _redis(url: str) -> Redis:
    timeouts = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), **timeouts)


def count(key: str, seconds: int, n: int = 1) -> tuple[int, float]:
    """The count so far and the seconds left, in a period that starts with its first count."""
    in_file = partial(_count_in_file, key, seconds, n)
    if not settings.REDIS_URL:
        return in_file()
    return redis_or_fallback(partial(_count_in_redis, key, seconds, n), in_file)


def _count_in_redis(key: str, seconds: int, n: int) -> tuple[int, float]:
    location: Any = settings.CACHES["default"]["LOCATION"]
    key = f"ravebuilder:count:{key}"
    # Held, since two threads may each make a client, and a dropped one closes its sockets.
    client = _redis(location[0])
    pipeline = client.pipeline()
    pipeline.set(key, 0, ex=seconds, nx=True)
    pipeline.incrby(key, n)
    pipeline.pttl(key)
    _, total, milliseconds = pipeline.execute()
    return total, milliseconds / 1000


def _count_in_file(key: str, seconds: int, n: int) -> tuple[int, float]:
    try:
        return _file(settings.COUNTS_FILE, os.getpid()).add(key, n, seconds)
    except (sqlite3.Error, OSError) as error:
        logger.warning("%s cannot be used, so nothing is limited: %s", settings.COUNTS_FILE, error)
        return 0, 0
