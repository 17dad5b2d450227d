"""What a decklist's file says of itself, besides its cards."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from decks.lists.files import said_in
from decks.lists.limits import MOST_LINES
from decks.lists.lines import LONGEST_LINE
from ravebuilder.engine.names import tidy
from ravebuilder.engine.refusal import RefusalError


@dataclass(frozen=True)
class Details:
    """Each is None where nothing is said."""

    name: str | None = None
    description: str | None = None
    format: str | None = None
    sets: Sequence[str] | None = None
    players: int | None = None
    house_rules: Mapping[str, Any] | None = None
    banned: Sequence[str] | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value is not None}

    def for_format(self, slug: object) -> "Details":
        """If the caller asks for another format than the file's, its way to play is moot."""
        if not slug or self.format in (None, slug):
            return self
        return replace(self, format=None, players=None, house_rules=None)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not re.search("[\x00\ud800-\udfff]", value)


def _are_names(value: object) -> bool:
    if not isinstance(value, list) or len(value) > MOST_LINES:
        return False
    return all(_is_text(each) and len(each) <= LONGEST_LINE for each in value)


def _are_rules(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, str | int) for each in value.values())


_SHAPES: dict[str, tuple[Callable[[object], bool], str]] = {
    "name": (_is_text, "text"),
    "description": (_is_text, "text"),
    "format": (_is_text, "text"),
    "sets": (_are_names, "a list of ids"),
    "players": (lambda value: type(value) is int, "a whole number"),
    "house_rules": (_are_rules, "an object of names and values"),
    "banned": (_are_names, "a list of names"),
}


def details_in(data: bytes | str) -> Details:
    """Of the right types. Whether there is such a format, set or rule is for whoever uses them."""
    said = {k: v for k, v in said_in(data).items() if k in _SHAPES and v is not None}
    for key, value in said.items():
        fits, shape = _SHAPES[key]
        if not fits(value):
            raise RefusalError(f"In a decklist's file, `{key}` is {shape}.", "file")
    if "name" in said:
        said["name"] = tidy(said["name"]) or None
    return Details(**said)
