"""From an unread ability to the nearest wording that reads."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from itertools import islice

from ravebuilder.engine.names import fold
from ravebuilder.engine.sentences import plain_words

# A card gets this many tries at rewording, which keeps the worst text quick. After them, and for
# a very long ability, the suggestion is the closest example.
_TRIES = 90
_TRIES_AN_ABILITY = 30
_LONGEST = 300
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"[+-]\d{1,4}/[+-]\d{1,4}|\d{1,4}/\d{1,4}|[+-]?\b\d{1,4}\b")
_OPENING = re.compile(r"(?i)(?:(?:when|whenever|at|while) [^,:]*[,:]|[^:.]*:|[IV, ]+[—–-]) ")
_TAIL = re.compile(r"[,;.] | (?=\(|(?:and|then|but|with|if|unless|or|that|at|for|from|instead) )")
_FILLER = frozenset(("a", "the", "to", "of", "your", "you", "this", "and", "it", "is", "target"))


def _same_case(model: str, word: str) -> str:
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def _finished(text: str) -> str:
    text = text.strip(" ,;:.!•")
    return f"{text[:1].upper()}{text[1:]}."


@lru_cache(maxsize=1024)
def _gist(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d]+|[+/-](?=\d)", plain_words(fold(text)))
    return frozenset(words) - _FILLER


def _likeness(text: str, example: str) -> float:
    ours, theirs = _gist(text), _gist(example)
    return len(ours & theirs) / (len(theirs) + len(ours) or 1)


def _with_numbers(example: str, text: str) -> str:
    """The example with the designer's own numbers, where they have the same shape."""
    numbers = _NUMBER.findall(plain_words(fold(text)))

    def own(match: re.Match[str]) -> str:
        shape = re.sub(r"\d+", "0", match[0].replace("-", "+"))
        alike = (n for n in numbers if re.sub(r"\d+", "0", n.replace("-", "+")) == shape)
        return str(next(alike, match[0]))

    return re.sub(r"\b1 (card|Stamina Point)s", r"1 \1", _NUMBER.sub(own, example))


def _slip(written: str, word: str) -> float:
    """How likely a typing slip is. Swapped letters count as next to none."""
    if sorted(written) == sorted(word):
        return 1
    return SequenceMatcher(None, written, word).ratio() + (written[0] == word[0]) / 20


class Suggester:
    """For one card. `reads` says whether a text reads on it."""

    def __init__(
        self,
        reads: Callable[[str], bool],
        examples: Sequence[str],
        swaps: Mapping[str, str],
        targets: Iterable[str],
        known: Iterable[str],
    ) -> None:
        self._reads = cache(reads)
        self._examples = examples
        self._swaps = swaps
        self._targets = sorted(targets)  # what a misspelt word may be corrected to
        self._known = {*self._targets, *known}
        self._tries = _TRIES

    def nearest(self, text: str) -> str:
        if self._examples and len(text) <= _LONGEST and self._tries > 0:
            tried = {text, "."}
            for each in islice(self._rewordings(text), _TRIES_AN_ABILITY):
                wording = _finished(each)
                if wording not in tried:
                    tried.add(wording)
                    self._tries -= 1 + len(wording) // 100
                    if self._reads(wording):
                        return wording
        return next(filter(self._reads, self._closest(text[:_LONGEST])), "")

    def _closest(self, text: str) -> list[str]:
        return sorted(self._examples, key=lambda example: -_likeness(text, example))

    def _rewordings(self, text: str) -> Iterator[str]:
        """Those that keep most of the designer's words come first."""
        swapped = self._swapped(text)
        yield swapped
        spelt = _LETTERS.sub(self._spelt, text)
        yield spelt
        spelt = self._swapped(spelt)
        yield spelt
        opening = _OPENING.match(spelt)
        head, body = (opening[0], spelt[opening.end() :]) if opening else ("", spelt)
        cuts = list(_TAIL.finditer(body))
        shorter = [body[: cut.start()] for cut in reversed(cuts[:4])]
        shorter += [body[cut.end() :] for cut in cuts[:3] if cut[0] != " "]
        shorter += [body.rpartition(" ")[0]]
        examples = [_with_numbers(example, body) for example in self._closest(body)[:2]]
        first_cost = re.sub(r",.*:", ":", head)
        for start in dict.fromkeys((head, first_cost, "")):
            for rest in (body, *(each for each in shorter if " " in each.strip()), *examples):
                yield start + (rest[:1].lower() + rest[1:] if start.endswith(", ") else rest)

    def _swapped(self, text: str) -> str:
        for pattern, plain in self._swaps.items():
            text = re.sub(rf"(?i)(?<!\w)(?:{pattern})(?!\w)", plain, text)
        return " ".join(text.split())

    def _spelt(self, match: re.Match[str]) -> str:
        written = fold(match[0])
        if len(written) < 3 or {written, plain_words(written)} & self._known:
            return match[0]
        plural = written.endswith("s")
        targets = self._targets + [f"{word}s" for word in self._targets if plural]
        close = get_close_matches(written, targets, 4, 0.66)
        best = max(close, key=lambda word: _slip(written, word), default="")
        return _same_case(match[0], best) if best and _slip(written, best) >= 0.8 else match[0]
