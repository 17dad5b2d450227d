"""Looks through a meaning, or changes parts of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import is_
from typing import Any, TypeVar

T = TypeVar("T")


def parts(meaning: object, apart_from: type | None = None) -> Iterator[object]:
    """It and all that it holds, outermost first, without what is inside one class of part."""
    pending = [meaning]
    while pending:
        part = pending.pop()
        if isinstance(part, tuple):
            pending += part[::-1]
        elif part is not None:
            yield part
            if hasattr(part, "__dataclass_fields__") and type(part) is not apart_from:
                pending += reversed(vars(part).values())


def holds(meaning: object, kind: Any) -> bool:
    return any(isinstance(part, kind) for part in parts(meaning))


def rewritten(meaning: T, change: Callable[[Any], Any]) -> T:
    """With `change` applied to each part, innermost first."""
    if isinstance(meaning, tuple):
        changed: Any = tuple(rewritten(part, change) for part in meaning)
        changed = meaning if all(map(is_, changed, meaning)) else changed
    elif hasattr(meaning, "__dataclass_fields__") and not isinstance(meaning, type):
        old: Any = meaning
        fields = {name: rewritten(part, change) for name, part in vars(old).items()}
        is_same = all(map(is_, fields.values(), vars(old).values()))
        changed = change(old if is_same else replace(old, **fields))
    else:
        changed = change(meaning)
    result: T = changed
    return result


def swapped(meaning: T, old: object, new: object) -> T:
    return rewritten(meaning, lambda part: new if part == old else part)
