"""A list of cards as it was understood, whatever it was read from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from ravebuilder.engine.legality.house_rules import Changes
from ravebuilder.engine.names import name_key


class PrintedCard(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def rules_text(self) -> str: ...

    @property
    def blanks(self) -> list[str]:
        """The numbers that a game needs and the card does not give."""

    @property
    def section(self) -> str:
        """The heading that it is listed under."""

    @property
    def order(self) -> int:
        """Its position under that heading. Ties are sorted by name."""

    @property
    def types(self) -> tuple[str, ...]: ...

    @property
    def other_types(self) -> str:
        """More words that a search by type should find it under."""

    @property
    def hues(self) -> tuple[str, ...]:
        """The colours that it belongs to."""

    def to_json(self) -> dict[str, Any]: ...


C = TypeVar("C", bound=PrintedCard)


class Zone(StrEnum):
    MAIN = "main"
    HEADLINER = "headliner"
    BATTLE = "battle"


@dataclass(frozen=True)
class Entry(Generic[C]):
    """`card` is None when the name is in none of the deck's sets, or is another game's."""

    name: str
    count: int
    zone: Zone
    card: C | None
    suggestions: tuple[str, ...] = ()
    # The id and title of each other set that has this name.
    other_sets: tuple[tuple[str, str], ...] = ()
    other_game: str = ""
    is_retired: bool = False
    place: int = 0  # its position in the dealing order, if `alignment` has set one


@dataclass(frozen=True)
class UnreadableLine:
    line: int
    text: str


@dataclass(frozen=True)
class Decklist(Generic[C]):
    """A deck's cards. The fields from `banned` on are the conditions of play."""

    entries: tuple[Entry[C], ...]
    unreadable: tuple[UnreadableLine, ...] = ()
    left_out: tuple[str, ...] = ()  # under Sideboard, or with a count of 0
    set_aside: tuple[str, ...] = ()  # words that are no card, such as a greeting
    # These two describe the text that was read, and are not stored with a deck.
    title: str = field(default="", compare=False)
    possible_sideboard: tuple[str, ...] = field(default=(), compare=False)
    # A format's warnings read every card's text, which is slow the first time.
    wants_warnings: bool = field(default=True, compare=False)
    banned: tuple[str, ...] = ()
    unknown_bans: tuple[str, ...] = ()  # those of `banned` that name no card
    players: int | None = None
    house_rules: Changes = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum([entry.count for entry in self.entries])

    def copies(self) -> Counter[str]:
        """Of each name, in all zones together."""
        copies: Counter[str] = Counter()
        for entry in self.entries:
            copies[entry.name] += entry.count
        return copies

    @cached_property
    def known(self) -> list[tuple[C, Entry[C]]]:
        return [(entry.card, entry) for entry in self.entries if entry.card is not None]

    @cached_property
    def unknown(self) -> list[Entry[C]]:
        return [entry for entry in self.entries if entry.card is None]


def in_dealing_order(entries: Iterable[Entry[C]]) -> list[Entry[C]]:
    """The entries in a fixed order, so that the order of a list's lines changes nothing."""
    return sorted(entries, key=lambda entry: (entry.place, entry.name))


def merged(entries: Iterable[Entry[C]]) -> tuple[Entry[C], ...]:
    """One entry for each name in each zone, in the order they first appear."""
    found: dict[tuple[str, Zone], Entry[C]] = {}
    for entry in entries:
        key = (name_key(entry.name), entry.zone)
        first = found.get(key)
        found[key] = entry if first is None else replace(first, count=first.count + entry.count)
    return tuple(found.values())
