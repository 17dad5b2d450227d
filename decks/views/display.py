"""A deck as its pages show it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from cards.errata import Erratum, snapshots_at
from cards.models import Card, CardSet
from decks.lists.writing import as_text, groups
from decks.models import Deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.accounts.models import User
from ravebuilder.engine.decklist import Entry, Zone
from ravebuilder.engine.house_rules import describe


def visible_deck(request: HttpRequest, deck_id: str) -> Deck:
    return get_object_or_404(Deck.objects.visible_to(visitor(request)).with_lists(), pk=deck_id)


def own_deck(request: HttpRequest, deck_id: str) -> Deck:
    user = visitor(request)
    return get_object_or_404(Deck.objects.visible_to(user).owned_by(user).with_lists(), pk=deck_id)


@dataclass(frozen=True)
class Move:
    """The editor's button that puts a card into its format's spotlight, or takes it out."""

    zone: Zone
    label: str


@dataclass(frozen=True)
class Row:
    entry: Entry[Any]
    card: Card | None
    move: Move | None
    repeats: bool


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
        self.verdict = deck.rules.check(deck.list_in(self.catalogue))

    @cached_property
    def sections(self) -> list[Section]:
        return [
            Section(group.title, group.total, [self._row(entry) for entry in group.entries])
            for group in groups(self.verdict.deck, self.deck.rules)
        ]

    def _row(self, entry: Entry[Any]) -> Row:
        repeats = entry.card is not None and self.deck.rules.game.may_repeat(entry.card)
        return Row(entry, self.card_named(entry.name), self._move(entry), repeats)

    def card_named(self, name: str) -> Card | None:
        listed = self.catalogue.find(name)
        return listed.row if listed else None

    def _move(self, entry: Entry[Any]) -> Move | None:
        spotlight, card = self.deck.rules.spotlight, entry.card
        if spotlight is None or (card and spotlight.is_implied(card)):
            return None
        if entry.zone is spotlight.zone:
            return Move(Zone.MAIN, spotlight.take_out.format(name=entry.name))
        if card and spotlight.admits(card):
            return Move(spotlight.zone, spotlight.put_in.format(name=entry.name))
        return None

    @property
    def errata(self) -> list[Erratum]:
        """How its cards have changed since it was last saved, each from then to now."""
        ids = [entry.card_id for entry in self.deck.entries.all() if entry.card_id]
        found = []
        for link in self.deck.set_links.all():
            shelf = self.catalogue.shelves[link.card_set_id]
            held = [each for each in ids if each in shelf.by_id]
            if link.revision < shelf.revision and (self.is_mine or not shelf.is_excerpt):
                for card_id, before in snapshots_at(link.card_set, held, link.revision).items():
                    card = shelf.by_id[card_id].row
                    same = {"picture": card.picture, "extra": card.extra, "flavour": card.flavour}
                    found.append(Erratum(card.as_in(before | same), card))
        return [each for each in found if each.is_a_change]

    @property
    def lost_sets(self) -> list[CardSet]:
        return [each for each in self.deck.sets if not each.is_open_to(self.deck.owner)]

    @property
    def sets_to_add(self) -> dict[str, str]:
        """The ids and titles of other sets that hold its unknown names."""
        return dict(each for entry in self.verdict.deck.unknown for each in entry.other_sets)

    @property
    def house_rules(self) -> list[str]:
        return describe(self.deck.rules.house_rules, self.verdict.deck.house_rules)

    @property
    def cover(self) -> Card | None:
        """The first card: the Headliner, where there is one."""
        return next((row.card for s in self.sections for row in s.rows if row.card), None)

    @property
    def colours(self) -> list[str]:
        cards = [
            row.card
            for section in self.sections
            for row in section.rows
            if row.card and row.entry.card
        ]
        icons = Counter(colour for card in cards for colour in card.icons)
        return [colour for colour, _ in icons.most_common()]

    @cached_property
    def copies(self) -> Counter[str]:
        copies: Counter[str] = Counter()
        for entry in self.verdict.deck.entries:
            copies[entry.name] += entry.count
        return copies

    @property
    def next_step(self) -> str:
        """The most telling problem (the total is always in view), or failing that a warning."""
        problems = sorted(self.verdict.problems, key=lambda problem: problem.code == "deck_size")
        notes = [*problems, *self.verdict.warnings]
        return notes[0].message if notes else "Ready to play."

    @property
    def text(self) -> str:
        return as_text(self.verdict.deck, self.deck.rules)

    @property
    def not_simulated(self) -> list[str]:
        cards = [card for card, _ in self.verdict.deck.known]
        unread = self.deck.rules.game.unread_among(cards)
        return [card.name for card in cards if unread(card)]
