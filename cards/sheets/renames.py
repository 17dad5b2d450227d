"""A sheet shows a renamed card as one missing and one new. This guesses which pairs those are."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from cards.models import Card

MOST_GUESSES = 200
_SAME_NAME_RETYPED = 85
_FEWEST_TELLING_FIELDS = 3  # a type alone tells no card from another
_SHORTEST_TELLING_TEXT = 20  # nor does a keyword
_NUMBERING = re.compile(r"\d+|\b[IVX]+$")


class Guess(NamedTuple):
    new: str
    is_sure: bool


def likely_renames(missing: Sequence[Card], new: Sequence[Card]) -> dict[str, str]:
    return {old: guess.new for old, guess in guess_renames(missing, new).items()}


def guess_renames(missing: Sequence[Card], new: Sequence[Card]) -> dict[str, Guess]:
    """By old name. Each name is in one guess at most, and the surest come first."""
    guesses: dict[str, Guess] = {}
    taken = set()
    for old, guess in _candidates(missing, new) if missing else ():
        if old not in guesses and guess.new not in taken:
            guesses[old] = guess
            taken.add(guess.new)
            if len(guesses) == MOST_GUESSES:
                break
    return guesses


def _candidates(missing: Sequence[Card], new: Sequence[Card]) -> Iterator[tuple[str, Guess]]:
    for trait in (lambda card: _content(card, _text(card)), lambda card: _content(card, card.text)):
        yield from _alike_in(trait, missing, new, is_sure=True)
    keys = {card.name: card.key for card in new}
    for card in missing[:MOST_GUESSES]:
        near = process.extract(card.key, keys, scorer=fuzz.ratio, score_cutoff=_SAME_NAME_RETYPED)
        for _, _, name in near:
            # Amp II is more often the next card than a new name for Amp I.
            is_retyped = _NUMBERING.findall(name) == _NUMBERING.findall(card.name)
            yield card.name, Guess(name, is_retyped)
    # A card that got an erratum with its new name.
    for trait in (lambda card: _telling(_text(card)), lambda card: _telling(card.flavour)):
        yield from _alike_in(trait, missing, new, is_sure=False)


def _alike_in(
    trait: Callable[[Card], str], missing: Sequence[Card], new: Sequence[Card], *, is_sure: bool
) -> Iterator[tuple[str, Guess]]:
    """Pairs that share it with no other card. A blank is shared with none."""
    before, after = _names_by(trait, missing), _names_by(trait, new)
    for shared, names in before.items():
        if shared and len(names) == len(after.get(shared, ())) == 1:
            yield names[0], Guess(after[shared][0], is_sure)


def _names_by(trait: Callable[[Card], str], cards: Sequence[Card]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for card in cards:
        names.setdefault(trait(card), []).append(card.name)
    return names


def _text(card: Card) -> str:
    """Without the card's own name, which may have changed there too."""
    return card.text.replace(card.name, "~")


def _telling(text: str) -> str:
    return text if len(text) >= _SHORTEST_TELLING_TEXT else ""


def _content(card: Card, text: str) -> str:
    fields = card.printed.to_json() | {"name": "", "text": text, "plays_as": ""}
    return repr(fields) if text or sum(map(bool, fields.values())) >= _FEWEST_TELLING_FIELDS else ""
