"""Parses a search: terms side by side, `-`, `or` and parentheses."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Q

from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError, checked_search

DEEPEST = 12

# One character for one, so that positions still point into what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("−‐‑–—", "-") | {"\x00": " "}
)
_TOKEN = re.compile(
    r"""(?P<mark>[()]|-(?=[^\s\d]))
    | (?P<key>[^\W\d_]+|(?=!))? (?(key) (?P<operator>\s*(?:[<>!]=|=[<>]|[<>=≤≥≠])\s*|:\ ?|!))
      (?:"(?P<phrase>[^"]*)(?P<closed>")? | (?P<word>[^\s()"]*))""",
    re.VERBOSE,
)
_OPERATORS = {"≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=", "≠": "!="}


class QueryError(RefusalError):
    """`start` and `end` are the part of the search that is at fault."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(f"At character {start + 1}: {message}", "bad_query", "q")
        self.start, self.end = start, end


@dataclass(frozen=True)
class Term:
    """`key` and `operator` are blank for a word or phrase on its own."""

    key: str
    operator: str
    value: str
    is_quoted: bool
    start: int
    end: int

    def error(self, message: str) -> QueryError:
        return QueryError(message, self.start, self.end)

    def is_word(self, *words: str) -> bool:
        return not (self.operator or self.is_quoted) and self.value.lower() in words


def _terms(search: str) -> list[Term]:
    """Marks come out as words, which no real word can equal."""
    terms = []
    for match in _TOKEN.finditer(search.translate(_AS_TYPED)):
        if not match[0]:
            continue
        operator, is_quoted = (match["operator"] or "").strip(), match["phrase"] is not None
        value = match["mark"] or match["phrase"] or match["word"] or ""
        key = (match["key"] or "").lower()
        term = Term(key, _OPERATORS.get(operator, operator), value, is_quoted, *match.span())
        if is_quoted and not match["closed"]:
            raise term.error("this quote is never closed.")
        if not key and not operator and value == "-" and not match["mark"]:
            continue  # a dash between words, as in a pasted name
        if operator == "!" and (key or not value):  # an exclamation, as in "Encore!"
            term = Term("", "", match[0], False, *match.span())
        terms.append(term)
    return terms


class _Parser:
    def __init__(self, search: str, meaning: Callable[[Term, bool], Q]) -> None:
        self.terms = _terms(search)[::-1]
        self.meaning = meaning

    def _next_is(self, *words: str) -> bool:
        return bool(self.terms) and self.terms[-1].is_word(*words)

    def any_of(self, depth: int, negated: bool) -> Q:
        found = self._all_of(depth, negated)
        while self._next_is("or"):
            joint = self.terms.pop()
            other = self._all_of(depth, negated)
            if not found or not other:
                raise joint.error("'or' needs something on each side. For the word, quote it.")
            found |= other
        return found

    def _all_of(self, depth: int, negated: bool) -> Q:
        found = Q()
        while self.terms and not self._next_is("or", ")"):
            if self._next_is("and") and found:
                self.terms.pop()
            else:
                found &= self._one(depth, negated)
        return found

    def _one(self, depth: int, negated: bool) -> Q:
        term = self.terms.pop()
        if not term.is_word("-", "("):
            return self.meaning(term, negated)
        if depth == DEEPEST:
            raise term.error(f"a search nests at most {DEEPEST} deep.")
        if term.is_word("-"):
            if not self.terms or self._next_is("or", ")"):
                raise term.error("'-' needs something after it to leave out.")
            return ~self._one(depth + 1, not negated)
        inside = self.any_of(depth + 1, negated)
        if not self.terms:
            raise term.error("this '(' is never closed.")
        self.terms.pop()
        if not inside:
            raise term.error("these parentheses are empty.")
        return inside


def parse(search: str, meaning: Callable[[Term, bool], Q]) -> Q:
    """`meaning` takes each term, and whether it is one that the search leaves out."""
    parser = _Parser(checked_search(search), meaning)
    found = parser.any_of(0, False)
    if parser.terms:
        stray = parser.terms[-1]
        raise stray.error(f"{quoted(stray.value)} closes nothing.")
    return found
