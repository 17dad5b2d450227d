"""A game's language: the `.lark` files of one folder, its lexicon, and its builders.

The files are in Lark's notation. A string is one or more words of the lexicon, and gives no value.
An alternative with `-> name` gives the one value that its builder makes, and one without passes on
the values of its parts. A terminal named after an enum of words, such as KEYWORD, gives a member.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from lark import Lark, Tree

from ravebuilder.engine.text.builders import builder, defined_in
from ravebuilder.engine.text.lexicon import Lexicon, Tokens
from ravebuilder.engine.text.parser import (
    Choice,
    Label,
    Maybe,
    Pattern,
    Repeat,
    Rule,
    Series,
    meanings,
)
from ravebuilder.engine.text.reports import UnreadError

MOST_WORDS = 100  # in a sentence, marks included


@cache
def _notation() -> Lark:
    return Lark.open_from_package("lark", "lark.lark", ("grammars",), parser="lalr")


class Grammar:
    """Nothing is loaded until the first sentence is read."""

    def __init__(self, folder: Path, modules: Sequence[ModuleType]) -> None:
        """`modules` hold the meanings and the builders. A later one's names win."""
        self._folder = folder
        self._named = {name: value for module in modules for name, value in defined_in(module)}

    @cached_property
    def trees(self) -> list[Tree[Any]]:
        files = sorted(self._folder.glob("*.lark"))
        return [_notation().parse(path.read_text(encoding="utf-8")) for path in files]

    @cached_property
    def lexicon(self) -> Lexicon:
        literals = [_string(each) for tree in self.trees for each in tree.find_data("literal")]
        used = {str(each.children[0]) for tree in self.trees for each in tree.find_data("name")}
        terminals = {
            name.upper(): value
            for name, value in self._named.items()
            if name.upper() in used and isinstance(value, type) and issubclass(value, StrEnum)
        }
        return Lexicon(self._folder / "lexicon.toml", literals, terminals)

    @cached_property
    def _rules(self) -> dict[str, Rule]:
        rules: dict[str, Rule] = defaultdict(Rule)
        for definition in (each for tree in self.trees for each in tree.find_data("rule")):
            name, *_, body = definition.children
            assert not hasattr(rules[str(name)], "body"), f"The grammar has two rules {name}."
            rules[str(name)].body = self._pattern(body, rules)
        missing = [name for name, rule in rules.items() if not hasattr(rule, "body")]
        assert not missing, f"The grammar has no rule {missing[0]}."
        return dict(rules)

    def _pattern(self, tree: Any, rules: dict[str, Rule]) -> Pattern:
        head, *rest = tree.children or [None]
        if tree.data == "literal":
            labels: list[Pattern] = [Label(each) for each in self.lexicon.labels_of(_string(tree))]
            return labels[0] if len(labels) == 1 else Series(labels)
        if tree.data == "name":
            return Label(str(head)) if head.isupper() else rules[str(head)]
        if tree.data in ("expansion", "expansions"):
            parts = [self._pattern(child, rules) for child in tree.children]
            if len(parts) == 1:
                return parts[0]
            return Series(parts) if tree.data == "expansion" else Choice(parts)
        part = self._pattern(head, rules)
        if rest[0] is None:
            return part
        if tree.data == "alias":
            return Series([part], builder(self._named[rest[0]]))
        repeats = {"?": Maybe(part), "*": Repeat(part)}
        return Series([part, Repeat(part)]) if rest[0] == "+" else repeats[rest[0]]

    def meaning(self, rule: str, tokens: Tokens, words_for: Callable[[Any], str]) -> Any:
        """The sentence's only meaning. Where it has several, `words_for` shows two of them."""
        if len(tokens.words) > MOST_WORDS:
            raise UnreadError("This sentence is too long. Write it as several.")
        try:
            first, *others = meanings(self._rules[rule], tokens)
        except UnreadError as error:
            raise UnreadError(error.hint or self.lexicon.hint(tokens.words), error.stop) from None
        if others:
            raise UnreadError(f"This could mean “{words_for(first)}” or “{words_for(others[0])}”")
        return first


def _string(literal: Tree[Any]) -> str:
    return str(json.loads(str(literal.children[0])))
