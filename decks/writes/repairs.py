"""Making a deck legal, with the cards that somebody may see or owns."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from cards.catalogue import Catalogue
from decks.models import Deck
from decks.suggestions import supply_of
from decks.writes import edits
from ravebuilder.accounts.models import User
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.repair import Repair
from ravebuilder.engine.refusal import RefusalError


def propose(deck: Deck, user: User | None, *, owned: bool = False) -> Repair:
    """With `owned`, from that user's collection, whoever's deck it is."""
    catalogue = deck.catalogue(user)
    return repair_of(deck.rules, deck.list_in(catalogue), catalogue, owned=owned)


@transaction.atomic
def apply(deck: Deck, *, owned: bool, revision: int) -> Deck:
    """Save what its owner is proposed. Refuses, and saves nothing, where something is missing."""

    def repaired_list(catalogue: Catalogue) -> Decklist[Any]:
        # `revise` holds the lock by now, and `deck` may have been loaded before `revision`.
        decklist = Deck.objects.with_lists().get(pk=deck.pk).list_in(catalogue)
        repair = repair_of(deck.rules, decklist, catalogue, owned=owned)
        if repair.missing:
            raise RefusalError(" ".join(repair.missing), "cannot_repair")
        return repaired(deck.rules, decklist, catalogue, repair)

    return edits.revise(deck, revision=revision, read_list=repaired_list)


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
