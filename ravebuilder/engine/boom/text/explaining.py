"""Tells a designer how each ability of a card reads, or why it does not."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.text.hints import SWAPS
from ravebuilder.engine.boom.text.meaning import meaning_of
from ravebuilder.engine.boom.text.reader import GRAMMAR, Passage, passages
from ravebuilder.engine.boom.text.words import IDIOMS, SYNONYMS, loosened
from ravebuilder.engine.names import fold
from ravebuilder.engine.sentences import readings
from ravebuilder.engine.stops import stop_in
from ravebuilder.engine.suggestions import Suggester
from ravebuilder.engine.text.reports import Explained

_EXAMPLES = (
    "Your card gets +10 Pink and Blue this round.",
    "Your card gets +10 Pink this round.",
    "Your card gets +10 Blue this round.",
    "Your card gets +10 Boom Score this round.",
    "Each opponent's card gets -10 Pink and Blue this round.",
    "While active, your DJs get +5 Blue.",
    "Take an extra turn.",
    "The next player misses a go.",
    "Swap Pink and Blue this round.",
    "Take the top card of an opponent's pile.",
    "Take the top 2 cards of each opponent's pile.",
    "Shuffle an opponent's pile.",
    "Take the Boom Pile.",
    "Lowest number wins this round.",
    "If you lose this round, keep your card.",
    "Burn one of an opponent's Specials.",
    "Reverse the direction of play.",
)


def explain(card: BoomCard, among: Sequence[BoomCard]) -> tuple[Explained, ...]:
    """No other card bears on a Special's text. Nothing reads on the rest, so none is suggested."""
    suggester = Suggester(
        lambda text: all(each.effects for each in passages(replace(card, text=text))),
        _EXAMPLES if card.is_special else (),
        SWAPS,
        GRAMMAR.words | SYNONYMS.words | {"misses", "two", "three"},
        {*fold(card.name).split(), *IDIOMS.words},
    )
    return tuple(
        Explained(each.text, meaning_of(each.effects))
        if each.effects
        else Explained(each.text, "", each.hint, _stop(each, card), suggester.nearest(each.text))
        for each in passages(card)
    )


def _stop(passage: Passage, card: BoomCard) -> tuple[int, int] | None:
    if passage.failed is None:
        return None
    text = loosened(next(readings(passage.sentences[passage.failed], card.name)))
    _, at = GRAMMAR.progress(text, "sentence")
    return None if at is None else stop_in(passage.sentences, passage.failed, text, at)
