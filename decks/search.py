"""The public deck browser's search."""

import re
from collections import defaultdict
from functools import cache
from unicodedata import normalize

from django.db.models import F, Q

from cards.models import Card
from decks.models import DeckEntry, DeckQuerySet
from ravebuilder.engine.formats import find_format
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.realm.cards import CardType

LONGEST_SEARCH = 120
# Latin, Greek and Cyrillic letters, and then more of them with the quotes and dashes.
_FOLDED_RANGES = (range(0x21, 0x500), range(0x1E00, 0x2040))


def find_decks(
    decks: DeckQuerySet,
    *,
    q: str = "",
    format: str = "",
    headliner: str = "",
    card: str = "",
    author: str = "",
) -> DeckQuerySet:
    """A card is named by any part of its name, and an author by their whole username."""
    for word in q.split():
        decks = decks.filter(name__iregex=_with_any_accents(word))
    if format:
        decks = decks.filter(format=find_format(format).slug)
    if author:
        decks = decks.filter(owner__username__iexact=author, owner__is_guest=False)
    if name_key(card):
        decks = _with_card(decks, card, Q())
    if name_key(headliner):
        decks = _with_card(
            decks, headliner, Q(zone=Zone.HEADLINER) | Q(card__type=CardType.HEADLINER)
        )
    return decks


def _with_any_accents(word: str) -> str:
    """A regular expression, since the two databases share no way to ignore accents."""
    alike = _spellings()
    return "".join(f"[{re.escape(c + alike.get(fold(c), ''))}]" for c in normalize("NFC", word))


@cache
def _spellings() -> dict[str, str]:
    """The characters that fold to each plain one."""
    spellings: dict[str, str] = defaultdict(str)
    for character in (chr(code) for codes in _FOLDED_RANGES for code in codes):
        spellings[fold(character)] += character
    return spellings


def _with_card(decks: DeckQuerySet, name: str, condition: Q) -> DeckQuerySet:
    """Matches only the cards that anyone, or the deck's owner, may still see."""
    named = Card.objects.filter(key__contains=name_key(name))
    entries = DeckEntry.objects.filter(condition).order_by().values("deck")
    public_cards = entries.filter(card__in=named.visible_to(None))
    owners_cards = entries.filter(
        card__in=named.exclude(pk__in=named.visible_to(None)),
        card__card_set__owner=F("deck__owner"),
        card__card_set__former_visibility="",
    )
    return decks.filter(Q(pk__in=public_cards) | Q(pk__in=owners_cards))
