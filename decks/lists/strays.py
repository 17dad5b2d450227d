"""Tells a title or chatter from an unknown card, by its words and by where it stands.

Setting a card aside could make an illegal deck legal, and counting a title makes a legal one
illegal. So a line that could be either is unreadable, which leaves the verdict unverified.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from cards.catalogue import Catalogue
from decks.lists.likeness import (
    has_capitals,
    is_chatter,
    is_counted_chatter,
    is_misspelt,
    mentioned,
)
from decks.lists.lines import LONGEST_LINE, Line, Meaning
from ravebuilder.engine.names import name_key

LONGEST_TITLE = 60
_YEARS = range(2000, 2100)  # `2026 Spring Deck`


class Kind(Enum):
    CARD = auto()
    HEADING = auto()
    BLANK = auto()  # or anything else that parts one group of cards from the next
    NAME = auto()  # no count, and no likeness to a card
    CHATTER = auto()


def sort_out(
    meanings: list[Meaning], unknown: Sequence[int], catalogue: Catalogue
) -> tuple[list[Meaning], str]:
    """`unknown` are the places of the free text that names no card. Also gives the title."""
    layout = _Layout(meanings, unknown, catalogue)
    sorted_out, title = list(meanings), ""
    for place in layout.strays if layout.cards else ():
        number, text, *_ = meanings[place]
        if layout.is_no_card(place):
            sorted_out[place] = Meaning(number, text, Line(is_set_aside=True))
            if place < layout.cards[0] and layout.kinds[place] is Kind.NAME:
                title = title or (text.strip('*_=~"“” ') if len(text) <= LONGEST_TITLE else "")
        elif layout.may_be_no_card(place):
            sorted_out[place] = Meaning(number, text)
    return sorted_out, title


class _Layout:
    def __init__(
        self, meanings: list[Meaning], unknown: Sequence[int], catalogue: Catalogue
    ) -> None:
        self.meanings, self.catalogue = meanings, catalogue
        strays = self._strays(unknown)
        self.strays = list(strays)
        self.kinds = [
            strays.get(place)
            or (Kind.CARD if reading else Kind.HEADING if line.is_heading else Kind.BLANK)
            for place, (_, _, line, reading) in enumerate(meanings)
        ]
        self.cards = [place for place, kind in enumerate(self.kinds) if kind is Kind.CARD]
        cards = [meanings[place] for place in self.cards]
        self.held = {card.reading.key for card in cards if card.reading}
        bare = sum(card.line.is_free_text and not card.line.is_counted for card in cards)
        self.is_mostly_cards = len(cards) > self.kinds.count(Kind.NAME)
        # A Headliner often goes without a count, even where every other card has one.
        self.has_counts = bare <= 1 and len(cards) - bare >= max(self.kinds.count(Kind.NAME), 1)
        self.first = next(
            (n for n, kind in enumerate(self.kinds) if kind in (Kind.CARD, Kind.HEADING)), 0
        )

    def _strays(self, unknown: Sequence[int]) -> dict[int, Kind]:
        names = {}
        parts = Counter(each.number for each in self.meanings)
        for place in unknown:
            number, text, line, reading = self.meanings[place]
            if reading is None:
                is_stray = is_chatter(text)
            elif line.is_counted:
                is_stray = reading.count in _YEARS or is_counted_chatter(reading.name)
            else:
                is_in_a_run = parts[number] > 1 and not is_chatter(text)
                is_stray = reading.count == 1 and not (line.place or is_in_a_run)
            if is_stray:
                names[place] = reading.name if reading else text
        names = {n: name for n, name in names.items() if not is_misspelt(name, self.catalogue)}
        elsewhere = self.catalogue.other_sets(names.values()) if names else {}
        return {
            place: Kind.CHATTER if is_chatter(self.meanings[place].text) else Kind.NAME
            for place, name in names.items()
            if name_key(name) not in elsewhere
        }

    def is_no_card(self, place: int) -> bool:
        _, text, line, reading = self.meanings[place]
        if line.is_counted:
            return bool(reading and reading.count in _YEARS) and place < self.first
        if self._may_name_a_card(place):
            return False
        if self.kinds[place] is Kind.CHATTER:
            is_outside = self._is_outside(place) and self.is_mostly_cards
            return is_outside or reading is None or (self.has_counts and not has_capitals(text))
        above, below = self._kind(place - 1), self._kind(place + 1)
        if place < self.first and self.meanings[self.first].line.place and self.is_mostly_cards:
            return True  # above the heading of the Headliner or the Battle Deck
        if any(name_key(each) not in self.held for each in self.catalogue.near_names(text)):
            return False
        if place < self.first:
            is_apart = below in (Kind.BLANK, Kind.HEADING) and above is not Kind.NAME
            return self.has_counts or (is_apart and self.is_mostly_cards)
        # It heads a group of cards, or signs the list.
        is_apart = below is Kind.CARD or (below is not Kind.NAME and self._is_outside(place))
        return self.has_counts and is_apart and above in (Kind.BLANK, Kind.CHATTER)

    def _may_name_a_card(self, place: int) -> bool:
        """`Oh, and a Boombox!` adds one. Only a title or a greeting may name a card of the list."""
        text = self.meanings[place].text[:LONGEST_LINE]
        if named := mentioned(text, self.catalogue):
            return place > self.first or not named <= self.held
        is_a_name = self.kinds[place] is Kind.NAME
        return is_a_name and place > self.first and self.catalogue.likeness(text) > 0

    def may_be_no_card(self, place: int) -> bool:
        """Between two cards or under a heading, a name is a card too."""
        if self.kinds[place] is Kind.CHATTER and self.has_counts and self._may_name_a_card(place):
            return True
        is_headed = self._kind(place - 1) is Kind.HEADING
        return self._is_outside(place) and self.is_mostly_cards and not is_headed

    def _is_outside(self, place: int) -> bool:
        return not self.cards[0] < place < self.cards[-1]

    def _kind(self, place: int) -> Kind:
        return self.kinds[place] if 0 <= place < len(self.kinds) else Kind.BLANK
