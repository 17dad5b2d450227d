"""The deck that a request is about, and whether its caller may change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.shortcuts import get_object_or_404
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from api.authentication import caller
from api.decks.serializers.decks import deck_json
from api.errors import Conflict
from decks.models import Deck, StaleRevisionError

IF_STALE = "A stale `revision` gets 409, with the current deck as `deck`."


def visible_deck(request: Request, deck_id: str) -> Deck:
    decks = Deck.objects.visible_to(caller(request)).with_lists().with_origins()
    return get_object_or_404(decks, pk=deck_id)


def own_deck(request: Request, deck_id: str) -> Deck:
    deck = visible_deck(request, deck_id)
    if not deck.is_owned_by(caller(request)):
        raise PermissionDenied("Only its owner may change this deck. Fork it first.")
    return deck


@contextmanager
def unless_stale(request: Request, deck_id: str) -> Iterator[None]:
    try:
        yield
    except StaleRevisionError as error:
        current = deck_json(request, visible_deck(request, deck_id))
        message = f"The deck is at revision {current['revision']}. Apply your change to that."
        raise Conflict(message, "stale_revision", deck=current) from error
