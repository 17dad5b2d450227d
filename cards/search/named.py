"""Finds the one card that somebody means by a name typed in a hurry."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from cards.catalogue import SIMILAR_ENOUGH, Listed, shelf_of
from cards.models import CardSet
from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.refusal import checked_search

MOST_CANDIDATES = 10
CLEAR_LEAD = 8  # in points of similarity, of 100
_PART_SIMILAR_ENOUGH = 80


@dataclass(frozen=True)
class Match:
    """One card is the answer. Several are as likely as each other."""

    cards: list[Listed]
    is_exact: bool = False


def look_up(name: str, sets: Sequence[CardSet]) -> Match:
    """By its name, a former name, the starts of its words, or the nearest spelling."""
    shelves = [shelf_of(each) for each in sets]
    bare = checked_search(name).strip('[]{}<>*_`"“” ')  # as chats mark a card
    for key in (name_key(name), name_key(bare)):
        if found := next((s.by_key[key] for s in shelves if key in s.by_key), None):
            return Match([found], is_exact=True)
    if found := next((s.by_former_key[key] for s in shelves if key in s.by_former_key), None):
        return Match([found])
    cards: dict[str, Listed] = {}
    for shelf in reversed(shelves):
        cards |= shelf.current
    keys = (_by_words(bare, cards) or _by_spelling(key, list(cards))) if key else []
    return Match([cards[each] for each in keys[:MOST_CANDIDATES]])


def _by_words(name: str, cards: dict[str, Listed]) -> list[str]:
    words = re.findall(r"\w+", fold(name).replace("'", ""))
    holders = [key for key in cards if words and words[0] in key.replace("'", "")]
    names = {
        key: re.findall(r"\w+", fold(cards[key].card.name).replace("'", "")) for key in holders
    }
    same = [key for key, own in names.items() if "".join(own) == "".join(words)]
    return same or [
        key
        for key, own in names.items()
        if all(any(each.startswith(word) for each in own) for word in words)
    ]


def _by_spelling(key: str, keys: list[str]) -> list[str]:
    """Against whole names, and failing that against their parts, as in "nova" for a long title."""
    near = process.extract(
        key, keys, scorer=fuzz.ratio, limit=MOST_CANDIDATES, score_cutoff=SIMILAR_ENOUGH
    )
    if not near and len(key) > 4:
        longer = [each for each in keys if len(each) > len(key)]
        near = process.extract(
            key,
            longer,
            scorer=fuzz.partial_ratio,
            limit=MOST_CANDIDATES,
            score_cutoff=_PART_SIMILAR_ENOUGH,
        )
    return [match for match, score, _ in near if score > near[0][1] - CLEAR_LEAD]
