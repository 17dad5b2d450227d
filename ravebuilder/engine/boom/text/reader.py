"""From a printed card to the definition that games are played with."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.terms import Op
from ravebuilder.engine.boom.text.effects import category_bit, effects_of
from ravebuilder.engine.boom.text.hints import HINTS
from ravebuilder.engine.boom.text.words import loosened, normalise
from ravebuilder.engine.sentences import Grammar, readings, split_sentences
from ravebuilder.engine.text.reports import Unread, UnreadError

GRAMMAR = Grammar(Path(__file__).with_name("grammar.lark"), "sentence")
# A line that has not ended runs on, and one that announces a list takes all that follows.
_LINE_END = re.compile(r"(?<![,:;])\n(?![a-z])")
_CHOICE = re.compile(r"(?i)(?:choose|pick) (?:an?|one|any) (?:player|opponent)\.")


@dataclass(frozen=True)
class Passage:
    """The sentences of one ability, which has no effects when it could not be read."""

    sentences: list[str]
    effects: tuple[Effect, ...] = ()
    hint: str = ""
    failed: int | None = None  # the first sentence that did not read

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Reading:
    effects: tuple[Effect, ...]
    unread: tuple[Unread, ...]


def define(card: BoomCard) -> CardDef:
    numbers = (card.pink or 0, card.blue or 0, card.boom_score or 0)
    definition = CardDef(card.name, category_bit(card.category), *numbers)
    definition.special = card.is_special
    definition.has_stats = card.has_stats
    definition.booms = card.booms
    definition.effects = sorted(read_text(card).effects, key=lambda each: each.op != Op.BURN)
    definition.burns = any(effect.op == Op.BURN_THIS for effect in definition.effects)
    definition.lasts = any(effect.lasting for effect in definition.effects)
    return definition


@lru_cache(maxsize=8192)
def read_text(card: BoomCard) -> Reading:
    found = passages(card)
    effects = tuple(effect for each in found for effect in each.effects)
    return Reading(effects, tuple(Unread(e.text, e.hint) for e in found if not e.effects))


def passages(card: BoomCard) -> list[Passage]:
    """Each line is one ability."""
    before, colon, listed = card.text.partition(":\n")
    lines = _LINE_END.split(before + colon + listed.replace("\n", " "))
    abilities = filter(None, (split_sentences(line, card.name) for line in lines))
    return [_passage(_joined(sentences), card) for sentences in abilities]


def _joined(sentences: list[str]) -> list[str]:
    """ "Choose a player." says whom the next sentence is about."""
    if len(sentences) > 1 and _CHOICE.fullmatch(sentences[0]):
        return [" ".join(sentences[:2]), *sentences[2:]]
    return sentences


def _passage(sentences: list[str], card: BoomCard) -> Passage:
    """An ability is simulated whole or not at all, so that no drawback is left out."""
    if not card.is_special:
        return Passage(sentences, hint="Only a Special's text is played.")
    effects: list[Effect] = []
    for place, sentence in enumerate(sentences):
        try:
            effects += _read(sentence, card.name)
        except UnreadError as error:
            return Passage(sentences, hint=error.hint or HINTS.about(sentence), failed=place)
    return Passage(sentences, tuple(effects))


def _read(sentence: str, card_name: str) -> list[Effect]:
    hint = ""
    for reword in (normalise, loosened):
        for reading in readings(sentence, card_name):
            try:
                return effects_of(GRAMMAR.parse(reword(reading), "sentence"))
            except UnreadError as error:
                hint = hint or error.hint
    raise UnreadError(hint)
