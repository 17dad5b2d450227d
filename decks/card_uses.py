"""The decks that would miss a card if it were deleted."""

from typing import Any

from django.urls import reverse

from cards.deletion import Use
from cards.models import Card
from decks.models import Deck, DeckEntry, UndoStep, VersionCard
from ravebuilder.database import mentioning
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted


def decks_using(card: Card, **kwargs: Any) -> list[Use]:
    """Each deck once, for the reason that its owner can most easily see."""
    versions = VersionCard.objects.filter(card=card).values_list("version__deck", "version__number")
    places = (
        dict.fromkeys(_undoing_to(card), "the undo history of ")
        | {deck_id: f"version {number} of " for deck_id, number in versions}
        | dict.fromkeys(_holding(card), "")
    )
    return [_use(deck, places[deck.pk]) for deck in Deck.objects.in_bulk(places).values()]


def _use(deck: Deck, place: str) -> Use:
    if deck.deleted_at:
        return Use(deck, f"{place}your deleted deck {quoted(deck.name)}", reverse("decks"))
    return Use(deck, f"{place}your deck {quoted(deck.name)}", deck.get_absolute_url())


def _holding(card: Card) -> list[str]:
    """A deck that was saved before the set had the card holds it by name, as it does a ban."""
    decks = Deck.objects.filter(set_links__card_set=card.card_set)
    names = [
        *DeckEntry.objects.filter(deck__in=decks, card=None).values_list("deck", "name"),
        *((pk, name) for pk, banned in decks.values_list("pk", "banned") for name in banned),
    ]
    by_id = DeckEntry.objects.filter(card=card).values_list("deck", flat=True)
    return [*by_id, *(deck_id for deck_id, name in names if name_key(name) == card.key)]


def _undoing_to(card: Card) -> list[str]:
    steps = UndoStep.objects.filter(mentioning("stored", card.pk)).values_list("deck", "stored")
    return [
        deck_id
        for deck_id, stored in steps.iterator()
        if any(card_id == card.pk for card_id, *_ in stored["cards"])
    ]
