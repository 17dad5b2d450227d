"""A decklist in groups, and as text that reads back to the same list."""

from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.decklist import Decklist, Entry, Zone
from ravebuilder.engine.realm.cards import Slot


@dataclass(frozen=True)
class Group:
    title: str
    entries: list[Entry[Any]]

    @property
    def total(self) -> int:
        return sum(entry.count for entry in self.entries)


def groups(deck: Decklist[Any]) -> list[Group]:
    found = {slot.heading: Group(slot.heading, []) for slot in Slot}
    found["Unknown"] = Group("Unknown", [])
    for entry in sorted(deck.entries, key=lambda e: (e.card.total_cost if e.card else 0, e.name)):
        if entry.zone is Zone.HEADLINER:
            title = Slot.HEADLINER.heading
        else:
            title = entry.card.type.slot.heading if entry.card else "Unknown"
        found[title].entries.append(entry)
    return [group for group in found.values() if group.entries]


def as_text(deck: Decklist[Any]) -> str:
    blocks = [
        [f"{group.title}:", *(f"{entry.count} {entry.name}" for entry in group.entries)]
        for group in groups(deck)
    ]
    if deck.unreadable:
        blocks.insert(0, ["// These could not be read:", *(line.text for line in deck.unreadable)])
    if deck.left_out:
        blocks.append(["Sideboard:", *deck.left_out])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)
