"""What reading any game's card text needs: sentences, plain words and a grammar."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.text.reports import UnreadError

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_WORDS = {word: str(n) for n, word in enumerate(_NUMBER_WORDS.split())} | {"an": "a"}
_NOT_PLURAL = {"this", "has", "is", "its", "as", "less", "miss"}

# Loose wording is looked for in sentences up to this long, which bounds its patterns' work.
LONGEST_LOOSE_SENTENCE = 400

Replacement = str | Callable[[re.Match[str]], str]


def _own_name(name: str, text: str) -> str:
    """A pattern for the name or the part before its comma, with or without a final stop.

    It leaves out what is not in the text, so that most cards share one compiled pattern.
    """
    forms = (each for n in (name, name.partition(",")[0]) for each in (n, n.rstrip(".!? ")))
    spellings = [each for each in forms if each.casefold() in text.casefold()]
    return rf"(?<!\w)(?:{'|'.join(re.escape(each) for each in (*spellings, '~') if each)})(?![\w'])"


def split_sentences(line: str, card_name: str) -> list[str]:
    """The sentences of one line of text. A full stop inside the card's name ends none."""
    line = tidy(line)
    ends = re.finditer(
        rf"{_own_name(card_name, line)}|\([^()]*\)|([.!?]+(?: |$))", line, re.IGNORECASE
    )
    cuts = [0, *(end.end() for end in ends if end[1]), len(line)]
    sentences = (line[start:stop].strip() for start, stop in pairwise(cuts))
    return [sentence for sentence in sentences if sentence.strip(".!? ")]


def readings(sentence: str, card_name: str) -> Iterator[str]:
    """The sentence with "this" for the card's name, then as written: a card may be named Rush."""
    text = fold(sentence).rstrip(".! ")
    own_name = re.compile(_own_name(fold(card_name), text))
    yield from dict.fromkeys((own_name.sub("this", text), text, own_name.sub("this", text, 1)))


def plain_words(text: str) -> str:
    """Digits for number words, and no final "s": the grammars know only "card" and "get"."""

    def plain(match: re.Match[str]) -> str:
        word = match[0]
        if word in _NOT_PLURAL or word.endswith(("'s", "ss")):
            return word
        return _WORDS.get(word) or word.removesuffix("s")

    return re.sub(r"[^\W\d][\w'-]*", plain, text)


class Synonyms:
    """Whole words, as patterns, and the plain words that replace them, in this order."""

    def __init__(self, plain_for: Mapping[str, Replacement]) -> None:
        self._plain_for = plain_for

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [
            (re.compile(rf"(?<![\w'])(?:{pattern})(?![\w'])"), plain)
            for pattern, plain in self._plain_for.items()
        ]

    @property
    def words(self) -> set[str]:
        return set(re.findall(r"(?<!\\)[a-z]{2,}", " ".join(self._plain_for)))

    def applied(self, text: str) -> str:
        for pattern, plain in self._patterns:
            if pattern.search(text):  # which is much quicker than a substitution of nothing
                text = pattern.sub(plain, text)
        return text


class Hints:
    """Patterns for what the engine cannot do, each with what to write instead."""

    def __init__(self, advice_for: Mapping[str, str]) -> None:
        self._advice_for = advice_for

    def about(self, sentence: str) -> str:
        text = fold(sentence)[:LONGEST_LOOSE_SENTENCE]
        found = (hint for pattern, hint in self._patterns if pattern.search(text))
        return next(found, "")

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str]]:
        return [
            (re.compile(rf"(?<!\w)(?:{pattern})(?!\w)"), hint)
            for pattern, hint in self._advice_for.items()
        ]


class Grammar:
    def __init__(self, path: Path, *starts: str) -> None:
        self._path = path
        self._starts = list(starts)
        self._tree = lru_cache(maxsize=4096)(self._parse)

    @cached_property
    def _parser(self) -> Lark:
        source = self._path.read_text(encoding="utf-8")
        return Lark(source, parser="lalr", start=self._starts, maybe_placeholders=True)

    def _parse(self, text: str, start: str) -> Tree[Token] | None:
        try:
            return self._parser.parse(text, start=start)
        except UnexpectedInput:
            return None

    def parse(self, text: str, start: str) -> Tree[Token]:
        tree = self._tree(text, start)
        if tree is None:
            raise UnreadError
        return tree

    @property
    def words(self) -> set[str]:
        patterns = " ".join(terminal.pattern.value for terminal in self._parser.terminals)
        return set(re.findall(r"(?<!\\)[a-z]{2,}", patterns))

    def progress(self, text: str, start: str) -> tuple[list[Token], int | None]:
        """The tokens that were accepted, and where the text went wrong, if it did."""
        parser = self._parser.parse_interactive(text, start=start)
        accepted: list[Token] = []
        try:
            for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
                parser.feed_token(token)
                accepted.append(token)
        except UnexpectedInput as error:
            return accepted, error.pos_in_stream or 0
        return accepted, None if self._tree(text, start) else len(text)
