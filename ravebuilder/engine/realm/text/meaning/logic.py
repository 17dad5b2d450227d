"""Questions about a meaning that reading, playing and writing all ask."""

from ravebuilder.engine.realm.text.meaning.nouns import (
    Compare,
    Condition,
    Either,
    Joined,
    Moment,
    Not,
    Noun,
    Range,
    Trait,
)
from ravebuilder.engine.realm.text.meaning.steps import Ability, Change, Modify, Trigger
from ravebuilder.engine.realm.text.meaning.terms import Keyword, Ref, Restriction, Role


def negated(fact: Condition) -> Condition:
    match fact:
        case Not(other):
            return other
        case Compare(amount, Range(int(least), None)) if least:
            return Compare(amount, Range(most=least - 1))
        case Compare(amount, Range(None, int(most))):
            return Compare(amount, Range(most + 1))
        case Joined(facts, needs_all):
            return Joined(tuple(map(negated, facts)), not needs_all)
    return Not(fact)


def own_keywords(ability: Ability) -> tuple[Change, ...]:
    """Where they are all that it says."""
    match ability:
        case Ability(Role.STANDING, (Modify(Ref.THIS, listed),), ()):
            if all(isinstance(each, Keyword | Restriction) for each in listed):
                return listed
    return ()


def alternatives(trait: Trait) -> tuple[Trait, ...]:
    return trait.traits if isinstance(trait, Either) else (trait,)


def is_noun(trait: Trait) -> bool:
    return all(isinstance(each, Noun) for each in alternatives(trait))


def is_delayed(trigger: Trigger) -> bool:
    return trigger.is_this_turn or any(isinstance(e, Moment) and e.is_next for e in trigger.events)
