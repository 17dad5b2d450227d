"""The caches. The site keeps running while Redis is down, and so must its rate limits."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.cache import caches
from django.core.cache.backends.db import DatabaseCache
from django.core.cache.backends.redis import RedisCache
from django.db import transaction
from redis import RedisError

SECONDS_BETWEEN_TRIES = 5
T = TypeVar("T")

logger = logging.getLogger(__name__)
_retry_at = 0.0  # for the whole process, or a frozen Redis would cost each call its timeout


class TableCache(DatabaseCache):
    @transaction.atomic
    def add(self, *args: Any, **kwargs: Any) -> bool:
        """Django would hide a failed commit, and a full disk would pass for too many sign-ins."""
        return super().add(*args, **kwargs)


def redis_or_fallback(use_redis: Callable[[], T], fallback: Callable[[], T]) -> T:
    global _retry_at
    if time.monotonic() >= _retry_at:
        try:
            return use_redis()
        except RedisError as error:
            logger.warning("Redis does not answer, so rate limits count without it: %s", error)
            _retry_at = time.monotonic() + SECONDS_BETWEEN_TRIES
    return fallback()


def _or_database(name: str) -> Callable[..., Any]:
    def operation(cache: RedisCache, *args: Any, **kwargs: Any) -> Any:
        return redis_or_fallback(
            lambda: getattr(RedisCache, name)(cache, *args, **kwargs),
            lambda: getattr(caches["database"], name)(*args, **kwargs),
        )

    return operation


class RedisOrDatabaseCache(RedisCache):
    """The two are not kept in step, so it suits counts that expire and nothing that goes stale."""

    add = _or_database("add")
    get = _or_database("get")
    set = _or_database("set")
    touch = _or_database("touch")
    delete = _or_database("delete")
    has_key = _or_database("has_key")
    incr = _or_database("incr")
    get_many = _or_database("get_many")
    set_many = _or_database("set_many")
    delete_many = _or_database("delete_many")
