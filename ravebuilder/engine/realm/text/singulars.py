"""Tells "your opponent's Being" from "your opponent's Beings" before plurals are taken away."""

import re

from ravebuilder.engine.realm.text.nouns import is_subtype
from ravebuilder.engine.realm.text.words import stem
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

_OWNED = re.compile(
    r"\b(?=[yto])(?<!all )(?<!of )(?<!each )(?<!target )(?<!an )(?<!a )"
    r"(?:(?P<theirs>(?:your |the )?opponent's)|your) (?=(?P<words>(?:[\w-]+(?: |\b)){1,4}))"
)
_KINDS = ("being", "creature", "venue", "land", "quest", "token", "drop", "instant")
# These are the same for one card as for many, or name a card that there is only one of.
_NUMBERLESS = re.compile(
    r".*(?:s|men|folk|people)|gear|equipment|crew|security|staff|headliner|kandi|card|favou?r"
)
# A set may have subtypes such as Stage Hand, and "your hand" is none of them.
_NOT_CARDS = re.compile(
    r"hand|queue|deck|library|camp|stage|booth|side|festival|ground|turn|next|first|recharge|cool"
    r"|end|main|dance|energy|stamina|life|opponent|choice|control"
)


def with_singulars(reading: str, vocabulary: Vocabulary) -> str:
    """One of the opponent's cards is a target. One of your own could as well be this card's."""
    if "your" not in reading and "'s" not in reading:
        return reading

    def is_noun(word: str) -> bool:
        kind = word.removesuffix("s") in (*_KINDS, "card", "gear", "equipment")
        return kind or is_subtype(stem(word), vocabulary)

    def reword(match: re.Match[str]) -> str:
        words = match["words"].removeprefix("other ").split()
        nouns = words[: next((n for n, word in enumerate(words) if not is_noun(word)), None)]
        if not nouns or "headliner" in nouns or _NUMBERLESS.fullmatch(nouns[-1]):
            return match[0]
        if _NOT_CARDS.fullmatch(nouns[0]):
            return match[0]
        if not match["theirs"]:
            raise UnreadError("Say which: 'target Being you control', or 'your Beings' for all.")
        return "target opposing "

    return _OWNED.sub(reword, reading)
