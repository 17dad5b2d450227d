"""Subtypes are compared by their stems."""

import re
from functools import lru_cache

from ravebuilder.engine.names import fold
from ravebuilder.engine.text.caches import cache_by_size, text_size


@cache_by_size(4, text_size)
def stem(word: str) -> str:
    """Equal for a subtype's singular and plural: Fairy and Fairies, Elf and Elves."""
    root = re.sub(r"(?<=\w\w)[es]+$", "", re.sub(r"men$", "man", word))
    return re.sub(r"f$", "v", re.sub(r"y$", "i", root))


def subtype_words(subtypes: str) -> list[str]:
    return re.findall(r"[^\W\d][\w'-]*", subtypes)


@lru_cache(maxsize=1024)
def subtype_stems(subtypes: str) -> frozenset[str]:
    return frozenset(map(stem, subtype_words(fold(subtypes))))


def singular(word: str) -> str:
    """As near as spelling tells, and with the same stem."""
    word = word.upper() if stem(fold(word)) == "dj" else word[:1].upper() + word[1:]
    for plural, one in (
        ("ies", "y"),
        ("lves", "lf"),
        ("men", "man"),
        ("DJS", "DJ"),
        ("ss", "ss"),
        ("us", "us"),
        ("s", ""),
    ):
        if word.endswith(plural):
            return word.removesuffix(plural) + one
    return word


@cache_by_size(20, text_size)
def stems_in(text: str) -> frozenset[str]:
    """Of each word that could be a subtype: alone, after "non", or with the next after a hyphen."""
    folded = fold(text)
    words = re.findall(r"[^\W\d_]+", folded)
    joined = re.findall(r"(?=\b([^\W\d_]+-[^\W\d_]+))", folded)
    return frozenset(map(stem, (*words, *joined, *(word.removeprefix("non") for word in words))))
