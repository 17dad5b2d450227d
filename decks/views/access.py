"""The deck, and the version of it, that a request is about."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from decks.models import Deck
from decks.views.context import DeckDisplay
from ravebuilder.accounts.guests import visitor
from ravebuilder.web.queries import number_in


def visible_deck(request: HttpRequest, deck_id: str) -> Deck:
    decks = Deck.objects.visible_to(visitor(request)).with_lists().with_origins()
    return get_object_or_404(decks, pk=deck_id)


def own_deck(request: HttpRequest, deck_id: str) -> Deck:
    user = visitor(request)
    return get_object_or_404(Deck.objects.visible_to(user).owned_by(user).with_lists(), pk=deck_id)


def displayed(request: HttpRequest, deck_id: str, number: int | None = None) -> DeckDisplay:
    """That version, or the one that `?version=` names, or else the draft."""
    deck = visible_deck(request, deck_id)
    number = number_in(request, "version") if number is None else number
    return DeckDisplay(deck, visitor(request), deck.version(number))
