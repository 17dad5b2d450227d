"""Each game draws its cards with the templates in `cards/<game>/`."""

from hashlib import sha256
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.models import Card
from cards.printing.artwork import artwork, initials, tone
from cards.printing.faces import card_tone, face_of
from cards.printing.page_fit import is_wordy, rules_of, shrinking

register = template.Library()
register.filter(tone)
register.filter(initials)
register.filter(artwork)
register.filter(card_tone)
register.filter(face_of)

CHARACTERS_IN_MEMORY = 8_000_000


def _content(card: Card, part: str) -> tuple[str, ...]:
    return (
        part,
        card.card_set.game,
        card.picture_url,
        sha256(ascii(card.snapshot()).encode()).hexdigest(),
    )


@cached(LRUCache(CHARACTERS_IN_MEMORY, lambda part: len(part) + 500), _content, Lock())
def _drawn(card: Card, part: str) -> SafeString:
    face = face_of(card)
    context: dict[str, Any] = {"card": card, "face": face}
    if part == "face":
        if card.picture_is_face:
            return render_to_string("cards/_whole.html", context)
        context |= {"art": _art(card), "is_wordy": is_wordy(face), "fit": shrinking(face)}
        context["rules"] = rules_of(face)
    return render_to_string(f"cards/{card.card_set.game}/{part}.html", context)


def _art(card: Card) -> SafeString:
    if not card.picture:
        return artwork(card.name)
    kind = "uncropped" if card.picture_is_whole else "cropped"
    return format_html('<img class="{}" src="{}" alt="" loading="lazy">', kind, card.picture_url)


@register.simple_tag
def card_part(card: Card, part: str) -> SafeString:
    """`numbers` stand beside a card's name in a list, and `summary` below it."""
    return _drawn(card, part)


@register.simple_tag
def card_face(card: Card) -> SafeString:
    return _drawn(card, "face")
