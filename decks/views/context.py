"""A deck as its pages show it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from cards.errata import Erratum, snapshots_at
from cards.models import Card, CardSet
from cards.printing.list_picture import MOST_FACES
from cards.printing.proxies import MOST_PROXIES
from decks.lists.writer import as_text, groups
from decks.models import Deck, DeckVersion
from decks.writes.versions import CheckedList
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.charts import Chart
from ravebuilder.engine.legality.decklist import Entry, Zone
from ravebuilder.engine.legality.house_rules import describe
from ravebuilder.engine.legality.verdict import Problem

MOST_COUNTS_UNFOLDED = 2
_COUNTS = ("deck_size", "type_count")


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
    """The draft, or one of its versions as it was published."""

    most_proxies, most_faces = MOST_PROXIES, MOST_FACES

    def __init__(self, deck: Deck, viewer: User | None, version: DeckVersion | None = None) -> None:
        self.deck = deck
        self.version = version
        self.viewer = viewer
        self.name = (version or deck).name
        self.is_mine = deck.is_owned_by(viewer)
        checked = CheckedList.of(deck, version, viewer)
        self.catalogue, self.verdict = checked.catalogue, checked.verdict

    @property
    def url(self) -> str:
        return (self.version or self.deck).get_absolute_url()

    @property
    def query(self) -> str:
        """What makes the deck's other addresses mean the same version."""
        return f"version={self.version.number}" if self.version else ""

    @cached_property
    def origin(self) -> Deck | None:
        return self.deck.origin_for(self.viewer)

    @cached_property
    def charts(self) -> list[Chart]:
        return self.deck.rules.game.charts(self.verdict.deck)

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
        if self.version:
            return []
        ids = [entry.card_id for entry in self.deck.entries.all() if entry.card_id]
        found = []
        for link in self.deck.set_links.all():
            shelf = self.catalogue.shelves[link.card_set_id]
            held = [each for each in ids if each in shelf.by_id]
            if link.revision < shelf.revision and (self.is_mine or not shelf.is_excerpt):
                for card_id, before in snapshots_at(link.card_set, held, link.revision).items():
                    card = shelf.by_id[card_id].row
                    same = card.picture_fields | {"extra": card.extra, "flavour": card.flavour}
                    found.append(Erratum(card.as_in(before | same), card))
        return [each for each in found if each.is_a_change]

    @property
    def lost_sets(self) -> list[CardSet]:
        sets = [] if self.version else self.deck.sets
        return [each for each in sets if not each.is_open_to(self.deck.owner)]

    @property
    def sets_to_add(self) -> dict[str, str]:
        """The ids and titles of other sets that hold its unknown names."""
        return dict(each for entry in self.verdict.deck.unknown for each in entry.other_sets)

    @property
    def house_rules(self) -> list[str]:
        return describe(self.deck.rules.house_rules, self.verdict.deck.house_rules)

    @cached_property
    def cover(self) -> Card | None:
        """The first card: the Headliner, where there is one."""
        return next((row.card for s in self.sections for row in s.rows if row.card), None)

    @property
    def lacks_pictures(self) -> bool:
        """Whether any card is a copy without its set. It does not tell if that has a picture."""
        return any(row.card and row.card.shown_at for s in self.sections for row in s.rows)

    @cached_property
    def copies(self) -> Counter[str]:
        return self.verdict.deck.copies()

    @cached_property
    def many_counts(self) -> list[Problem]:
        """A half-built deck misses most ranges. Those are in view anyway, so they fold away."""
        counts = [each for each in self.verdict.problems if each.code in _COUNTS]
        return counts if len(counts) > MOST_COUNTS_UNFOLDED else []

    @property
    def other_problems(self) -> list[Problem]:
        return [each for each in self.verdict.problems if each not in self.many_counts]

    @property
    def next_step(self) -> str:
        """The most telling problem (the total is always in view), or failing that a warning."""
        problems = sorted(self.verdict.problems, key=lambda problem: problem.code == "deck_size")
        notes = [*problems, *self.verdict.warnings]
        return notes[0].message if notes else "Ready to play."

    @property
    def text(self) -> str:
        return as_text(self.verdict.deck, self.deck.rules, self.catalogue)

    @property
    def not_simulated(self) -> list[str]:
        cards = [card for card, _ in self.verdict.deck.known]
        unread = self.deck.rules.game.unread_among(cards)
        return [card.name for card in cards if unread(card)]
