"""From a file, text, or names and counts, to a decklist whose names have been looked up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cards.catalogue import Catalogue
from decks.lists.files import lines_in
from decks.lists.limits import check_copies, check_lines
from decks.lists.lines import LONGEST_LINE, SIDEBOARD, Line, Reading, Written
from ravebuilder.engine.legality.decklist import Decklist, Entry, UnreadableLine, Zone, merged
from ravebuilder.engine.names import name_key, tidy

# Suggestions are slow, and a list with more unknown names than this has the wrong sets.
MOST_SUGGESTED = 60
# A larger number before an unknown name may be the start of that name.
MOST_LIKELY_COPIES = 20
_ZONES = {"": Zone.MAIN} | {zone.value: zone for zone in Zone}


def read_file(data: bytes, catalogue: Catalogue) -> Decklist[Any]:
    return _looked_up(lines_in(data), catalogue)


def read_text(text: str, catalogue: Catalogue) -> Decklist[Any]:
    return _looked_up(lines_in(text), catalogue)


def _looked_up(lines: Iterable[Written], catalogue: Catalogue) -> Decklist[Any]:
    cards: list[tuple[str, int, Zone]] = []
    unreadable: list[UnreadableLine] = []
    section = ""
    for number, written, line in lines:
        if not written:
            section = section if section == SIDEBOARD else ""
        elif (reading := _choose(line, catalogue)) is not None:
            place = section if line.is_heading else line.place or section
            if SIDEBOARD in (section, place):
                cards.append((reading.name, 0, Zone.MAIN))
            else:
                cards.append((reading.name, reading.count, _ZONES[place]))
        elif line.is_heading:
            section = line.place
        elif not line.is_comment:
            unreadable.append(UnreadableLine(number, written[: LONGEST_LINE + 1].rstrip()))
    deck = read_cards(cards, catalogue)
    return replace(deck, unreadable=tuple(unreadable)) if unreadable else deck


def _choose(line: Line, catalogue: Catalogue) -> Reading | None:
    """The reading that names a known card wins."""
    for reading in line.readings:
        if catalogue.with_key(reading.key):
            return reading
    if not (line.fallback and line.readings) or line.fallback.count <= MOST_LIKELY_COPIES:
        return line.fallback
    # "808 Crow" is more likely a misspelt "808 Crew" than 808 copies of something.
    whole = line.readings[0]
    number = f"{line.fallback.count} "
    near = catalogue.suggestions(whole.name)
    return whole if any(name.startswith(number) for name in near) else line.fallback


def read_cards(cards: Sequence[tuple[str, int, Zone]], catalogue: Catalogue) -> Decklist[Any]:
    check_lines(len(cards))
    check_copies(sum(count for _, count, _ in cards))
    entries = [_entry(*each, catalogue) for each in cards]
    return Decklist(
        _with_hints(merged(entry for entry in entries if entry.count), catalogue),
        left_out=tuple(entry.name for entry in entries if not entry.count),
    )


def _entry(name: str, count: int, zone: Zone, catalogue: Catalogue) -> Entry[Any]:
    listed = catalogue.find(name)
    if listed is None:
        return Entry(tidy(name), count, zone, None)
    if listed.game is not catalogue.game:
        return Entry(listed.card.name, count, zone, None, other_game=listed.game.name)
    return listed.entry(count, zone)


def with_bans(deck: Decklist[Any], names: Sequence[str], catalogue: Catalogue) -> Decklist[Any]:
    if not (names or deck.banned):
        return deck
    unknown = tuple(name for name in names if catalogue.find(name) is None)
    return replace(deck, banned=tuple(names), unknown_bans=unknown)


def _with_hints(entries: Iterable[Entry[Any]], catalogue: Catalogue) -> tuple[Entry[Any], ...]:
    entries = tuple(entries)
    unknown = [entry.name for entry in entries if not (entry.card or entry.other_game)][
        :MOST_SUGGESTED
    ]
    if not unknown:
        return entries
    elsewhere = catalogue.other_sets(unknown)
    return tuple(
        replace(
            entry,
            suggestions=catalogue.suggestions(entry.name),
            other_sets=elsewhere.get(name_key(entry.name), ()),
        )
        if entry.name in unknown
        else entry
        for entry in entries
    )
