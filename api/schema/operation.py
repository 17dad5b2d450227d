from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from api.schema.shapes import Shape


@dataclass(frozen=True)
class Operation:
    """One method of one route. Its errors, path parameters and need of a token are worked out."""

    id: str
    summary: str
    reply: Any = None  # the JSON's shape
    status: int = 200
    gives: tuple[str, ...] = ()  # the media types of a file
    query: Shape | None = None
    body: Any = None  # the JSON's shape
    example: Any = None  # of the body
    takes: Mapping[str, Any] = field(default_factory=dict)  # media types of a file, and examples
    headers: Mapping[str, str] = field(default_factory=dict)
    note: str = ""
    is_personal: bool = False  # even reading it needs a token
