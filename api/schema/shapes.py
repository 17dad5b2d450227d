"""A short way to write a JSON shape.

`str` is text, `[str]` a list of it, `("a", "b")` a choice, `{str: int}` an object with any keys,
and `{"name": str}` one with those keys.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rest_framework.serializers import Serializer


@dataclass(frozen=True)
class Shape:
    """A named object. `fields` adds to its serializer's, or says more exactly what they hold."""

    name: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    serializer: type[Serializer[Any]] | None = None
    example: Any = None
    is_partial: bool = False  # a change, in which what is left out stays as it was


@dataclass(frozen=True)
class OrNull:
    shape: Any


@dataclass(frozen=True)
class Sometimes:
    """A key that may be left out."""

    shape: Any


@dataclass(frozen=True)
class Noted:
    shape: Any
    note: str


@dataclass(frozen=True)
class Raw:
    schema: Mapping[str, Any]


class AnyOf:
    def __init__(self, *shapes: Any) -> None:
        self.shapes = shapes


BINARY = Raw({"type": "string", "format": "binary"})
URL = Raw({"type": "string", "format": "uri"})
TIME = Raw({"type": "string", "format": "date-time"})
SEED = Raw({"type": "integer", "format": "int64"})


def page_of(item: Shape) -> Shape:
    links = {"next": OrNull(URL), "previous": OrNull(URL)}
    return Shape(f"{item.name}Page", {"count": int, **links, "results": [item]})


def sometimes(**fields: Any) -> dict[str, Sometimes]:
    return {name: Sometimes(shape) for name, shape in fields.items()}
