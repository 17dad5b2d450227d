"""House rules: the readings of a game's rules that a table may change."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

Value = bool | int | str
# Only the rules that differ from their defaults, by name.
Changes = Mapping[str, Value]


def spelled(value: object) -> str:
    """The value as it is written in JSON and on the command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    ruling: str
    meanings: Mapping[Value, str]  # the default first

    @property
    def default(self) -> Value:
        return next(iter(self.meanings))

    @property
    def allowed(self) -> str:
        return listed(map(spelled, self.meanings), "or")

    @property
    def alternatives(self) -> str:
        return listed(list(self.meanings.values())[1:], "or")

    def read(self, word: str) -> Value | None:
        return next((value for value in self.meanings if spelled(value) == word), None)

    def of(self, changes: Changes) -> Value:
        return changes.get(self.name, self.default)

    def reading(self, changes: Changes) -> int:
        """The index of the value that is in force. The default is 0."""
        return list(self.meanings).index(self.of(changes))

    def meaning(self, value: Value) -> str:
        return self.meanings[value]

    def to_json(self) -> dict[str, Any]:
        return {"values": list(self.meanings), "meanings": list(self.meanings.values())}


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    ruling: str
    default: int
    least: int
    most: int
    hint: str

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least} to {self.most:,}"

    @property
    def alternatives(self) -> str:
        return self.allowed

    def read(self, word: str) -> Value | None:
        is_allowed = re.fullmatch("[0-9]{1,9}", word) and self.least <= int(word) <= self.most
        return int(word) if is_allowed else None

    def of(self, changes: Changes) -> int:
        return int(changes.get(self.name, self.default))

    def meaning(self, value: Value) -> str:
        return f"{value:,}"

    def to_json(self) -> dict[str, Any]:
        return {"min": self.least, "max": self.most, "meaning": self.hint}


HouseRule = Choice | Number


def read_changes(offered: Sequence[HouseRule], given: Mapping[str, object], where: str) -> Changes:
    """The rules that differ from their defaults. A value may have its JSON type, or be text."""
    if not given:
        return {}
    names = [rule.name for rule in offered]
    for name in given:
        if name not in names:
            choices = f"Choose {listed(names, 'or', len(names))}." if names else "It has none."
            message = f"{where} has no house rule {quoted(name)}. {choices}"
            raise RefusalError(message, "unknown_rule", "house_rules")
    changes = {}
    for rule in offered:
        word = spelled(given.get(rule.name, rule.default))
        value = rule.read(word.strip().lower())
        if value is None:
            message = f"{rule.name} ({rule.label}) cannot be {quoted(word)}. Choose {rule.allowed}."
            raise RefusalError(message, "unknown_rule_value", "house_rules")
        if value != rule.default:
            changes[rule.name] = value
    return changes


def read_rule_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """Rules written as NAME=VALUE, on a command line or in a query string."""
    given: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            message = f"{quoted(pair)} is not a house rule written as NAME=VALUE."
            raise RefusalError(message, "unknown_rule", "house_rules")
        if given.setdefault(name, value) != value:
            raise RefusalError(f"{quoted(name)} is given two values.", field="house_rules")
    return given


def describe(offered: Sequence[HouseRule], changes: Changes) -> list[str]:
    return [f"{r.label}: {r.meaning(changes[r.name])}" for r in offered if r.name in changes]
