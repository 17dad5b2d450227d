"""The events that would miss a card if it were deleted."""

from typing import Any

from cards.deletion import Use
from cards.models import Card
from decks.events.models import Event
from ravebuilder.database import mentioning
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted


def events_using(card: Card, **kwargs: Any) -> list[Use]:
    return [
        Use(event, f"your event {quoted(str(event))}", event.get_absolute_url())
        for event in Event.objects.filter(mentioning("sets", card.card_set_id))
        if _names(event, card)
    ]


def _names(event: Event, card: Card) -> bool:
    """Whether a ban or a list means this card, once it is corrected."""
    checker = event.checker()
    found = checker.catalogue.find(card.name)
    if found is None or found.row.pk != card.pk:
        return False
    verdicts = (checker.verdict_on(each.submission).verdict for each in event.lists.all())
    return card.key in map(name_key, checker.blank.banned) or any(
        entry.name == card.name for each in verdicts if each for entry in each.deck.entries
    )
