"""Applying a swap that the tuner confirmed."""

from django.db import transaction
from django.http import Http404

from decks import editing
from decks.matchups.models import Study
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.decklist import Zone
from ravebuilder.engine.refusal import RefusalError


@transaction.atomic
def apply_swap(study: Study, number: int, user: User) -> Deck:
    """To the draft as it is now or, where the deck is somebody else's, to a new copy."""
    swaps = (study.result or {}).get("swaps", [])
    if number >= len(swaps):
        raise Http404
    entrant, swap = study.entrants.all()[0], swaps[number]
    deck = Deck.objects.visible_to(user).with_lists().filter(pk=entrant.deck_id or "").first()
    if deck is None:
        raise RefusalError("The deck that was tuned has been deleted, or made private.")
    if not deck.is_owned_by(user):
        deck = deck.fork(user, version=deck.version(entrant.deck_version))
    was_legal = deck.verdict(user).is_legal
    deck = editing.swap(deck, swap["out"], swap["in"], Zone(swap["zone"]))
    if was_legal and (problems := deck.verdict(user).problems):
        message = f"The deck has changed, and the swap would make it illegal. {problems[0].message}"
        raise RefusalError(message, "stale_swap")
    return deck
