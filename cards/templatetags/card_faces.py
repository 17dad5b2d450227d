"""Each game draws its cards with the templates in `cards/<game>/`."""

from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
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
PARTS_IN_MEMORY = 4000
# Neither pink nor blue, which mean the two stats.
_CATEGORY_COLOURS = {"DJ": "Purple", "MC": "Orange", "Performer": "Teal", "Raver": "Lime"}


def _colours(card: Card) -> list[str]:
    by_category = [_CATEGORY_COLOURS[card.category]] if card.category else []
    return [*card.icons, *card.colours, *by_category]


@register.filter
def card_tone(card: Card) -> str:
    colours = _colours(card)
    return tone(colours[0]) if colours else "tone-none"


def _content(card: Card, part: str) -> tuple[str, ...]:
    return part, card.card_set.game, card.picture_url, repr(card.snapshot())


@cached(LRUCache(PARTS_IN_MEMORY), _content, Lock())
def _drawn(card: Card, part: str) -> SafeString:
    context = {"card": card, **(_face(card) if part == "face" else {})}
    return render_to_string(f"cards/{card.card_set.game}/{part}.html", context)


def _face(card: Card) -> dict[str, Any]:
    colours = _colours(card)
    picture = format_html('<img src="{}" alt="" loading="lazy">', card.picture_url)
    return {
        "art": picture if card.picture else artwork(card.name),
        "art_tone": tone(colours[-1] if colours else card.name),
        "is_wordy": len(card.text) > LONG_TEXT,
    }


@register.simple_tag
def card_part(card: Card, part: str) -> SafeString:
    """`numbers` stand beside a card's name in a list, and `summary` below it."""
    return _drawn(card, part)


@register.simple_tag
def card_face(card: Card) -> SafeString:
    return _drawn(card, "face")
