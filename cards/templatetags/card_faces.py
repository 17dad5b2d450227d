from typing import Any

from django import template

from cards.artwork import artwork, initials, tone
from cards.models import Card

register = template.Library()
register.filter(tone)
register.filter(initials)

LONG_TEXT = 95


@register.filter
def card_tone(card: Card) -> str:
    colours = card.icons + card.colours
    return tone(colours[0]) if colours else "tone-none"


@register.inclusion_tag("cards/face.html")
def card_face(card: Card) -> dict[str, Any]:
    colours = card.icons + card.colours
    return {
        "card": card,
        "printed": card.printed,
        "art": artwork(card.name),
        "art_tone": tone(colours[-1]) if colours else tone(card.name),
        "is_wordy": len(card.text) > LONG_TEXT,
    }
