"""Tells a designer how each ability of a card reads, or why it does not."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.house_rules import battle_mode_rules
from ravebuilder.engine.boom.text.no_effect import no_effect_among
from ravebuilder.engine.boom.text.reader import GRAMMAR, Passage, passages
from ravebuilder.engine.boom.text.writer import explanation
from ravebuilder.engine.text.reports import Explained

_ONLY_A_REMINDER = "Play this before you attack."


def explain(card: BoomCard, among: Sequence[BoomCard]) -> tuple[Explained, ...]:
    """No other card bears on a Special's text."""
    return tuple(_explained(each, card) for each in passages(card))


def _explained(passage: Passage, card: BoomCard) -> Explained:
    if passage.ability:
        found = no_effect_among([card], battle_mode_rules({}))
        whys = " ".join(each.why for each in found if each.text == passage.text)
        meaning = explanation(passage.ability) or _ONLY_A_REMINDER
        return Explained(passage.text, meaning, no_effect=whys)

    def reads(text: str) -> bool:
        return all(each.ability for each in passages(replace(card, plays_as=text)))

    text, unknown = passage.text, passage.unknown
    nearest = GRAMMAR.lexicon.respelt(text, unknown, reads)
    return Explained(text, "", passage.hint, passage.stop, nearest, unknown, passage.flavour)
