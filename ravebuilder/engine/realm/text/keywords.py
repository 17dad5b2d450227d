"""The keywords that a card has or grants, found without reading its whole text."""

import re

from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.text.meaning.terms import Keyword

KEYWORD = f"(?:{'|'.join(Keyword).lower()})"

_ANY = re.compile(KEYWORD)
_REMINDER = re.compile(r"\([^()]*\)")
_LIST = rf"{KEYWORD}(?:[ ,;&/|+]{{1,3}}(?:and )?{KEYWORD}){{0,6}}(?![\w'])"
# A keyword counts on its own, or after words that hand it out: not in "each Being with Evade".
_OWN = re.compile(rf"(?:^|[.,;\n]) {{0,3}}({_LIST})(?= {{0,3}}(?:$|[.,;:!\n\r—–-]))")
_GRANTED = re.compile(
    r"\b(?:has|have|gains?|gets?|grants?|tokens? with|(?:give|grant)s? [\w' ]{1,40}?"
    rf"|(?:\d|vibe|stamina|crew)(?:,| and| &|, and)) ({_LIST})"
)


def keywords_of(card: RealmCard) -> frozenset[str]:
    text = card.rules_text.lower()
    if not _ANY.search(text):
        return frozenset()
    text = _REMINDER.sub(".", text)
    return frozenset(_ANY.findall(" ".join(_OWN.findall(text) + _GRANTED.findall(text))))
