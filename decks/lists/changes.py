"""Lines that change a list: `Redline (cut)`, `-1 Pin / +1 Sticker`.

None is applied, since its card may or may not be listed on another line too.
"""

import re

from cards.catalogue import Catalogue
from decks.lists.likeness import is_misspelt, mentioned
from ravebuilder.engine.names import fold

_LONGEST_SEARCHED = 3000
# Such as `Out:` and `cut Pin`. The cards on the next lines are part of the change.
OPENS_A_CHANGE = re.compile(
    r"(?i)\b(?:cut(?:s|ting)?|remov(?:e|ed|ing)|dropp(?:ed|ing)|deleted?|swap\w*|replac\w+|instead"
    r"|minus|scratch|no longer|not (?:playing|using|any ?more)|out(?! of\b))\b"
    r"|^(?:in|add)(?=:|$)|(?<!\S)(?:[-+]|^\+ )\d+x? (?=\w)"
)
SIGN_OF_A_CHANGE = re.compile(rf"{OPENS_A_CHANGE.pattern}|\((?:no|gone)\)|~(?=\S.*~)|[❌🚫]")


def is_a_change(text: str, catalogue: Catalogue) -> bool:
    """It has a sign that is no part of a name, and it names a card or is that sign alone."""
    words = fold(text[:_LONGEST_SEARCHED])
    if not SIGN_OF_A_CHANGE.search(words):
        return "\u0336" in text  # struck through
    cards = [catalogue.by_key[key].card.name for key in mentioned(words, catalogue)]
    for name in sorted([*cards, *(each.name for each in catalogue.sets)], key=len, reverse=True):
        words = words.replace(fold(name), "card")
    rest, signs = SIGN_OF_A_CHANGE.subn("", words)
    rest = " ".join(re.findall(r"[^\W\d]+", rest))
    is_alone = not rest and bool(OPENS_A_CHANGE.fullmatch(words.strip("*_#: ")))
    return signs > 0 and (bool(cards) or is_alone or is_misspelt(rest, catalogue))
