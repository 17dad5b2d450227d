"""A deck as its pages show it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from cards.models import Card
from decks.lists.writing import as_text, groups
from decks.models import Deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.accounts.models import User
from ravebuilder.engine.decklist import Entry


def visible_deck(request: HttpRequest, deck_id: str) -> Deck:
    return get_object_or_404(Deck.objects.visible_to(visitor(request)).with_lists(), pk=deck_id)


def own_deck(request: HttpRequest, deck_id: str) -> Deck:
    user = visitor(request)
    return get_object_or_404(Deck.objects.visible_to(user).owned_by(user).with_lists(), pk=deck_id)


@dataclass(frozen=True)
class Row:
    entry: Entry[Any]
    card: Card | None


@dataclass(frozen=True)
class Section:
    title: str
    total: int
    rows: list[Row]


class DeckDisplay:
    def __init__(self, deck: Deck, viewer: User | None) -> None:
        self.deck = deck
        self.is_mine = deck.is_owned_by(viewer)
        self.catalogue = deck.catalogue(viewer)
        self.verdict = deck.verdict(viewer)

    @cached_property
    def sections(self) -> list[Section]:
        return [
            Section(group.title, group.total, [self._row(entry) for entry in group.entries])
            for group in groups(self.verdict.deck)
        ]

    def _row(self, entry: Entry[Any]) -> Row:
        listed = self.catalogue.find(entry.name)
        return Row(entry, listed.row if listed else None)

    @property
    def cover(self) -> Card | None:
        """The Headliner, or failing that the first card."""
        return next((row.card for s in self.sections for row in s.rows if row.card), None)

    @property
    def colours(self) -> list[str]:
        icons = Counter(colour for card, _ in self.verdict.deck.known for colour in card.icons)
        return [colour for colour, _ in icons.most_common()]

    @cached_property
    def copies(self) -> Counter[str]:
        copies: Counter[str] = Counter()
        for entry in self.verdict.deck.entries:
            copies[entry.name] += entry.count
        return copies

    @property
    def next_step(self) -> str:
        """The most telling problem: the total is always in view."""
        problems = sorted(self.verdict.problems, key=lambda problem: problem.code == "deck_size")
        return problems[0].message if problems else "Ready to play."

    @property
    def text(self) -> str:
        return as_text(self.verdict.deck)

    @property
    def not_simulated(self) -> list[str]:
        cards = [card for card, _ in self.verdict.deck.known]
        unread = self.deck.rules.game.unread_among(cards)
        return [card.name for card in cards if unread(card)]
