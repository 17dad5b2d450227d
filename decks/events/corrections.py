"""Misspelt names, each fixed once for every list. The lists themselves are never changed."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from cards.catalogue import Catalogue
from decks.events.limits import check_corrections
from decks.lists.reader import read_cards
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.legality.verdict import Problem
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

CORRECTED = "corrected_name"
NOT_A_CARD = "not a card"


class Corrections:
    """Only a name that is no card is corrected, and only to a card or to NOT_A_CARD."""

    def __init__(self, given: Mapping[str, str], catalogue: Catalogue) -> None:
        check_corrections(len(given))
        self._catalogue = catalogue
        self._by_key: dict[str, str] = {}
        self.idle: dict[str, str] = {}  # those that cannot be used, and why
        for old, new in given.items():
            found = catalogue.find(new)
            meant = found.card.name if found else NOT_A_CARD
            if catalogue.find(old):
                self.idle[old] = f"{quoted(old)} is a card, so it is not corrected."
            elif found is None and name_key(new) != name_key(NOT_A_CARD):
                near = listed(map(quoted, catalogue.suggestions(new)), "or")
                advice = f" Did you mean {near}?" if near else ""
                self.idle[old] = f"No card named {quoted(new)} is in the event's sets.{advice}"
            elif self._by_key.setdefault(name_key(old), meant) != meant:
                self.idle[old] = f"{quoted(old)} is corrected to two different cards."

    def of(self, name: str) -> str:
        return self._by_key.get(name_key(name), name)

    def apply(self, deck: Decklist[Any]) -> tuple[Decklist[Any], list[Problem]]:
        """The list as corrected, and a warning for each name that became a card."""
        lines = [*deck.set_aside, *(line.text for line in deck.unreadable)]
        written = [*(entry.name for entry in deck.unknown), *lines]
        changes = {old: new for old in written if (new := self.of(old)) != old}
        if not changes:
            return deck, []
        named = [(entry.name, entry.count, entry.zone) for entry in deck.entries]
        named += [(text, 1, Zone.MAIN) for text in lines if text in changes]
        cards = [
            (changes.get(name, name), count, zone)
            for name, count, zone in named
            if changes.get(name) != NOT_A_CARD
        ]
        no_cards = [old for old, new in changes.items() if new == NOT_A_CARD]
        corrected = replace(
            deck,
            entries=read_cards(cards, self._catalogue).entries,
            unreadable=tuple(line for line in deck.unreadable if line.text not in changes),
            set_aside=(*(text for text in deck.set_aside if text not in changes), *no_cards),
        )
        return corrected, [
            Problem(CORRECTED, f"{quoted(old)} was read as {new}.", (new,), {"written": old})
            for old, new in changes.items()
            if new != NOT_A_CARD
        ]


def refuse_idle(uses: Collection[Corrections]) -> None:
    """A correction that cannot be used with any of the catalogues is itself a mistake."""
    for old, reason in next((each.idle for each in uses), {}).items():
        if all(old in each.idle for each in uses):
            raise RefusalError(reason, "bad_correction", "corrections")


def read_correction_pairs(pairs: Collection[str]) -> dict[str, str]:
    """Written as OLD=NEW, on a command line or in a query string."""
    given: dict[str, str] = {}
    for pair in pairs:
        old, _, new = (part.strip() for part in pair.partition("="))
        if not (old and new):
            message = f"{quoted(pair)} is not a correction written as OLD=NEW."
            raise RefusalError(message, "bad_correction", "corrections")
        if given.setdefault(old, new) != new:
            message = f"{quoted(old)} is corrected to two different cards."
            raise RefusalError(message, "bad_correction", "corrections")
    return given
