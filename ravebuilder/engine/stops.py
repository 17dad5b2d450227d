"""Finds the word of a designer's own text at which a grammar gave up on its normalised form."""

import re
from difflib import SequenceMatcher

from ravebuilder.engine.names import fold
from ravebuilder.engine.sentences import plain_words

WORD = re.compile(r"[+-]?\d+(?:/[+-]?\d+)?|[^\W\d][\w'’-]*|\S")
# Aligning is quadratic, so it looks no further than this many words.
_MOST_WORDS = 150


def stop_in(sentences: list[str], which: int, normalised: str, at: int) -> tuple[int, int]:
    """The span, in the joined sentences, of what became the word at `at` in one of them."""
    plain = list(WORD.finditer(normalised))
    failed = next((place for place, word in enumerate(plain) if word.end() > at), None)
    if failed is None:
        end = len(" ".join(sentences))
        return end, end
    written = list(WORD.finditer(sentences[which].rstrip(".! ")))
    place = _origin([plain_words(fold(w[0])) for w in written], [w[0] for w in plain], failed)
    start, end = written[min(place, len(written) - 1)].span()
    before = sum(len(sentence) + 1 for sentence in sentences[:which])
    return before + start, before + end


def _origin(written: list[str], plain: list[str], failed: int) -> int:
    if written.count(plain[failed]) == 1 == plain.count(plain[failed]):  # even if it was moved
        return written.index(plain[failed])
    matcher = SequenceMatcher(None, plain[:_MOST_WORDS], written[:_MOST_WORDS], autojunk=False)
    for _, start, end, written_start, written_end in matcher.get_opcodes():
        if start <= failed < end:
            return max(written_start, min(written_start + failed - start, written_end - 1))
    return failed
