"""Each game's rules in our own words, and our rulings, from its `rulebook.toml`."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.interface import Game
from ravebuilder.engine.legality.house_rules import HouseRule
from ravebuilder.engine.names import fold
from ravebuilder.engine.refusal import checked_search

WHOSE = "These rulings are RaveBuilder's own readings, not the publishers'."


@dataclass(frozen=True)
class Ruling:
    id: str
    question: str
    answer: str
    is_doubtful: bool  # and likely to move results
    house_rules: tuple[HouseRule, ...]

    @property
    def words(self) -> str:
        rules = (f"{rule.name} {rule.label} house rule" for rule in self.house_rules)
        return " ".join((self.id, self.question, self.answer, *rules))


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[str, ...]
    rulings: tuple[Ruling, ...]


@cache
def _sections(slug: str) -> tuple[Section, ...]:
    formats = [each for each in FORMATS.values() if each.game.slug == slug]
    book: dict[str, Any] = tomllib.loads(formats[0].game.rulebook.read_text(encoding="utf-8"))
    house_rules = {rule.name: rule for each in formats for rule in each.house_rules}.values()

    def ruling(ruling_id: str, question: str, answer: str) -> Ruling:
        changed_by = tuple(rule for rule in house_rules if rule.ruling == ruling_id)
        return Ruling(ruling_id, question, answer, ruling_id in book["doubtful"], changed_by)

    return tuple(
        Section(each["title"], tuple(each["rules"]), tuple(ruling(*r) for r in each["rulings"]))
        for each in book["sections"]
    )


def rulebook(game: Game, search: str = "") -> list[Section]:
    """The paragraphs and rulings that hold every word of the search, in their sections."""
    words = fold(checked_search(search)).split()

    def holds(text: str) -> bool:
        return all(word in fold(text) for word in words)

    found = (
        replace(
            section,
            rules=tuple(filter(holds, section.rules)),
            rulings=tuple(ruling for ruling in section.rulings if holds(ruling.words)),
        )
        for section in _sections(game.slug)
    )
    return [section for section in found if section.rules or section.rulings]
