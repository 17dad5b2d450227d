"""Words for the symbols that designers type: {T}, {2}, {G}, and the heading of a Quest's turn."""

import re
from collections import Counter

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.realm.text.lines import TURN_LABEL

_TAP = re.compile(r"[{\[(<](?:t|tap)[}\])>]|[↷⟳↻⤵▶►]\ufe0f?|(?<![\w'])t(?= ?[:,+])")
_ENERGY = re.compile(r"(?:(?:\{\w+\}|\[\w+\]|\(\d\))+)(?: (?:energy|mana)\b)?")
# B and P are left out: Blue or Black, Purple or Pink.
_LETTERS = {"r": "red", "g": "green", "u": "blue", "w": "white", "y": "yellow", "c": "", "e": ""}
_TURN_NUMBERS = (r"1|i|one|first|1st", r"2|ii|two|second|2nd", r"3|iii|three|third|3rd")


def spelt_out(reading: str, card_type: CardType, hues: tuple[str, ...]) -> str:
    label = TURN_LABEL.match(reading) if card_type is CardType.QUEST else None
    if label:
        words = re.findall(r"\d(?:st|nd|rd)?|[a-z]+", label[1])
        turns = [
            str(turn)
            for turn, names in enumerate(_TURN_NUMBERS, 1)
            if any(re.fullmatch(names, word) for word in words)
        ]
        reading = f"turn {' and '.join(turns)}: {reading[label.end() :]}"
    text = _ENERGY.sub(lambda run: _energy(run[0], hues), _TAP.sub(" tap ", reading))
    return re.sub(r" (?=[,:])", "", " ".join(text.split()))


def _energy(run: str, hues: tuple[str, ...]) -> str:
    amounts: Counter[str] = Counter()
    for symbol in re.findall(r"(?<=[{\[(])\w+", run):
        if re.fullmatch("[0-9]{1,4}", symbol):
            amounts[""] += int(symbol)
        else:
            amounts[_colour(symbol, hues)] += 1
    return ", ".join(f"{amount} {colour} energy" for colour, amount in amounts.items())


def _colour(symbol: str, hues: tuple[str, ...]) -> str:
    """A letter is first of all the card's own colour with that initial."""
    own = {hue for hue in map(fold, hues) if hue[:1] == symbol}
    if own:
        return own.pop() if len(own) == 1 else symbol
    return _LETTERS.get(symbol, symbol)
