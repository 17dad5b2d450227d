"""A game's words and their synonyms. It labels the words of a sentence, and never changes them.

A lexicon file is TOML with these keys:

    plain       words that are no sign of a rule, such as "the"
    [synonyms]  a word or phrase of the grammar = the other ways to write it
    [hints]     phrases that the engine cannot play, with " | " between them = what to write instead
"""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, StrEnum
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ravebuilder.engine.text.reports import Span
from ravebuilder.engine.text.words import Word, forms, words_of

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
MOST_DIGITS = 4
SHORTEST_CORRECTED = 4

# The values that a label has at one place in a sentence, each with the place where it ends.
Matches = list[tuple[int, tuple[Any, ...]]]


class Form(Enum):
    """Whether a word ends in the "s" of a plural noun, or of a verb as in "draws"."""

    BARE = 0
    WITH_S = 1


class Tokens:
    """Every way to label a sentence. Labels overlap, and the grammar chooses among them.

    Besides the grammar's own words there are NUMBER, and two labels that cover no word:
    FORM_BEFORE and FORM_AFTER give the `Form` of the words on either side.
    """

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.at: list[dict[str, Matches]] = [{} for _ in range(len(words) + 1)]
        for place, word in enumerate(words):
            form = Form.WITH_S if word.ends_in_s else Form.BARE
            self.add("FORM_AFTER", place, place, form)
            self.add("FORM_BEFORE", place + 1, place + 1, form)
            if word.text in NUMBERS:
                self.add("NUMBER", place, place + 1, NUMBERS[word.text])
            elif word.text.isdecimal() and len(word.text) <= MOST_DIGITS:
                self.add("NUMBER", place, place + 1, int(word.text))

    def add(self, label: str, start: int, end: int, *values: object) -> None:
        matches = self.at[start].setdefault(label, [])
        if (end, values) not in matches:
            matches.append((end, values))

    def add_phrase(self, label: str, phrase: str, *values: object) -> None:
        """Label each place where just these words stand."""
        wanted = [word.text for word in words_of(phrase)]
        texts = [word.text for word in self.words]
        for start in range(len(texts)):
            if wanted and texts[start : start + len(wanted)] == wanted:
                self.add(label, start, start + len(wanted), *values)


class _Phrases:
    """A trie of words."""

    def __init__(self) -> None:
        self.next: dict[str, _Phrases] = {}
        self.labels: list[str] = []

    def add(self, phrase: str, label: str) -> None:
        node = self
        for word in words_of(phrase):
            node = node.next.setdefault(word.text, _Phrases())
        node.labels.append(label)

    def find(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, str]]:
        for label in self.labels:
            yield start, label
        if self.next and start < len(words):
            for form in forms(words[start].text):
                if form in self.next:
                    yield from self.next[form].find(words, start + 1)


class Lexicon:
    def __init__(
        self, path: Path, literals: Iterable[str], terminals: Mapping[str, type[StrEnum]]
    ) -> None:
        """`terminals` gives the labels that stand for any value of an enum, such as KEYWORD."""
        self.data = tomllib.loads(path.read_text(encoding="utf-8"))
        self._synonyms: dict[str, list[str]] = self.data["synonyms"]
        self._members: dict[str, list[tuple[str, StrEnum]]] = {}
        for terminal, members in terminals.items():
            for member in members:
                self._members.setdefault(member.value.lower(), []).append((terminal, member))
        labels = {label for literal in literals for label in self.labels_of(literal)}
        self._phrases, self._hints = _Phrases(), _Phrases()
        self._spellings = set(NUMBERS)
        for label in sorted(labels | self._members.keys()):
            for phrase in (label, *self._synonyms.get(label, ())):
                self._phrases.add(phrase, label)
                self._spellings.update(word.text for word in words_of(phrase))
        for phrases, hint in self.data["hints"].items():
            for phrase in phrases.split(" | "):
                self._hints.add(phrase, hint)
        self._plain = frozenset(self.data["plain"].split())

    def labels_of(self, literal: str) -> list[str]:
        """A grammar's string, word by word, apart from phrases that have synonyms."""
        words, labels = literal.split(), []
        while words:
            sizes = (n for n in range(len(words), 1, -1) if " ".join(words[:n]) in self._synonyms)
            size = next(sizes, 1)
            labels.append(" ".join(words[:size]))
            words = words[size:]
        return labels

    def tokens(self, words: Sequence[Word]) -> Tokens:
        tokens = Tokens(words)
        for start in range(len(words)):
            for end, label in self._phrases.find(words, start):
                tokens.add(label, start, end)
                for terminal, member in self._members.get(label, ()):
                    tokens.add(terminal, start, end, member)
        return tokens

    def knows(self, word: Word) -> bool:
        return not self._spellings.isdisjoint(forms(word.text))

    def is_plain(self, word: Word) -> bool:
        return word.text in self._plain

    def unknown(self, tokens: Tokens) -> list[Word]:
        """The words that no label covers, and that are in no phrase of the game."""
        covered = {
            place
            for start, labels in enumerate(tokens.at)
            for matches in labels.values()
            for end, _ in matches
            for place in range(start, end)
        }
        return [
            word
            for place, word in enumerate(tokens.words)
            if place not in covered and word.text.isalnum() and not self.knows(word)
        ]

    def hint(self, words: Sequence[Word]) -> str:
        found = (hint for start in range(len(words)) for _, hint in self._hints.find(words, start))
        return next(found, "")

    def is_flavour(self, words: Sequence[Word]) -> bool:
        """True without a word of the game. A lone word is more likely a keyword that we lack."""
        words = [each for word in words for each in words_of(word.written.strip('"“”'))]
        others = [word for word in words if word.text[:1].isalnum() or word.text[:1] == "{"]
        return (
            len(others) > 1
            and not self.hint(words)
            and all(
                w.text in self._plain or (w.text.isalpha() and not self.knows(w)) for w in others
            )
        )

    def respelt(self, text: str, unknown: Sequence[Span], reads: Callable[[str], bool]) -> str:
        """The text with each unknown word one slip of the finger away, if just one such reads."""
        texts = [text]
        for word in reversed([each for each in words_of(text) if each.span in unknown]):
            start, end = word.span
            texts = [t[:start] + c + t[end:] for t in texts for c in self._corrections(word)][:8]
        readable = [each for each in texts if each != text and reads(each)]
        return readable[0] if len(readable) == 1 else ""

    def _corrections(self, word: Word) -> list[str]:
        if len(word.text) < SHORTEST_CORRECTED:
            return []
        spellings = {each + "s" * word.ends_in_s for each in self._spellings}
        close = process.extract(word.text, sorted(spellings), scorer=OSA.distance, score_cutoff=1)
        return [each.title() if word.written[0].isupper() else each for each, _, _ in close]
