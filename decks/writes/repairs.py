"""Making a deck legal, with the cards that somebody may see or owns."""

from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Any

from cards.catalogue import Catalogue
from decks.models import Deck
from decks.suggestions import supply_of
from decks.writes import edits
from decks.writes.saving import apply_once
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.repair import Repair
from ravebuilder.engine.refusal import RefusalError


def digest_of(repair: Repair, decklist: Decklist[Any]) -> str:
    """Names what the repair would do to the list."""
    changes = sorted((each.name, each.zone.value, each.count) for each in repair.changes)
    dropped = [line.text for line in decklist.unreadable if repair.drops_unreadable]
    return sha256(ascii((changes, dropped)).encode()).hexdigest()[:16]


def apply(deck: Deck, *, owned: bool, revision: int, digest: str | None = None) -> Deck:
    """Save what its owner is proposed, if nothing is missing and it is what `digest` names.

    The revision is not enough: an erratum or a change of collection also changes a repair.
    """

    def repaired_list(deck: Deck, catalogue: Catalogue) -> Decklist[Any]:
        decklist = deck.list_in(catalogue)
        repair = repair_of(deck.rules, decklist, catalogue, owned=owned)
        if digest not in (None, digest_of(repair, decklist)):
            message = "The deck or its cards changed after that repair was shown."
            raise RefusalError(f"{message} Check the new one.", "stale_repair")
        if repair.missing:
            raise RefusalError(" ".join(repair.missing), "cannot_repair")
        return repaired(deck.rules, decklist, catalogue, repair)

    def edit(deck: Deck) -> Deck:
        return edits.revise(deck, read_list=partial(repaired_list, deck))

    return apply_once(deck, edit, revision=revision)


def repair_of(
    deck_format: Format, decklist: Decklist[Any], catalogue: Catalogue, *, owned: bool
) -> Repair:
    """For the catalogue's viewer."""
    if deck_format.repair is None:
        message = f"A {deck_format.name} deck cannot be made legal for you. See its problems."
        raise RefusalError(message, "no_repair", "format")
    repair = deck_format.repair(decklist, supply_of(catalogue, owned=owned))
    if (repair.changes or repair.missing) and any(s.is_excerpt for s in catalogue.shelves.values()):
        note = "No card is offered from a set that is closed to you or to the deck's owner."
        return replace(repair, notes=(*repair.notes, note))
    return repair


def repaired(
    deck_format: Format, decklist: Decklist[Any], catalogue: Catalogue, repair: Repair
) -> Decklist[Any]:
    return repair.applied_to(
        deck_format.check(decklist).deck,
        lambda name: listed.card if (listed := catalogue.find(name)) else None,
    )
