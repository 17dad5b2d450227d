from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from decks.events.models import Event
from ravebuilder.accounts.guests import visitor


def own_event(request: HttpRequest, event_id: str) -> Event:
    return get_object_or_404(Event.objects.visible_to(visitor(request)), pk=event_id)
