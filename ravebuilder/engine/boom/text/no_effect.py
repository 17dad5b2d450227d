"""Finds text that reads but can do nothing, at the time when it is played or under the rules."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.play.definitions import Rules
from ravebuilder.engine.boom.text.durations import THIS_ROUND, changes_boom_score
from ravebuilder.engine.boom.text.meaning import Ability, Call, Event, Role, Span, Stat, within
from ravebuilder.engine.boom.text.operations import (
    Boost,
    DeckSize,
    Draw,
    GrantBoom,
    KeepMore,
    Lasting,
    Limit,
    Recall,
    Replace,
    Replay,
    Restrict,
    Scale,
    ThreeWillDo,
    Twist,
)
from ravebuilder.engine.boom.text.reader import read_text
from ravebuilder.engine.text.caches import cache_by_size, reading_size
from ravebuilder.engine.text.reports import NoEffect

_DEFEND_CUES = {Event.DEFEND, Event.RIVAL_DEFEND}
_BOOM_CUES = {Event.RIVAL_BOOM, Event.LOSE_BOOM}
_NEEDS_A_DEFEND = {
    *(*_DEFEND_CUES, Event.WIN_DEFEND, Event.LOSE_DEFEND, Role.DEFENDING, Span.YOUR_DEFEND),
    *(Twist.NO_DEFEND, Twist.FREE_DEFEND, Twist.WINS_DEFEND),
}
_NEEDS_A_BOOM_SCORE = {
    *(*_BOOM_CUES, Event.BOOM, Stat.BOOM, ThreeWillDo, KeepMore),
    *(Twist.NO_BOOM, Twist.BOOM_PROOF, Twist.SAFE_BOOM),
}
_NEEDS_A_BATTLE_DECK = {  # BX15, BX23
    *(Draw, DeckSize, Restrict, Twist.NO_REARRANGE, Twist.STEERED),
    *(Twist.FROM_PILE, Twist.AT_RANDOM, Twist.ANSWERS_LOWEST),
}


def no_effect_among(specials: Sequence[BoomCard], rules: Rules) -> Iterator[NoEffect]:
    """One Special can allow what another needs, so they are judged together."""
    found = [(card, *each) for card in specials for each in _abilities(card)]
    in_deck = frozenset[object]().union(*(terms for *_, terms in found))
    for card, text, ability, terms in found:
        if card.has_stats and not rules.face_up:  # BT6
            whys = [
                "In Top Raver a Special with Pink and Blue battles, and its text is not played."
            ]
        else:
            whys = [
                *_zeros(ability),
                *_ruled_out(terms, rules, in_deck),
                *_too_late(ability, rules, in_deck),
            ]
        yield from (NoEffect(card.name, text, why) for why in dict.fromkeys(whys))


@cache_by_size(20, lambda card: reading_size(card.rules_text))
def _abilities(card: BoomCard) -> list[tuple[str, Ability, frozenset[object]]]:
    return [(e.text, e.ability, _terms(e.ability)) for e in read_text(card).passages if e.ability]


def _terms(ability: Ability) -> frozenset[object]:
    """The classes of its parts, its events and so on. Stat.BOOM is for a change to that alone."""
    found = list(within(ability))
    words = (each for each in found if isinstance(each, Event | Role | Span | Twist))
    booms = (Stat.BOOM for e in found if isinstance(e, Lasting) and changes_boom_score(e.change))
    return frozenset((*map(type, found), *words, *booms))


def _zeros(ability: Ability) -> Iterator[str]:
    for each in within(ability.effects):
        if each == Boost(()) or (isinstance(each, Draw) and each.count == 0):
            yield "An amount of 0 does nothing."


def _ruled_out(terms: frozenset[object], rules: Rules, in_deck: frozenset[object]) -> Iterator[str]:
    if terms & _NEEDS_A_DEFEND and not (rules.defend or Twist.MAY_DEFEND in in_deck):
        yield "Nobody can Defend, unless the house rule for it is on."
    elif Twist.FREE_DEFEND in terms and not rules.stake:
        yield "Under these house rules a lost Defend costs no extra card anyway."
    if Twist.MAY_DEFEND in terms and rules.defend and rules.caller_may_defend:
        yield "A beaten card can Defend anyway."
    if terms & _NEEDS_A_BOOM_SCORE and not (rules.boom_attack or GrantBoom in in_deck):
        yield "Nobody can make a Boom Score attack, unless the house rule for it is on."
    if terms & _NEEDS_A_BATTLE_DECK and not rules.face_up:
        yield "Top Raver has no Battle Deck to draw into or to choose a card from."


def _too_late(ability: Ability, rules: Rules, in_deck: frozenset[object]) -> Iterator[str]:
    """Changes for a round whose call is already made."""
    found = list(within(ability.effects)) if ability.cue else []
    if any(isinstance(each, Recall | Replay) for each in found):
        return
    may_defend = rules.face_up and rules.caller_may_defend and Twist.NO_DEFEND not in in_deck
    for each in found:
        if not isinstance(each, Lasting) or each.duration != THIS_ROUND:
            continue
        stats = _stats(each)
        if ability.cue in _BOOM_CUES and stats and Stat.BOOM not in stats:
            yield "Pink and Blue do not count in a Boom Score attack."
        elif ability.cue in (Event.CALLED, *_DEFEND_CUES) and stats == Stat.BOOM:
            yield "By then a colour has been called, so the Boom Score does not count."
        elif ability.cue in _DEFEND_CUES and Twist.NO_DEFEND in within(each):
            yield "By then every Defend has been declared."
        elif may_defend and Call(stats) in ability.needs:
            called, other = ("Pink", "Blue") if stats == Stat.PINK else ("Blue", "Pink")
            yield (
                f"Whoever is behind on {called} can Defend, so in Battle Mode {other} decides "
                f"that round. Change {other} instead."
            )


def _stats(lasting: Lasting) -> Stat:
    """The numbers that it changes, if any."""
    match lasting.change:
        case Boost(bonuses):
            return reduce(or_, (stat for stat, _ in bonuses), Stat(0))
        case Scale(stats) | Replace(stats) | Limit(stats):
            return stats
    return Stat(0)
