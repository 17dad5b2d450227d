"""One card's text can take a hundred times the memory of another's, so entries are no measure."""

from collections.abc import Callable
from functools import _lru_cache_wrapper, cache, wraps
from typing import Any, TypeVar

T = TypeVar("T")


def cache_by_size(
    megabytes: float, size_of: Callable[..., int]
) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """`size_of` estimates an entry's bytes from the arguments.

    A full cache is emptied, so that a hit costs no more than it does in `functools.cache`.
    """

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        held = 0

        @cache
        @wraps(function)
        def cached(*arguments: Any) -> T:
            nonlocal held
            size = size_of(*arguments)
            held += size
            if held > megabytes * 1_000_000:
                cached.cache_clear()
                held = size
            return function(*arguments)

        return cached

    return decorate


def text_size(text: str) -> int:
    """Of a text, and of its words or forms."""
    return 300 + 20 * len(text)


def reading_size(text: str) -> int:
    """Measured on a card of forty short abilities, which takes the most for its length."""
    return 2000 + 180 * len(text)
