"""A sheet shows a renamed card as one missing and one new. This guesses which pairs those are."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from cards.models import Card

MOST_GUESSES = 200
_SAME_NAME_RETYPED = 85
_FEWEST_TELLING_FIELDS = 3  # a type alone tells no card from another


def likely_renames(missing: Sequence[Card], new: Sequence[Card]) -> dict[str, str]:
    """Old names and new: where nothing else differs, or else the names nearly agree."""
    renames: dict[str, str] = {}
    for follows in (True, False) if missing else ():  # whether the name in its text changed too
        before, after = _by_content(missing, follows), _by_content(new, follows)
        for content, names in before.items():
            is_one_pair = content and len(names) == len(after.get(content, ())) == 1
            if is_one_pair and after[content][0] not in renames.values():
                renames.setdefault(names[0], after[content][0])
            if len(renames) == MOST_GUESSES:
                return renames
    taken = set(renames.values())
    free = {card.name: card.key for card in new if card.name not in taken}
    for card in missing[:MOST_GUESSES]:
        near = process.extractOne(
            card.key, free, scorer=fuzz.ratio, score_cutoff=_SAME_NAME_RETYPED
        )
        if near and card.name not in renames:
            renames[card.name] = near[2]
            del free[near[2]]
    return dict(list(renames.items())[:MOST_GUESSES])


def _by_content(cards: Sequence[Card], without_name: bool) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for card in cards:
        text = card.text.replace(card.name, "~") if without_name else card.text
        fields = card.printed.to_json() | {"name": "", "text": text, "plays_as": ""}
        is_telling = sum(map(bool, fields.values())) >= _FEWEST_TELLING_FIELDS or card.text
        names.setdefault(repr(fields) if is_telling else "", []).append(card.name)
    return names
