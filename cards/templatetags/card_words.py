"""Small pieces of the pages that talk about cards."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.errata import Difference
from cards.models import Card
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.text.reports import Explained

register = template.Library()

NAMES_SHOWN = 300


@register.filter
def names(cards: Iterable[Card]) -> str:
    return listed((card.name for card in cards), most=NAMES_SHOWN)


@register.filter
def has_samples(cards: Iterable[Card]) -> bool:
    return any(card.card_set.is_sample for card in cards)


@register.filter
def has_numbers(card: Card) -> bool:
    """Whether a what-if has any to sweep: a Venue and a Special do not."""
    return card.type != CardType.VENUE if card.type else not card.printed.is_special


@register.filter
def any_read(abilities: Sequence[Explained]) -> bool:
    return any(each.meaning for each in abilities)


@register.filter
def marked(ability: Explained) -> SafeString:
    """Its text, with a mark on each unknown word and on the place where reading stopped."""
    text, stop = ability.text, ability.stop
    spans = [*ability.unknown, *([stop] if stop else [])]
    places = {place for start, end in spans for place in range(start, end)}
    runs = [
        ("".join(letter for _, letter in run), is_marked)
        for is_marked, run in groupby(enumerate(text), lambda each: each[0] in places)
    ]
    if stop and stop[0] == stop[1]:
        runs.append(("…", True))
    return format_html_join(
        "", "{}", ((format_html("<mark>{}</mark>", run) if mark else run,) for run, mark in runs)
    )


@register.filter
def why_unread(ability: Explained) -> str:
    if ability.hint:
        return ability.hint
    if words := dict.fromkeys(f"“{ability.text[start:end]}”" for start, end in ability.unknown):
        return f"Not understood: {listed(words)}."
    if ability.stop is None:
        return ""
    word = ability.text[slice(*ability.stop)]
    return f"Reading stopped at “{word}”." if word else "The sentence ends too soon."


@register.filter
def word_diff(difference: Difference) -> SafeString:
    before, after = (re.findall(r"\w+|\W", side) for side in (difference.before, difference.after))
    matcher = SequenceMatcher(None, before, after)
    steps = matcher.get_opcodes()
    if len(steps) > 2 and matcher.ratio() < 0.5:  # too little is left to read an edit in place
        steps = [("replace", 0, len(before), 0, len(after))]
    return format_html_join(
        "", "{}", ((_step("".join(before[a:b]), "".join(after[c:d])),) for _, a, b, c, d in steps)
    )


def _step(old: str, new: str) -> str:
    if old == new:
        return old
    sides = ((tag, text) for tag, text in (("del", old), ("ins", new)) if text)
    return format_html_join("", "<{0}>{1}</{0}>", sides)
