"""The cache where there is a Redis. The site outlives a Redis restart, and so must its limits."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

SECONDS_BETWEEN_TRIES = 5

logger = logging.getLogger(__name__)


def _or_database(name: str) -> Callable[..., Any]:
    def operation(cache: "RedisOrDatabaseCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= cache.retry_at:
            try:
                return getattr(RedisCache, name)(cache, *args, **kwargs)
            except RedisError as error:
                logger.warning("Redis does not answer, so the database is the cache: %s", error)
                type(cache).retry_at = time.monotonic() + SECONDS_BETWEEN_TRIES
        return getattr(caches["database"], name)(*args, **kwargs)

    return operation


class RedisOrDatabaseCache(RedisCache):
    """The two are not kept in step, so it suits counts that expire and nothing that goes stale."""

    retry_at = 0.0  # for the whole process, or a frozen Redis would cost each call its timeout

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
