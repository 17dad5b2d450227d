"""Cuts text into sentences, and sentences into words that remember where they stood."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.text.caches import cache_by_size, text_size
from ravebuilder.engine.text.reports import Span

_QUOTATION = r'["“][^"“”]*["”]'
_WORD = re.compile(
    rf"{_QUOTATION}|\{{\w{{1,12}}\}}|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+|['’`]\w*|->|=>|\S"
)
_SENTENCE_END = re.compile(
    rf"({_QUOTATION}(?! [a-z])|\([^()]*\)|[.!?]+)(?: |$)|{_QUOTATION}|\([^()]*\)"
)


@dataclass(frozen=True, slots=True)
class Word:
    """A word, number, mark, symbol in braces, or whole quotation."""

    written: str
    text: str  # folded
    start: int

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.written)

    @property
    def is_quotation(self) -> bool:
        return len(self.text) > 1 and self.text[0] == '"'

    @property
    def ends_in_s(self) -> bool:
        """True of a plural noun, and of a verb that has somebody else for its subject."""
        return len(forms(self.text)) > 1


def words_of(text: str) -> list[Word]:
    return [Word(each[0], fold(each[0]), each.start()) for each in _WORD.finditer(text)]


@cache_by_size(4, text_size)
def forms(word: str) -> tuple[str, ...]:
    """The word, and what it could be the plural or the third person of."""
    if len(word) < 3 or not word.endswith("s") or word.endswith("ss") or word in ("this", "its"):
        return (word,)
    return (word, word[:-1], word[:-2]) if word.endswith(("sses", "ches")) else (word, word[:-1])


def names_of(card_name: str) -> list[str]:
    """What a card may call itself: its name, or the part before a comma."""
    whole = (card_name, card_name.partition(",")[0])
    return [each for each in dict.fromkeys(name.strip(".!? ") for name in whole) if each]


def sentences_of(line: str, card_name: str) -> list[str]:
    """A full stop inside the card's name, a quotation or brackets ends no sentence."""
    line = tidy(line)
    masked = line
    for name in (card_name, *names_of(card_name)):
        if not set(name).isdisjoint(".!?"):
            masked = re.sub(re.escape(name), "_" * len(name), masked, flags=re.IGNORECASE)
    ends = [
        end.end()
        for end in _SENTENCE_END.finditer(masked)
        if end[1] and end[1].rstrip('"”)').endswith((".", "!", "?"))
    ]
    sentences = (line[start:stop].strip() for start, stop in pairwise([0, *ends, len(line)]))
    return [sentence for sentence in sentences if sentence.strip(".!? ")]
