"""Requests that change or delete the same thing at once.

A write is worked out with no lock held, since on SQLite any transaction stops every other writer.
Its transaction then checks that nothing has changed, and only writes.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError

from ravebuilder.engine.refusal import RefusalError

P = ParamSpec("P")
R = TypeVar("R")

ATTEMPTS = 20  # one writer wins each round, so this many can write at once
GONE = "It was deleted in the meantime."
_FOREIGN_KEY_VIOLATION, _DEADLOCK = "23503", "40P01"  # PostgreSQL's codes


class ConflictError(RefusalError):
    """What a write was worked out from has changed. The pages and the API answer 409."""

    def __init__(self, what: str = "Something that this needs was changed or deleted") -> None:
        message = f"{what} in the meantime, so nothing was saved. Try again."
        super().__init__(message, "stale_revision")


def is_gone(error: Exception) -> bool:
    """Whether a row that the request had found is no longer there."""
    return isinstance(error, ObjectDoesNotExist) or (
        isinstance(error, DatabaseError) and "did not affect any rows" in str(error)
    )


def conflict_in(error: Exception) -> ConflictError | None:
    """Ours, or the database's: a row would be left pointing at one that was just deleted."""
    if isinstance(error, ConflictError):
        return error
    if isinstance(error, DatabaseError) and (
        getattr(error.__cause__, "sqlstate", "") in (_FOREIGN_KEY_VIOLATION, _DEADLOCK)
        or "foreign key" in str(error).lower()  # SQLite
    ):
        return ConflictError()
    return None


def retried(write: Callable[P, R]) -> Callable[P, R]:
    """After a conflict, run it again. It must load afresh whatever it works from."""

    @wraps(write)
    def attempts(*args: P.args, **kwargs: P.kwargs) -> R:
        for _ in range(ATTEMPTS - 1):
            try:
                return write(*args, **kwargs)
            except (ConflictError, DatabaseError) as error:
                if not conflict_in(error):
                    raise
        return write(*args, **kwargs)

    return attempts
