"""Finds every meaning that a grammar gives a sentence.

English needs more than one word of lookahead, which rules out Lark's LALR parser, and its Earley
parser is too slow for a sheet of cards. This one works from the top down, remembers each rule's
matches at each word, and builds meanings as it goes, so that two parses with one meaning count as
one. A rule must not begin with itself.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from ravebuilder.engine.text.builders import Builder
from ravebuilder.engine.text.lexicon import Matches, Tokens
from ravebuilder.engine.text.reports import UnreadError
from ravebuilder.giving_way import give_way

# Of one phrase, at one place. More would be slow, and ambiguous anyway.
MOST_MATCHES = 200


class Run:
    """One sentence being parsed."""

    def __init__(self, tokens: Tokens) -> None:
        self.at = tokens.at
        self.memo: dict[tuple[Rule, int], Matches] = {}
        self.furthest = 0  # the first word that nothing has matched
        self.refusal = (0, "")  # the end of the last phrase that a builder refused, and its hint


class Pattern(ABC):
    @abstractmethod
    def match(self, run: Run, start: int) -> Matches: ...

    @property
    @abstractmethod
    def first(self) -> frozenset[str]:
        """The labels that it can begin with, and "" if it can match no word."""


class Label(Pattern):
    def __init__(self, label: str) -> None:
        self._label = label

    def match(self, run: Run, start: int) -> Matches:
        matches = run.at[start].get(self._label, [])
        for end, _ in matches:
            run.furthest = max(run.furthest, end)
        return matches

    @property
    def first(self) -> frozenset[str]:
        return frozenset(("" if self._label.startswith("FORM_") else self._label,))


class Series(Pattern):
    def __init__(self, parts: list[Pattern], build: Builder | None = None) -> None:
        self._parts = parts
        self._build = build

    def match(self, run: Run, start: int) -> Matches:
        matches: Matches = [(start, ())]
        for part in self._parts:
            if len(matches) == 1 and not matches[0][1]:  # the usual case, which needs no new list
                matches = part.match(run, matches[0][0])
            else:
                matches = [(end, a + b) for at, a in matches for end, b in part.match(run, at)]
            if not matches:
                return matches
            _limit(matches)
        if self._build is None:
            return matches
        built: Matches = []
        for end, values in matches:
            try:
                built.append((end, (self._build(values),)))
            except UnreadError as error:
                if error.hint and end > run.refusal[0]:
                    run.refusal = end, error.hint
        return built

    @cached_property
    def first(self) -> frozenset[str]:
        labels: set[str] = set()
        for part in self._parts:
            labels |= part.first
            if "" not in part.first:
                return frozenset(labels - {""})
        return frozenset(labels | {""})


class Choice(Pattern):
    def __init__(self, options: list[Pattern]) -> None:
        self._options = options

    @cached_property
    def _by_label(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {"": []}
        for place, option in enumerate(self._options):
            for label in option.first:
                places.setdefault(label, []).append(place)
        return places

    def match(self, run: Run, start: int) -> Matches:
        by_label = self._by_label
        places = by_label[""]
        for label in run.at[start]:
            if label in by_label:
                places = sorted({*places, *by_label[label]}) if places else by_label[label]
        matches: Matches = []
        for place in places:
            matches += self._options[place].match(run, start)
        return matches

    @cached_property
    def first(self) -> frozenset[str]:
        return frozenset().union(*(option.first for option in self._options))


class Maybe(Pattern):
    def __init__(self, part: Pattern) -> None:
        self._part = part

    def match(self, run: Run, start: int) -> Matches:
        return [(start, ()), *self._part.match(run, start)]

    @cached_property
    def first(self) -> frozenset[str]:
        return self._part.first | {""}


class Repeat(Pattern):
    """Any number of times, or none."""

    def __init__(self, part: Pattern) -> None:
        self._part = part

    def match(self, run: Run, start: int) -> Matches:
        matches: Matches = [(start, ())]
        for at, values in matches:  # which grows meanwhile
            matches += [(end, values + more) for end, more in self._part.match(run, at) if end > at]
            _limit(matches)
        return matches

    @cached_property
    def first(self) -> frozenset[str]:
        return self._part.first | {""}


class Rule(Pattern):
    body: Pattern

    def match(self, run: Run, start: int) -> Matches:
        matches = run.memo.get((self, start))
        if matches is None:
            matches = self.body.match(run, start)
            if len(matches) > 1 and len({end for end, _ in matches}) < len(matches):
                matches = list(dict.fromkeys(matches))
            run.memo[self, start] = matches
        return matches

    @cached_property
    def first(self) -> frozenset[str]:
        return self.body.first


def _limit(matches: Matches) -> None:
    if len(matches) > MOST_MATCHES:
        raise UnreadError("This sentence has too many parts. Write it as several.")


def meanings(rule: Rule, tokens: Tokens) -> list[Any]:
    """One or more. With none, the error has a builder's hint or the word where reading stopped."""
    give_way()
    run, words = Run(tokens), tokens.words
    found = [values[0] for end, values in rule.match(run, 0) if end == len(words)]
    if found:
        return found
    if run.refusal[1] and run.refusal[0] >= run.furthest:
        raise UnreadError(run.refusal[1])
    end = words[-1].span[1] if words else 0
    raise UnreadError("", words[run.furthest].span if run.furthest < len(words) else (end, end))
