from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from cards.models import Card, CardSet
from ravebuilder.accounts.guests import visitor


def visible_set(request: HttpRequest, set_id: str) -> CardSet:
    return get_object_or_404(CardSet.objects.visible_to(visitor(request)).with_sizes(), pk=set_id)


def own_set(request: HttpRequest, set_id: str) -> CardSet:
    return get_object_or_404(CardSet.objects.owned_by(visitor(request)).with_sizes(), pk=set_id)


def card_in(request: HttpRequest, card_set: CardSet, card_id: int) -> Card:
    return get_object_or_404(card_set.cards.with_owned(visitor(request)), pk=card_id)
