"""Bringing a file into a deck, with what it says besides its cards."""

from collections.abc import Callable
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.details import Details
from decks.models import Deck
from decks.writes import edits
from decks.writes.saving import apply_once
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.house_rules import spelled

ListReader = Callable[[Catalogue], Decklist[Any]]

WORDS = {
    "format": "format",
    "players": "number of players",
    "house_rules": "house rules",
    "banned": "bans",
    "description": "description",
    "sets": "card sets",
}


def differences(deck: Deck, said: Details) -> list[str]:
    """The settings that a file gives, and that the deck does not have."""
    rules = {rule.name: spelled(rule.default) for rule in deck.rules.house_rules}
    theirs, ours = (
        rules | {name: spelled(value).lower() for name, value in (each or {}).items()}
        for each in (said.house_rules, deck.house_rules)
    )
    differs = {
        "format": said.format != deck.format,
        "players": said.players != (deck.players or 2),
        "house_rules": theirs != ours,
        "banned": {*(said.banned or ())} != {*deck.banned},
        "description": said.description not in ("", deck.description),
        "sets": not {*(said.sets or ())} <= {each.pk for each in deck.sets},
    }
    return [key for key in said.to_json() if differs.get(key)]


def add(deck: Deck, said: Details, read: ListReader) -> Deck:
    """Only its cards, and the sets that they come from."""

    def edit(deck: Deck) -> Deck:
        def read_list(catalogue: Catalogue) -> Decklist[Any]:
            return edits.with_list(deck.list_in(catalogue), read(catalogue), catalogue)

        return edits.revise(deck, read_list=read_list, sets=_sets(deck, said))

    return apply_once(deck, edit)


def replace(deck: Deck, said: Details, read: ListReader) -> Deck:
    """Its settings too. The deck keeps any description, which an Undo would not bring back."""
    said = said.for_format(deck.format)
    changes = {k: v for k, v in said.to_json().items() if k in ("players", "house_rules", "banned")}

    def edit(deck: Deck) -> Deck:
        description = deck.description or said.description or ""
        sets = _sets(deck, said)
        return edits.revise(deck, read_list=read, sets=sets, description=description, **changes)

    return apply_once(deck, edit)


def _sets(deck: Deck, said: Details) -> list[CardSet]:
    found = CardSet.objects.visible_to(deck.owner).in_bulk(said.sets or ())
    return [*dict.fromkeys([*deck.sets, *(found[pk] for pk in said.sets or () if pk in found)])]
