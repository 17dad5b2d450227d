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
from django.utils.functional import cached_property
from filelock import FileLock
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from ravebuilder.runtime.cache import redis_or_fallback

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TRIES = 60
_SET_UP = """
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=OFF;
    CREATE TABLE IF NOT EXISTS counts (key TEXT PRIMARY KEY, n INTEGER, ends REAL) WITHOUT ROWID;
"""


class FileCounts:
    """While the file cannot be used, as on a full disk, this process counts in its memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = Lock()
        self.memory = _open(":memory:")
        self.retry_at = 0.0

    @cached_property
    def file(self) -> sqlite3.Connection:
        # Of two processes that turn WAL on together, one would fail without waiting.
        with FileLock(f"{self.path}.lock"):
            return _open(self.path)

    def add(self, key: str, n: int, seconds: int) -> tuple[int, float]:
        with self.lock:
            if time.monotonic() >= self.retry_at:
                try:
                    return _add(self.file, key, n, seconds)
                except (sqlite3.Error, OSError) as error:
                    logger.warning("Rate limits count in memory, not in %s: %s", self.path, error)
                    self.retry_at = time.monotonic() + SECONDS_BETWEEN_TRIES
            return _add(self.memory, key, n, seconds)


def _open(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    database.executescript(_SET_UP)
    return database


def _add(database: sqlite3.Connection, key: str, n: int, seconds: int) -> tuple[int, float]:
    """Not one statement, since Django accepts SQLite 3.31 and RETURNING came in 3.35."""
    now = time.time()
    with database:
        database.execute("BEGIN IMMEDIATE")
        current = "SELECT n, ends FROM counts WHERE key = ? AND ends > ?"
        before, ends = database.execute(current, (key, now)).fetchone() or (0, now + seconds)
        if not before:
            database.execute("DELETE FROM counts WHERE ends <= ?", (now,))
        database.execute("REPLACE INTO counts VALUES (?, ?, ?)", (key, before + n, ends))
    return before + n, ends - now


# An SQLite connection must not cross a fork.
_file = cache(lambda path, process: FileCounts(path))


@cache
def _redis(url: str, **options: Any) -> Redis:
    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), **options)


def count(key: str, seconds: int, n: int = 1) -> tuple[int, float]:
    """The count so far and the seconds left, in a period that starts with its first count."""
    in_file = partial(_file(settings.COUNTS_FILE, os.getpid()).add, key, n, seconds)
    if not settings.REDIS:
        return in_file()
    return redis_or_fallback(partial(_count_in_redis, key, seconds, n), in_file)


def _count_in_redis(key: str, seconds: int, n: int) -> tuple[int, float]:
    server: Any = settings.CACHES["default"]
    key = f"ravebuilder:count:{key}"
    # Held, since two threads may each make a client, and a dropped one closes its sockets.
    client = _redis(*server["LOCATION"], **server["OPTIONS"])
    pipeline = client.pipeline()
    pipeline.set(key, 0, ex=seconds, nx=True)
    pipeline.incrby(key, n)
    pipeline.pttl(key)
    _, total, milliseconds = pipeline.execute()
    return total, milliseconds / 1000
