"""From a printed card to the definition that games are played with."""

import re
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
# These depend on a plural, which `plain_words` takes away.
_PLURALS = Synonyms(
    {r"(?:(?:all|each)(?: of)? )?(?:your )?opponents": "each opponent", r"&": "and"}
)
_SYNONYMS = Synonyms(
    {
        r"(?:while|as long as) (?:this (?:card |special )?is )?(?:active|in play)": "while active",
        r"^when (?:(?:this is )?played|you play this(?: card)?)[,:]": "",
        r"you may": "you",
        r"(?:for )?this (?:round|turn)|until (?:the )?end of (?:the |this )?(?:round|turn)": (
            "this round"
        ),
        r"go again|^extra turn": "take a extra turn",
        r"goe?": "turn",
        r"^skip the next player(?:'s turn)?": "the next player miss a turn",
        r"^choose (?:a|1) (?:player|opponent) to": "a opponent",
        r"misse|skip|lose(?= (?:\w+ |their next )turn)": "miss",
        r"(?<=miss )your(?: next)?": "a",
        r"(?:(?<=player miss )|(?<=opponent miss )|(?<=else miss ))their(?: next)?": "a",
        r"another turn": "a extra turn",
        r"has|have|gain": "get",
        r"^get(?= [+-])": "you get",
        r"^add (\d+) to your": r"you get +\1",
        r"steal": "take",
        r"switch": "swap",
        r"(?:draw pile|stack|deck)": "pile",
        r"(?:all|every) (?:the )?card in the boom pile": "the boom pile",
        r"(?:the )?next player": "the next player",
        r"(?:the )?next player's|the player to your left's": "the next player's",
        r"the player (?:to|on) your left": "the next player",
        r"(?:target|1|any|your) opponent|another player|^opponent": "a opponent",
        r"(?:target|1|any|your) opponent's|another player's": "a opponent's",
        r"(?:all|every) (?:other player|opponent)|each other player|everyone else": "each opponent",
        r"(?:your |all )?opponents'|every opponent's|(?:all )?opposing": "each opponent's",
        r"(?:all|each)(?: of)? your": "your",
        r"(?<=pink )style|(?<=blue )(?:skill|stat)|(?<=\d )to(?= pink| blue| boom| both)": "",
        r"blue and pink|both (?:stat|colou?r)": "pink and blue",
    }
)
# A line that has not ended runs on, and one that announces a list takes all that follows.
_LINE_END = re.compile(r"(?<![,:;])\n(?![a-z])")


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


def _abilities(card: BoomCard) -> list[list[str]]:
    """Each line is one ability, as its sentences."""
    before, colon, listed = card.text.partition(":\n")
    lines = _LINE_END.split(before + colon + listed.replace("\n", " "))
    return list(filter(None, (split_sentences(line, card.name) for line in lines)))


def _normalise(reading: str) -> str:
    return " ".join(_SYNONYMS.applied(plain_words(_PLURALS.applied(reading))).split())


def _read(sentence: str, card_name: str) -> list[Effect]:
    hint = ""
    for reading in readings(sentence, card_name):
        try:
            return effects_of(_GRAMMAR.parse(_normalise(reading), "sentence"))
        except UnreadError as error:
            hint = hint or error.hint
    raise UnreadError(hint)
