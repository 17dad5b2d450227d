"""The changes that make a deck legal, whichever its format."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Generic

from ravebuilder.engine.legality.decklist import C, Decklist, Entry, Zone, merged
from ravebuilder.engine.phrases import listed, quoted


@dataclass(frozen=True)
class Supply(Generic[C]):
    """The cards that a repair may add, each name once."""

    cards: Sequence[C]
    # The copies owned, by name, including those in the deck. None means no limit.
    owned: Mapping[str, int] | None = None


@dataclass(frozen=True)
class Change:
    name: str
    zone: Zone
    count: int  # negative for a removal
    reason: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"zone": self.zone.value}


@dataclass(frozen=True)
class Repair:
    """A proposed repair. If anything is `missing`, no legal deck exists and nothing is changed."""

    changes: tuple[Change, ...] = ()
    size: int = 0  # the copies added and removed
    missing: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    drops_unreadable: bool = False

    def applied_to(self, deck: Decklist[C], card_named: Callable[[str], C | None]) -> Decklist[C]:
        """The repaired list. Pass the verdict's `deck`, since the changes refer to its zones."""
        changed = (Entry(c.name, c.count, c.zone, card_named(c.name)) for c in self.changes)
        return replace(
            deck,
            entries=tuple(entry for entry in merged((*deck.entries, *changed)) if entry.count),
            unreadable=() if self.drops_unreadable else deck.unreadable,
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "changes": [change.to_json() for change in self.changes],
            "size": self.size,
            "missing": [*self.missing],
            "notes": [*self.notes],
            "drops_unreadable": self.drops_unreadable,
        }


def notes_on_names(deck: Decklist[Any]) -> Iterator[str]:
    """Notes on how to correct each unknown name, since a repair can only remove it."""
    for entry in sorted(deck.unknown, key=lambda each: each.name):
        if entry.other_sets:
            sets = listed((quoted(title) for _, title in entry.other_sets), "or")
            yield f"{quoted(entry.name)} is in another set. To keep it, first add {sets}."
        elif entry.suggestions:
            names = listed(map(quoted, entry.suggestions), "or")
            yield f"{quoted(entry.name)} may be {names}. If so, it is better to correct it first."


def notes_on_lines(deck: Decklist[Any]) -> Iterator[str]:
    for each in deck.unreadable:
        yield f"Line {each.line}, {quoted(each.text)}, could not be read and is dropped."
