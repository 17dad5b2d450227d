"""Whether words that name no card look like a card's name, or like somebody talking."""

import re
import unicodedata
from itertools import accumulate

from cards.catalogue import Catalogue
from ravebuilder.engine.names import fold

A_MISSPELLING = 85
_MOST_WORDS = 6
_MOST_TOKENS_IN_A_NAME = 10
_GREETING = re.compile(
    r"\W*(?:hi+|hiya|hey+|hello|dear|good (?:luck|morning|evening)|thanks?|thx|ty|cheers"
    r"|(?:\w+ )?regards|best wishes|ok|okay|lol|gl|glhf|p\.?s|sorry|sent from|see you"
    r"|here(?:'?s| is)|my (?:deck|list)|oops|forgot|also|actually|btw|continued"
    r"|(?:and )?the rest|part \d)\b"
    r"|https?://|<.+>$|\(edited\)$|\d{1,4}([./-])\d\d?\1\d{1,4}$"
)
_TALK = re.compile(
    r"\b(?:i|i'?m|i'll|me|my|mine|we|us|you|your|it|it's|is|are|was|this|that|these|if|not|please"
    r"|pls|list|omitted)\b"
)


def is_misspelt(name: str, catalogue: Catalogue) -> bool:
    return catalogue.likeness(name) >= A_MISSPELLING


def mentioned(text: str, catalogue: Catalogue) -> set[str]:
    """The keys of the cards whose whole names are among its words."""
    tokens = re.findall(r"\w+|\S", fold(text))
    runs = (accumulate(tokens[n : n + _MOST_TOKENS_IN_A_NAME]) for n in range(len(tokens)))
    return {key for run in runs for key in run if key in catalogue.by_key}


def is_chatter(text: str) -> bool:
    """A card's name may hold any of these words, but then it is written with capitals."""
    if not any(map(str.isalnum, text)):
        return any(unicodedata.category(each) == "So" for each in text)
    folded = fold(text)
    is_a_sentence = text.count(" ") >= _MOST_WORDS or folded.endswith(("!", "?"))
    is_talk = (is_a_sentence or _TALK.search(folded)) and not has_capitals(text)
    return bool(is_talk or _GREETING.match(folded))


def has_capitals(text: str) -> bool:
    """As a name of several words does."""
    words = text.split()
    is_each = all(word[0].isupper() for word in words if len(word) > 3)
    return is_each and sum(word[0].isupper() for word in words) > 1


def is_counted_chatter(name: str) -> bool:
    """For the words after a count, as in `2 of us are late`."""
    return name[0].islower() and name.count(" ") > 1 and is_chatter(name)
