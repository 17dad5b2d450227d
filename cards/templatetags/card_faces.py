"""Each game draws its cards with the templates in `cards/<game>/`."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.artwork import artwork, initials, tone
from cards.models import Card

register = template.Library()
register.filter(tone)
register.filter(initials)
register.filter(artwork)

LONG_TEXT = 95
# Neither pink nor blue, which mean the two stats.
_CATEGORY_COLOURS = {"DJ": "Purple", "MC": "Orange", "Performer": "Teal", "Raver": "Lime"}


def _colours(card: Card) -> list[str]:
    by_category = [_CATEGORY_COLOURS[card.category]] if card.category else []
    return [*card.icons, *card.colours, *by_category]


@register.filter
def card_tone(card: Card) -> str:
    colours = _colours(card)
    return tone(colours[0]) if colours else "tone-none"


@register.simple_tag
def card_part(card: Card, part: str, **context: Any) -> SafeString:
    """`numbers` stand beside a card's name in a list, and `summary` below it."""
    return render_to_string(f"cards/{card.card_set.game}/{part}.html", {"card": card, **context})


def _picture(card: Card) -> SafeString:
    return format_html('<img src="{}" alt="" loading="lazy">', card.picture_url)


@register.simple_tag
def card_face(card: Card) -> SafeString:
    colours = _colours(card)
    return card_part(
        card,
        "face",
        art=_picture(card) if card.picture else artwork(card.name),
        art_tone=tone(colours[-1] if colours else card.name),
        is_wordy=len(card.text) > LONG_TEXT,
    )
