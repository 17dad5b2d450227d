"""A count that is written in words, or somewhere other than beside its card's name."""

import re

_FROM_TWO = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBERS = {word: number for number, word in enumerate(_FROM_TWO.split("|"), 2)} | {"twice": 2}
NUMBER_WORD = "|".join(_NUMBERS)
_COUNT = re.compile(
    rf"(?<!\w)(?:[x×] ?(\d\d?)|(\d\d?) ?(?:[x×]|copies|more|of)|({NUMBER_WORD}))(?!\w)"
)


def counts_in(folded: str) -> set[int]:
    """As in `seven Fern Hollow` and `Fern Hollow (x7, foil)`."""
    found = map("".join, _COUNT.findall(folded))
    return {_NUMBERS.get(each) or int(each) for each in found} - {0}
