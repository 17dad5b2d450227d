"""From a file, text, or names and counts, to a decklist whose names have been looked up."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cards.catalogue import Catalogue
from decks.lists.bans import banned_names
from decks.lists.files import lines_in
from decks.lists.limits import check_copies, check_lines
from decks.lists.lines import BATTLE_DECK, LONGEST_LINE, SIDEBOARD, Written
from decks.lists.meanings import meanings_of
from ravebuilder.engine.legality.decklist import Decklist, Entry, UnreadableLine, Zone, merged
from ravebuilder.engine.names import fold, name_key, tidy

# Suggestions are slow, and a list with more unknown names than this has the wrong sets.
MOST_SUGGESTED = 60
MOST_UNDER_HEADLINER = 2
_ZONES = {"": Zone.MAIN} | {zone.value: zone for zone in Zone}

Cards = list[tuple[str, int, Zone]]


def read_file(data: bytes, catalogue: Catalogue) -> Decklist[Any]:
    return _looked_up(lines_in(data), catalogue)


def read_text(text: str, catalogue: Catalogue) -> Decklist[Any]:
    return _looked_up(lines_in(text), catalogue)


def _looked_up(lines: Iterable[Written], catalogue: Catalogue) -> Decklist[Any]:
    meanings, title = meanings_of(lines, catalogue)
    cards: Cards = []
    unreadable: list[UnreadableLine] = []
    set_aside: list[str] = []
    breaks: list[int] = []  # how many cards come before each blank line
    section, start, has_headings = "", 0, False
    for number, text, line, reading in meanings:
        if reading is not None:
            place = section if line.is_heading else line.place or section
            if SIDEBOARD in (section, place):
                cards.append((reading.name, 0, Zone.MAIN))
            else:
                cards.append((reading.name, reading.count, _ZONES[place]))
        elif line.is_heading or not text:
            if section == "headliner":
                _unmark_the_deck(cards, start, catalogue)
            if text:
                section, start, has_headings = line.place, len(cards), True
            elif section != SIDEBOARD and len(cards) > start:
                section = ""
                breaks.append(len(cards))
        elif line.is_set_aside:
            set_aside.append(_shortened(text))
        elif not line.is_comment:
            unreadable.append(UnreadableLine(number, _shortened(text)))
            if section == "headliner" and line.is_free_text and len(cards) == start:
                section = ""  # the Headliner is in that line, so the next card is not it
    if section == "headliner":
        _unmark_the_deck(cards, start, catalogue)
    if Zone.BATTLE not in [zone for _, _, zone in cards]:
        # `* = battle deck` or `the first 4 are face up` marks one in a way that was not understood.
        notes = (each for each in meanings if each.line.is_heading or each.line.is_set_aside)
        keys = (each for each in notes if re.search(BATTLE_DECK, fold(each.text)))
        unreadable += [UnreadableLine(each.number, _shortened(each.text)) for each in keys]
        set_aside = [text for text in set_aside if not re.search(BATTLE_DECK, fold(text))]
    return replace(
        read_cards(cards, catalogue),
        unreadable=tuple(unreadable),
        set_aside=tuple(set_aside),
        title=title,
        possible_sideboard=() if has_headings else _short_last_block(cards, breaks),
    )


def _shortened(text: str) -> str:
    return text[: LONGEST_LINE + 1].rstrip()


def _unmark_the_deck(cards: Cards, start: int, catalogue: Catalogue) -> None:
    """Above a whole list, the heading `Headliner` marks only the first card."""
    if len(cards) - start > MOST_UNDER_HEADLINER:
        rest = cards[start + 1 :]
        found = (catalogue.find(name) for name, _, _ in rest)
        if not all(each and getattr(each.card, "can_headline", False) for each in found):
            cards[start + 1 :] = [(name, count, Zone.MAIN) for name, count, _ in rest]


def _short_last_block(cards: Cards, breaks: list[int]) -> tuple[str, ...]:
    """Some builders mark a sideboard with nothing but a blank line."""
    inner = {each for each in breaks if each < len(cards)}
    if len(inner) != 1:
        return ()
    last = [card for card in cards[inner.pop() :] if card[1]]
    is_short = 3 * sum(count for _, count, _ in last) < sum(count for _, count, _ in cards)
    is_unmarked = all(zone is Zone.MAIN for _, _, zone in last)
    return tuple(name for name, _, _ in last) if is_short and is_unmarked else ()


def read_cards(cards: Sequence[tuple[str, int, Zone]], catalogue: Catalogue) -> Decklist[Any]:
    check_lines(len(cards))
    check_copies(sum([count for _, count, _ in cards]))
    entries = [_entry(name, count, zone, catalogue) for name, count, zone in cards]
    return Decklist(
        _with_hints(merged([entry for entry in entries if entry.count]), catalogue),
        left_out=tuple([entry.name for entry in entries if not entry.count]),
    )


def _entry(name: str, count: int, zone: Zone, catalogue: Catalogue) -> Entry[Any]:
    listed = catalogue.find(name)
    if listed is None:
        return Entry(tidy(name), count, zone, None)
    if listed.game is not catalogue.game:
        return Entry(listed.card.name, count, zone, None, other_game=listed.game.name)
    return listed.entry(count, zone)


def with_bans(deck: Decklist[Any], typed: Sequence[str], catalogue: Catalogue) -> Decklist[Any]:
    if not (typed or deck.banned):
        return deck
    names = banned_names(typed, catalogue)
    unknown = tuple(name for name in names if catalogue.find(name) is None)
    return replace(deck, banned=names, unknown_bans=unknown)


def _with_hints(entries: tuple[Entry[Any], ...], catalogue: Catalogue) -> tuple[Entry[Any], ...]:
    unknown = [entry.name for entry in entries if not (entry.card or entry.other_game)]
    if not unknown or catalogue.budget.suggesting <= 0:
        return entries
    near = {name: catalogue.suggestions(name) for name in unknown[:MOST_SUGGESTED]}
    elsewhere = catalogue.other_sets(near)
    return tuple(
        replace(
            entry, suggestions=near[entry.name], other_sets=elsewhere.get(name_key(entry.name), ())
        )
        if entry.name in near
        else entry
        for entry in entries
    )
