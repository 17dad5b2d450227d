"""A decklist in groups, and as text that reads back to the same list."""

from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.decklist import Decklist, Entry
from ravebuilder.engine.format import Format


@dataclass(frozen=True)
class Group:
    title: str
    entries: list[Entry[Any]]

    @property
    def total(self) -> int:
        return sum(entry.count for entry in self.entries)


def groups(deck: Decklist[Any], deck_format: Format) -> list[Group]:
    spotlight = deck_format.spotlight
    titles = (*([spotlight.heading] if spotlight else []), *deck_format.game.sections, "Unknown")
    found = {title: Group(title, []) for title in titles}
    for entry in sorted(deck.entries, key=lambda e: (e.card.order if e.card else 0, e.name)):
        if spotlight and entry.zone is spotlight.zone:
            title = spotlight.heading
        else:
            title = entry.card.section if entry.card else "Unknown"
        found[title].entries.append(entry)
    return [group for group in found.values() if group.entries]


def as_text(deck: Decklist[Any], deck_format: Format) -> str:
    blocks = [
        [f"{group.title}:", *(f"{entry.count} {entry.name}" for entry in group.entries)]
        for group in groups(deck, deck_format)
    ]
    if deck.unreadable:
        blocks.insert(0, ["// These could not be read:", *(line.text for line in deck.unreadable)])
    if deck.left_out:
        blocks.append(["Sideboard:", *deck.left_out])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)
