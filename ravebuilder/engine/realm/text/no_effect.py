"""Finds text that reads but can do nothing, mostly because it comes too early or too late."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import Any, NamedTuple

from ravebuilder.engine.legality.house_rules import Changes
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.house_rules import BATTLE_DROPS, FATIGUE_HEALS, WIN_TIMING
from ravebuilder.engine.realm.text.meaning.changes import Against
from ravebuilder.engine.realm.text.meaning.logic import own_keywords
from ravebuilder.engine.realm.text.meaning.nouns import (
    Boost,
    Cards,
    During,
    Event,
    Is,
    Moment,
    Owned,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Act,
    AddEnergy,
    Change,
    Chapters,
    Counters,
    Create,
    Deal,
    Discount,
    Fight,
    Heal,
    If,
    Later,
    Modify,
    Move,
    PlayOnly,
    Price,
    Quoted,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Happening,
    How,
    Keyword,
    Limit,
    Matchup,
    Phase,
    Posture,
    Ref,
    Restriction,
    Role,
    Stat,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.realm.text.program.abilities import is_away
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.caches import cache_by_size, text_size
from ravebuilder.engine.text.reports import NoEffect


class Flaw(NamedTuple):
    why: str
    rule: str = ""  # the house rule that mends it, with any value but its default
    stat: Stat | None = None  # it is of use to a card that looks at this number


class Review(NamedTuple):
    flaws: tuple[tuple[str, Flaw], ...]  # each with the text of its ability
    looks_at: frozenset[Stat]


class Stage(IntEnum):
    """How far a turn has got."""

    START = 0
    ATTACKERS = 1
    DEFENDERS = 2
    BATTLES = 3


_PAST = {
    Stage.ATTACKERS: "attackers have been chosen",
    Stage.DEFENDERS: "defenders have been chosen",
    Stage.BATTLES: "the Dance Off is over",
}
_HAPPENS_AFTER = {
    **dict.fromkeys((Happening.ATTACKS, Happening.BATTLES, Happening.DECLARES), Stage.ATTACKERS),
    **dict.fromkeys((Happening.DEFENDS, Happening.BLOCKED, Happening.UNBLOCKED), Stage.DEFENDERS),
    **dict.fromkeys((Happening.HITS, Happening.STRIKES, Happening.HURT_IN_BATTLE), Stage.DEFENDERS),
}
_USELESS_AFTER: dict[object, Stage] = {
    **dict.fromkeys(
        (Restriction.DIRECT, Restriction.CANNOT_ATTACK, Restriction.MUST_ATTACK, Matchup.REACHING),
        Stage.ATTACKERS,
    ),
    **dict.fromkeys(
        (
            *(Keyword.EVADE, Keyword.EXTEND, Keyword.GUARD, Restriction.UNSTOPPABLE),
            *(Restriction.CANNOT_DEFEND, Restriction.MUST_DEFEND, Restriction.MUST_BE_BLOCKED),
            *(Restriction.DEFENDS_TWO, *(set(Matchup) - {Matchup.REACHING})),
        ),
        Stage.DEFENDERS,
    ),
    **dict.fromkeys((Keyword.STOMP, Keyword.OPENER, Stat.VIBE), Stage.BATTLES),
}
_WITH_AN_AMOUNT = (Act, AddEnergy, Counters, Create, Deal, Discount, Heal)
_BRIEF = (Until.END_OF_TURN, Until.DANCE_OFF)
_IN_BATTLE = (
    *(Posture.BATTLING, Posture.ATTACKING, Posture.DEFENDING),
    *(Posture.BLOCKED, Posture.UNBLOCKED),
)
_NEEDS = {
    Restriction.CANNOT_ATTACK: {Happening.ATTACKS, Happening.BLOCKED, Happening.UNBLOCKED},
    Restriction.CANNOT_DEFEND: {Happening.DEFENDS},
}


def no_effect_among(
    cards: Sequence[RealmCard], vocabulary: Vocabulary, changes: Changes
) -> Iterator[NoEffect]:
    """One card can make use of what another does, so they are judged together."""
    reviews = [(card, _review(card, vocabulary)) for card in cards if card.rules_text]
    for card, review in reviews:
        for text, flaw in review.flaws:
            is_used = any(flaw.stat in other.looks_at for _, other in reviews)
            if not is_used and flaw.rule not in changes:
                yield NoEffect(card.name, text, flaw.why)


@cache_by_size(10, lambda card, _: text_size(card.rules_text))
def _review(card: RealmCard, vocabulary: Vocabulary) -> Review:
    reading = read_card(card, vocabulary)
    own = [keyword for ability in reading.meaning for keyword in own_keywords(ability)]
    found = (
        (passage.text, flaw)
        for passage in reading.passages
        if (ability := passage.ability)
        for flaw in (
            *_zeros(ability),
            *_brief_crew(ability),
            *_mistimed(ability, card),
            *_late_rush(ability),
            *_barred(ability, own),
        )
    )
    named = (Stat.VIBE if isinstance(each, Fight) else each for each in parts(reading.meaning))
    looks_at = frozenset(each for each in named if isinstance(each, Stat))
    return Review(tuple(dict.fromkeys(found)), looks_at)


def _zeros(ability: Ability) -> Iterator[Flaw]:
    for step in parts(ability.steps):
        if isinstance(step, _WITH_AN_AMOUNT) and step.amount == 0:
            yield Flaw("An amount of 0 does nothing.")
        elif isinstance(step, Modify):
            boosts = (each for each in step.changes if isinstance(each, Boost))
            if any(not (each.vibe or each.stamina or each.crew) for each in boosts):
                yield Flaw("A change of 0 does nothing.")


def _late_rush(ability: Ability) -> Iterator[Flaw]:
    """Rush still helps another Being, which may then tap for an ability (RT17)."""
    match ability:
        case Ability(Trigger((Event(Happening.ATTACKS, attacker, None),)), (Modify() as step, *_)):
            is_the_attacker = isinstance(step.cards, That) or step.cards is attacker is Ref.THIS
            if is_the_attacker and Keyword.RUSH in step.changes and step.until in _BRIEF:
                yield Flaw("A Being that is attacking already has no use for Rush this turn.")


def _brief_crew(ability: Ability) -> Iterator[Flaw]:
    """Boosts expire, and battles end, before the win is checked (RW3)."""
    is_standing = ability.opening is Role.STANDING
    for step in parts(ability.steps):
        if isinstance(step, Modify) and any(isinstance(c, Boost) and c.crew for c in step.changes):
            is_in_battle = is_standing and _is_only_in_battle(ability, step)
            if step.until in _BRIEF or is_in_battle:
                why = (
                    "The change to Crew ends before the win is checked at Cool Down. Make it "
                    "last longer, or use the house rule that Crew wins at once."
                )
                yield Flaw(why, WIN_TIMING.name, Stat.CREW)


def _is_only_in_battle(ability: Ability, step: Modify) -> bool:
    match ability.steps:
        case (If(Is(_, traits), steps),) if step in steps and _has_a_battle_posture(traits):
            return True
        case (If(During(_, Phase.DANCE_OFF), steps),) if step in steps:
            return True
    return isinstance(step.cards, Cards) and _has_a_battle_posture(step.cards.traits)


def _has_a_battle_posture(traits: tuple[object, ...]) -> bool:
    return any(trait in _IN_BATTLE for trait in traits)


def _mistimed(ability: Ability, card: RealmCard) -> Iterator[Flaw]:
    if holds(ability.steps, Later):  # which has a time of its own
        return
    steps = list(parts(ability.steps, apart_from=Quoted))
    stage = _earliest(ability, card)
    for step in steps:
        if isinstance(step, Modify) and step.until in _BRIEF:
            yield from _too_late(step.changes, stage, isinstance(ability.opening, Price))
    if _is_for_main_phases(ability, card):
        yield from _too_early(steps, card.type is CardType.PARTY_FAVOR)
    if card.type is CardType.EQUIPMENT:  # what it quotes is its Being's ability
        for each in (each for step in steps if isinstance(step, Quoted) for each in step.abilities):
            yield from _mistimed(each, replace(card, type=CardType.BEING))
    match ability.opening:
        case Trigger((Moment(Phase.RECHARGE | Phase.COOL_DOWN),)) if holds(ability.steps, Heal):
            why = "A Being's fatigue heals at every Cool Down anyway."
            yield Flaw(why, FATIGUE_HEALS.name)


def _is_activated_as_usual(ability: Ability) -> bool:
    is_activated = isinstance(ability.opening, Price) and not is_away(ability)
    return is_activated and Limit.QUICK not in ability.limits


def _is_for_main_phases(ability: Ability, card: RealmCard) -> bool:
    """It works only in its player's own main phases (RT15)."""
    if card.type in (CardType.PARTY_FAVOR, CardType.INSTANT):
        return card.type is CardType.PARTY_FAVOR and not is_away(ability)
    if _is_activated_as_usual(ability):
        return not card.is_being or Limit.MAIN_PHASE in ability.limits
    return isinstance(ability.opening, Chapters)


def _earliest(ability: Ability, card: RealmCard) -> Stage:
    if isinstance(ability.opening, Trigger):
        return min(map(_stage_of, ability.opening.events))
    is_in_battle = _is_activated_as_usual(ability) and Limit.MAIN_PHASE not in ability.limits
    return Stage.DEFENDERS if card.is_being and is_in_battle else Stage.START  # RT15


def _stage_of(event: Event | Moment) -> Stage:
    if isinstance(event, Event):
        return _HAPPENS_AFTER.get(event.happening, Stage.START)
    is_over = event.is_end or event.phase in (Phase.RE_GROUP, Phase.COOL_DOWN)
    return Stage.BATTLES if is_over else Stage.START


def _too_late(changes: tuple[Change, ...], stage: Stage, is_activated: bool) -> Iterator[Flaw]:
    late = [each for each in map(_what, changes) if _USELESS_AFTER.get(each, stage + 1) <= stage]
    if late:
        names = listed(f"“{each.value.replace('{}', '…')}”" for each in late)
        why = f"By then {_PAST[stage]}, so {names} comes too late for this turn."
        if is_activated:
            why += " Add “Activate only during your Main Phase.”"
        yield Flaw(why, stat=Stat.VIBE if Stat.VIBE in late else None)


def _what(change: Change) -> Any:
    if isinstance(change, Boost) and not change.stamina and not change.crew:
        return Stat.VIBE
    return change.matchup if isinstance(change, Against) else change


def _too_early(steps: list[object], is_a_drop: bool) -> Iterator[Flaw]:
    rule = BATTLE_DROPS.name if is_a_drop else ""
    when = "It is used only in your own Main Phase or Re-Group"
    for step in steps:
        match step:
            case Cards(traits, How.TARGET) | Modify(Cards(traits), (Boost(),), until=Until()) if (
                _has_a_battle_posture(traits)
            ):
                yield Flaw(f"{when}, when no Being is battling.", rule)
            case PlayOnly(During(Who.OPPONENT) | During(_, Phase.DANCE_OFF)):
                yield Flaw(f"{when}, so it can never be played.", rule)
            case Move(deed=Deed.CANCELLED) if is_a_drop:
                yield Flaw("Only an Instant can be played in answer to a card.", rule)
            case Modify(Cards(traits), (Restriction.CANNOT_ATTACK,), until=Until.END_OF_TURN) if (
                Owned(Who.YOU) not in traits
            ):
                yield Flaw(f"{when}, and your opponent does not attack in your turn.")


def _barred(ability: Ability, own: list[Change]) -> Iterator[Flaw]:
    """It waits for something that the card's other text forbids."""
    if isinstance(ability.opening, Trigger):
        for ban, happenings in _NEEDS.items():
            if ban in own and all(
                isinstance(each, Event)
                and each.subject is Ref.THIS
                and each.happening in happenings
                for each in ability.opening.events
            ):
                yield Flaw(f"That never happens, since this {ban.value}.")
