"""From a printed card to the definition that games are played with."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.text.effects import category_bit, effects_of
from ravebuilder.engine.sentences import (
    Grammar,
    Synonyms,
    Unread,
    UnreadError,
    plain_words,
    readings,
    split_sentences,
)

_GRAMMAR = Grammar(Path(__file__).with_name("grammar.lark"), "sentence")
_SYNONYMS = Synonyms(
    {
        r"(?:while|as long as) (?:this (?:card |special )?is )?(?:active|in play)": "while active",
        r"when (?:this is )?played,": "",
        r"(?:for )?this round|until (?:the )?end of (?:the |this )?round": "this round",
        r"goe?": "turn",
        r"misse|skip": "miss",
        r"(?<=miss )(?:their|your|his or her)(?: next)?": "a",
        r"another turn": "a extra turn",
        r"has|have|gain": "get",
        r"steal": "take",
        r"switch": "swap",
        r"(?:draw pile|stack|deck)": "pile",
        r"(?:the )?next player": "the next player",
        r"(?:the )?next player's|the player to your left's": "the next player's",
        r"the player (?:to|on) your left": "the next player",
        r"(?:target|one|1|any|your) opponent|another player": "a opponent",
        r"(?:target|one|1|any|your) opponent's|another player's": "a opponent's",
        r"(?:all|every) (?:other player|opponent)|each other player|everyone else": "each opponent",
        r"(?:your |all )?opponents'|every opponent's|(?:all )?opposing": "each opponent's",
        r"(?:all|each)(?: of)? your": "your",
        r"(?<=pink )style|(?<=blue )skill|(?<=\d )to(?= pink| blue| boom)": "",
        r"blue and pink": "pink and blue",
    }
)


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
    definition.effects = list(read_text(card).effects)
    definition.lasts = any(effect.lasting for effect in definition.effects)
    return definition


@lru_cache(maxsize=8192)
def read_text(card: BoomCard) -> Reading:
    """An ability is simulated whole or not at all, so that no drawback is left out."""
    effects: list[Effect] = []
    unread = []
    for sentences in _abilities(card):
        try:
            if not card.is_special:
                raise UnreadError("Only a Special's text is played.")
            effects += [effect for each in sentences for effect in _read(each, card.name)]
        except UnreadError as error:
            unread.append(Unread(" ".join(sentences), error.hint))
    return Reading(tuple(effects), tuple(unread))


def _abilities(card: BoomCard) -> Iterator[list[str]]:
    """A new line starts an ability, and a "while active" sentence is one by itself."""
    for line in card.text.splitlines():
        ability: list[str] = []
        for sentence in split_sentences(line, card.name):
            if "while active" not in _normalise(next(readings(sentence, card.name))):
                ability.append(sentence)
                continue
            yield from filter(None, (ability, [sentence]))
            ability = []
        if ability:
            yield ability


def _normalise(reading: str) -> str:
    return " ".join(_SYNONYMS.applied(plain_words(reading)).split())


def _read(sentence: str, card_name: str) -> list[Effect]:
    hint = ""
    for reading in readings(sentence, card_name):
        try:
            return effects_of(_GRAMMAR.parse(_normalise(reading), "sentence"))
        except UnreadError as error:
            hint = hint or error.hint
    raise UnreadError(hint)
