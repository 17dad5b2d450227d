"""From text, or names and counts, to a decklist whose names have been looked up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cards.catalogue import Catalogue
from decks.lists.lines import LONGEST_LINE, SIDEBOARD, Line, Reading, parse_line
from ravebuilder.decoding import decode
from ravebuilder.engine.decklist import Decklist, Entry, UnreadableLine, Zone, merged
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 200 * 1024
MOST_LINES = 2000
MOST_COPIES = 9999
# Suggestions are slow, and a list with more unknown names than this has the wrong sets.
MOST_SUGGESTED = 60


def read_file(data: bytes, catalogue: Catalogue) -> Decklist[Any]:
    _refuse_over(len(data), MOST_BYTES, "200 KB")
    return read_text(decode(data), catalogue)


def read_text(text: str, catalogue: Catalogue) -> Decklist[Any]:
    _refuse_over(len(text.encode(errors="replace")), MOST_BYTES, "200 KB")
    lines = text.splitlines()
    _refuse_over(len(lines), MOST_LINES, f"{MOST_LINES:,} lines")
    cards: list[tuple[str, int, Zone]] = []
    left_out: list[str] = []
    unreadable: list[UnreadableLine] = []
    section = ""
    for number, raw in enumerate(lines, 1):
        written = tidy(raw)[: LONGEST_LINE + 1]
        line = parse_line(written)
        reading = _choose(line, catalogue)
        if not written:
            section = section if section == SIDEBOARD else ""
        elif reading is not None and SIDEBOARD in (section, line.place):
            left_out.append(reading.name)
        elif reading is not None:
            place = section if line.is_heading else line.place or section
            cards.append((reading.name, reading.count, Zone(place or Zone.MAIN)))
        elif line.is_heading:
            section = line.place
        elif not line.is_comment:
            unreadable.append(UnreadableLine(number, written))
    deck = read_cards(cards, catalogue)
    return replace(deck, unreadable=tuple(unreadable), left_out=(*left_out, *deck.left_out))


def _choose(line: Line, catalogue: Catalogue) -> Reading | None:
    """The reading that names a known card wins."""
    known = next((each for each in line.readings if catalogue.find(each.name)), None)
    if known is not None or line.fallback is None:
        return known
    # "808 Crow" is more likely a misspelt "808 Crew" than 808 copies of something.
    whole = line.readings[0]
    number = f"{line.fallback.count} "
    near = catalogue.suggestions(whole.name) if line.fallback.count > 20 else ()
    return whole if any(name.startswith(number) for name in near) else line.fallback


def read_cards(cards: Sequence[tuple[str, int, Zone]], catalogue: Catalogue) -> Decklist[Any]:
    _refuse_over(len(cards), MOST_LINES, f"{MOST_LINES:,} lines")
    _refuse_over(sum(count for _, count, _ in cards), MOST_COPIES, f"{MOST_COPIES:,} copies")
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
    return Entry(listed.card.name, count, zone, listed.card, is_retired=listed.row.is_retired)


def with_bans(deck: Decklist[Any], names: Sequence[str], catalogue: Catalogue) -> Decklist[Any]:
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


def _refuse_over(found: int, most: int, limit: str) -> None:
    if found > most:
        raise RefusalError(f"A decklist is at most {limit}.", "limit")
