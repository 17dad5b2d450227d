"""Each game's rules in our own words, and our rulings, from its `rulebook.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from ravebuilder.engine.formats import FORMATS, GAMES
from ravebuilder.engine.interface import Game
from ravebuilder.engine.legality.house_rules import HouseRule

WHOSE = "These rulings are RaveBuilder's own readings, not the publishers'."
SUMMARY = "This is a printed rule, in RaveBuilder's own words."


@dataclass(frozen=True, eq=False)
class Rule:
    """A printed rule in our words, or a ruling, whose heading is a question."""

    game: Game
    section: str
    id: str
    heading: str
    text: str
    is_ruling: bool = False
    is_doubtful: bool = False  # and likely to move results
    house_rules: tuple[HouseRule, ...] = ()


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[Rule, ...]
    rulings: tuple[Rule, ...]


@cache
def rulebook(slug: str) -> tuple[Section, ...]:
    game = GAMES[slug]
    book: dict[str, Any] = tomllib.loads(game.rulebook.read_text(encoding="utf-8"))
    formats = [each for each in FORMATS.values() if each.game.slug == slug]
    house_rules = {rule.name: rule for each in formats for rule in each.house_rules}.values()

    def printed(section: str, heading: str, text: str) -> Rule:
        return Rule(game, section, heading.lower().replace(" ", "-"), heading, text)

    def ruling(section: str, ruling_id: str, question: str, answer: str) -> Rule:
        changed_by = tuple(rule for rule in house_rules if rule.ruling == ruling_id)
        is_doubtful = ruling_id in book["doubtful"]
        return Rule(game, section, ruling_id, question, answer, True, is_doubtful, changed_by)

    return tuple(
        Section(
            each["title"],
            tuple(printed(each["title"], *rule) for rule in each["rules"]),
            tuple(ruling(each["title"], *rule) for rule in each["rulings"]),
        )
        for each in book["sections"]
    )


def all_rules() -> list[Rule]:
    return [
        rule for slug in GAMES for each in rulebook(slug) for rule in (*each.rules, *each.rulings)
    ]
