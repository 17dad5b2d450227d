"""Finds "once each turn", which designers put before, inside or after an ability."""

import re

_ONCE = r"(?:only )?once (?:per|each|a|every) turn(?: only)?"
_USE = (
    r"(?:you (?:may|can) (?:only )?)?(?:activate|use)(?: this)?(?: ability)?|limit:?"
    r"|this(?: ability| effect)? (?:(?:only )?triggers|can (?:only )?be (?:used|activated))"
)
_ALONE = re.compile(rf"(?i)\(?(?:(?:{_USE}) )?{_ONCE}\.?\)?\.?")
_FIRST = re.compile(rf"(?i)(?:\({_ONCE}\)|{_ONCE} ?[,:—–-]?) (?=\S)")
_LATER = re.compile(rf"(?i),? (?:\((?:(?:{_USE}) )?{_ONCE}\.?\)|{_ONCE})(?=:|\.?$)")


def is_a_limit(sentence: str) -> bool:
    """Whether the sentence only limits the ability before it."""
    return bool(_ALONE.fullmatch(sentence))


def without_limit(sentence: str) -> tuple[str, bool]:
    """The rest of the sentence, and whether it began with its limit."""
    if "once" not in sentence.lower():
        return sentence, False
    first = _FIRST.match(sentence)
    return (sentence[first.end() :], True) if first else (_LATER.sub("", sentence, 1), False)
