"""An event's results as totals, names to fix, a message for each player and a CSV."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cards.catalogue import Catalogue
from cards.tables import delimited
from cards.tables.table import Cell
from decks.events.checks import REFUSED, STATUSES, Result
from decks.events.corrections import CORRECTED
from decks.lists.likeness import is_chatter, mentioned
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.verdict import ILLEGAL, LEGAL, SET_ASIDE, UNVERIFIED
from ravebuilder.engine.names import name_key

_OUTCOMES = {
    LEGAL: "is legal.",
    ILLEGAL: "is not legal yet:",
    UNVERIFIED: "could not be fully checked:",
    REFUSED: "could not be read:",
}
_FOR_THE_PLAYER = {CORRECTED, "ignored_settings", "left_out", "possible_sideboard", SET_ASIDE}
_ANOTHER_DOWNLOAD = re.compile(r" ?\(\d\)$")  # `Ann (1).txt`


@dataclass
class UnknownName:
    name: str
    suggestions: tuple[str, ...]
    other_sets: tuple[str, ...] = ()  # their titles
    lists: int = 0


def totals(results: Sequence[Result]) -> dict[str, int]:
    found = Counter(each.status for each in results)
    return {status: found[status] for status in reversed(STATUSES)}


def unknown_names(results: Sequence[Result]) -> list[UnknownName]:
    """Those in the most lists come first."""
    found: dict[str, UnknownName] = {}
    for verdict in (each.verdict for each in results if each.verdict):
        unknown = {name_key(e.name): e for e in verdict.deck.unknown if not e.other_game}
        for key, entry in unknown.items():
            titles = tuple(title for _, title in entry.other_sets)
            found.setdefault(key, UnknownName(entry.name, entry.suggestions, titles)).lists += 1
    return sorted(found.values(), key=lambda each: -each.lists)


def names_to_fix(results: Sequence[Result]) -> list[UnknownName]:
    """The unknown names, and then the unreadable lines. One fix covers both."""
    found = {name_key(each.name): each for each in unknown_names(results)}
    for deck in (each.verdict.deck for each in results if each.verdict):
        for key, text in {name_key(line.text): line.text for line in deck.unreadable}.items():
            found.setdefault(key, UnknownName(text, ())).lists += 1
    return [*found.values()]


def needs_a_look(result: Result, catalogue: Catalogue) -> bool:
    """Legal, but only if a doubtful line was read as its player meant it. `Thanks!` is none."""
    if not (result.verdict and result.verdict.is_legal):
        return False
    deck = result.verdict.deck
    doubtful = (not is_chatter(text) or mentioned(text, catalogue) for text in deck.set_aside)
    return bool(deck.possible_sideboard) or any(doubtful)


def times_corrected(results: Sequence[Result]) -> Counter[str]:
    """By the key of the name that was written."""
    warnings = (warning for each in results for warning in each.warnings)
    keys = {CORRECTED: "written", SET_ASIDE: "text"}
    return Counter(name_key(w.details[keys[w.code]]) for w in warnings if w.code in keys)


def repeated_players(results: Sequence[Result]) -> set[str]:
    players = [each.submission.player for each in results if each.submission.player]
    keys = [name_key(_ANOTHER_DOWNLOAD.sub("", player)) for player in players]
    lists = Counter(keys)
    return {player for player, key in zip(players, keys, strict=True) if lists[key] > 1}


def message_for(result: Result, event: str = "") -> str:
    player = result.submission.player
    whose = f"Hi {player}, your list" if player else "Your list"
    lines = [f"{whose}{f' for {event}' if event else ''} {_OUTCOMES[result.status]}"]
    lines += [f"- {reason}" for reason in result.reasons]
    lines += [f"Note: {each.message}" for each in result.warnings if each.code in _FOR_THE_PLAYER]
    if result.status != LEGAL:
        lines.append("Please send it again.")
    return "\n".join(lines)


def as_csv(results: Sequence[Result], event: str = "") -> bytes:
    headings = (
        "Player",
        "Verdict",
        "Cards",
        "Headliner",
        "Reasons",
        "Warnings",
        "Source",
        "Message",
    )
    return delimited.write([headings, *([*_cells(each, event)] for each in results)])


def _cells(result: Result, event: str) -> Iterator[Cell]:
    entries = result.verdict.deck.entries if result.verdict else ()
    yield result.submission.player
    yield result.status
    yield result.verdict.deck.total if result.verdict else None
    yield "\n".join(entry.name for entry in entries if entry.zone is Zone.HEADLINER)
    yield "\n".join(result.reasons)
    yield "\n".join(warning.message for warning in result.warnings)
    yield result.submission.source
    yield message_for(result, event)
