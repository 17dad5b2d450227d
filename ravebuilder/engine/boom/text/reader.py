"""From a printed card to the definition that games are played with."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import cast

from ravebuilder.engine.boom.cards import CATEGORIES, BoomCard
from ravebuilder.engine.boom.play.definitions import CardDef, Condition, Effect
from ravebuilder.engine.boom.play.effects.borrowing import HasPair, Partner
from ravebuilder.engine.boom.play.effects.control import describe_all
from ravebuilder.engine.boom.play.terms import Trait
from ravebuilder.engine.boom.text import (
    builders,
    condition_builders,
    drafts,
    meaning,
    move_builders,
    notes,
    number_builders,
    operations,
    parts,
    replacements,
    round_builders,
)
from ravebuilder.engine.boom.text.drafts import Draft, finished, reacting
from ravebuilder.engine.boom.text.durations import EARLY, event_of
from ravebuilder.engine.boom.text.layout import abilities_of, is_flavour, tokens_of
from ravebuilder.engine.boom.text.meaning import (
    Ability,
    Call,
    Duration,
    Event,
    Margin,
    Showing,
    Streak,
    Who,
    Zone,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    Copy,
    CopyActive,
    Dispose,
    Effects,
    Lasting,
    Reclaim,
)
from ravebuilder.engine.boom.text.parts import When
from ravebuilder.engine.boom.text.program import condition, program, term
from ravebuilder.engine.boom.text.reactions import (
    RESULTS,
    after_collecting,
    helps_another,
    is_used_once,
)
from ravebuilder.engine.boom.text.references import Focus
from ravebuilder.engine.boom.text.writer import explanation
from ravebuilder.engine.text.caches import cache_by_size, reading_size
from ravebuilder.engine.text.grammar import Grammar
from ravebuilder.engine.text.lexicon import Tokens
from ravebuilder.engine.text.reports import Span, Unread, UnreadError
from ravebuilder.engine.text.words import words_of

GRAMMAR = Grammar(
    Path(__file__).parent,
    (
        *(meaning, operations, parts, notes),
        *(builders, number_builders, move_builders, round_builders),
        *(condition_builders, drafts, replacements),
    ),
)
MOST_WORDS = 300  # so that no card is slow to read
_STOPPED = "Reading stopped at {}. The manual of Specials shows wordings that are read."
_REACTION = re.compile(
    r"(?i)(play|use) (this )?(card )?(only )?(when|after|if|as|at|on|in|before|during) "
)
_IMPLIED_CUES = {
    Event.ATTACKED: re.compile(r"(?i)the attack(er|ing (card|player))"),
    Event.REVEALED: re.compile(r"(?i)the (high|low)est (card|stat|number)"),
}
_ONCE = re.compile(r"(?i)the next time |if you would ")
_STANDS = re.compile(r"(?i)(your|all|opposing) ")
_WAITS = re.compile(r"(?i)(if|when|after|the next time) ")
_USUAL_ENDS = (Dispose(Zone.BURNED), Dispose(Zone.PILE), Dispose(Zone.BOOM_PILE))


@dataclass(frozen=True)
class Passage:
    """One ability, which has no meaning when it could not be read, or a sentence of flavour."""

    text: str
    ability: Ability | None = None
    hint: str = ""
    stop: Span | None = None
    unknown: tuple[Span, ...] = ()
    flavour: bool = False


@dataclass(frozen=True)
class Reading:
    effects: Effects
    needs: tuple[meaning.Condition, ...]
    unread: tuple[Unread, ...]
    cue: meaning.Event | None
    passages: tuple[Passage, ...] = field(compare=False)


def define(card: BoomCard) -> CardDef:
    categories = [each.lower() for each in CATEGORIES]
    category = card.category.lower()
    bit = 1 << categories.index(category) if category in categories else 0
    definition = CardDef(card.name, bit, card.pink or 0, card.blue or 0, card.boom_score or 0)
    definition.has_stats = card.has_stats
    definition.booms = card.booms
    definition.traits |= Trait.BOOM * card.booms
    if card.is_special:
        reading = read_text(card)
        definition.special = True
        definition.traits = bit | Trait.SPECIAL
        definition.effects, definition.needs = _program(reading)
        ends = [each.zone for each in _USUAL_ENDS if each in reading.effects]
        definition.end = term(ends[0] if ends else Zone.BOOM_PILE)
        found = list(within(reading.effects))
        definition.copies = any(isinstance(each, Copy | CopyActive) for each in found)
        definition.cue = term(reading.cue) if reading.cue else 0
        definition.interrupts = bool(reading.cue) or any(map(_interrupts, found))
        if not definition.waits():
            definition.is_described = describe_all(definition.effects, definition)
    return definition


def _interrupts(part: object) -> bool:
    """Whether it needs rounds to stop for it, or to be recorded."""
    if isinstance(part, Lasting) and part.duration == Duration(meaning.Span.ONCE):
        return event_of(part.change) is Event.WIN_TIE
    is_early = part in EARLY and part is not Event.TURN
    return (
        is_early
        or part in (Event.WIN_TIE, Who.HIGH_CARD, Who.LOW_CARD)
        or isinstance(part, Showing | Call | Margin | Streak | Reclaim)
    )


@lru_cache(maxsize=8192)
def _program(reading: Reading) -> tuple[list[Effect], list[Condition]]:
    """A Special goes where its text says when it has nothing left to do (BX12)."""
    effects = tuple(each for each in reading.effects if each not in _USUAL_ENDS) or reading.effects
    if reading.cue in RESULTS:
        effects = after_collecting(effects)
    built, needs = program(effects), [condition(each) for each in reading.needs]
    if len(built) == 1 and isinstance(built[0], Partner):  # BX22
        needs.append(HasPair(built[0]))
    return built, needs


@cache_by_size(100, lambda card: reading_size(card.rules_text))
def read_text(card: BoomCard) -> Reading:
    found = [each for each in passages(card) if not each.flavour]
    abilities = [each.ability for each in found if each.ability]
    return Reading(
        tuple(effect for each in abilities for effect in each.effects),
        tuple(need for each in abilities for need in each.needs),
        tuple(Unread(each.text, each.hint) for each in found if not each.ability),
        next((each.cue for each in abilities if each.cue), None),
        tuple(found),
    )


def passages(card: BoomCard) -> list[Passage]:
    if len(words_of(card.rules_text)) > MOST_WORDS:
        hint = f"This is too long for a card. Use {MOST_WORDS} words and marks or fewer."
        return [Passage(card.rules_text, hint=hint)]
    abilities = abilities_of(card.rules_text, card.name)
    found = _passages(abilities, card)
    if len(abilities) > 1 and any(map(_says_when, found)):  # which is true of the whole card
        return _passages([[sentence for each in abilities for sentence in each]], card)
    return found


def _says_when(passage: Passage) -> bool:
    return bool(passage.ability.cue if passage.ability else _REACTION.match(passage.text))


def _passages(abilities: list[list[str]], card: BoomCard) -> list[Passage]:
    found = []
    for sentences in abilities:
        flavour = [each for each in sentences if _is_flavour(each, sentences, card)]
        rules = [each for each in sentences if each not in flavour]
        asides = [Passage(each.replace("\n", " "), flavour=True) for each in flavour]
        before = sentences.index(rules[0]) if rules else 0
        found += [*asides[:before], *([_passage(rules, card)] if rules else []), *asides[before:]]
    return found


def _is_flavour(sentence: str, among: list[str], card: BoomCard) -> bool:
    opens = len(among) > 1 and sentence == among[0]
    if not is_flavour(sentence, card.name, GRAMMAR.lexicon, opens):
        return False
    return _passage([sentence], card).ability is None


def _passage(sentences: list[str], card: BoomCard) -> Passage:
    """An ability is simulated whole or not at all, so that no drawback is left out."""
    text = " ".join(sentences).replace("\n", " ")
    if not card.is_special:
        return Passage(text, hint="Only a Special's text is played.")
    passage = _read(text, sentences, card, "SO_FAR")
    for cue, words in _IMPLIED_CUES.items():
        if not passage.ability and words.search(text):
            answer = _read(text, sentences, card, "SO_FAR", cue)
            passage = answer if answer.ability and not helps_another(answer.ability) else passage
    if passage.ability or not _WAITS.match(text):
        return passage
    reaction = _read(text, sentences, card, "AS_REACTION")  # BX20
    is_once = reaction.ability and (is_used_once(reaction.ability) or _ONCE.match(text))
    return reaction if is_once else passage


def _read(
    text: str, sentences: list[str], card: BoomCard, opening: str, cue: Event | None = None
) -> Passage:
    draft, start = _first_draft(sentences, card), 0
    if cue and not draft.ability.cue:
        draft = reacting(draft, When(cue, meaning.Span.ONCE))
    for sentence in sentences:
        tokens = tokens_of(sentence, card.name, GRAMMAR.lexicon)
        tokens.add("SO_FAR" if start else opening, 0, 0, draft)
        try:
            draft = _with_sentence(tokens)
        except UnreadError as error:
            stop = error.stop and (start + error.stop[0], start + error.stop[1])
            unknown = GRAMMAR.lexicon.unknown(tokens)
            spans = tuple((start + each.start, start + each.span[1]) for each in unknown)
            return Passage(text, None, error.hint or _stopped(text, stop), stop, spans)
        start += len(sentence) + 1
    try:
        return Passage(text, finished(draft))
    except UnreadError as error:
        return Passage(text, hint=error.hint)


def _with_sentence(tokens: Tokens) -> Draft:
    """A reminder that is true is not read as a rule too."""
    with suppress(UnreadError):
        return cast(Draft, GRAMMAR.meaning("noting", tokens, str))
    return cast(Draft, GRAMMAR.meaning("sentence", tokens, lambda each: explanation(each.ability)))


def _first_draft(sentences: list[str], card: BoomCard) -> Draft:
    """A last sentence that says when the Special goes says how long its changes last.

    One that says when it is played bears on all the others too.
    """
    if len(sentences) > 1:
        tokens = tokens_of(sentences[-1], card.name, GRAMMAR.lexicon)
        tokens.add("SO_FAR", 0, 0, Draft())
        with suppress(UnreadError):
            draft: Draft = GRAMMAR.meaning("lifetime", tokens, str)
            return draft
    return Draft(focus=Focus(is_alone=all(map(_STANDS.match, sentences[1:]))))


def _stopped(text: str, stop: Span | None) -> str:
    word = text[stop[0] : stop[1]] if stop else ""
    return _STOPPED.format(f"“{word}”" if word else "the end of a sentence")
