"""The deck, and the version of it, that a request is about."""

import re

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from decks.models import Deck
from decks.views.context import DeckDisplay
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError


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


def number_in(request: HttpRequest, name: str) -> int | None:
    asked = request.POST.get(name) or request.GET.get(name, "")
    if asked and not re.fullmatch("[0-9]{1,18}", asked):
        raise RefusalError(f"{name.title()} is a whole number, not {quoted(asked)}.")
    return int(asked) if asked else None
