"""The game's constants for the words of a meaning. Most have the same name in both."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play import terms, traits
from ravebuilder.engine.realm.play.terms import Kind, When, Zone
from ravebuilder.engine.realm.text.meaning.nouns import (
    Counter,
    Either,
    Event,
    In,
    Moment,
    Other,
    Player,
    Subtype,
    Trait,
)
from ravebuilder.engine.realm.text.meaning.terms import Happening, Link, Phase, Place, Stat, Type
from ravebuilder.engine.realm.text.program.scope import SOMEWHERE

ZONES = {place: getattr(Zone, place.name, Zone.PLAY) for place in Place}
LINKS: dict[Link, Callable[[runtime.Subject], runtime.Trait]] = {
    Link.AMONG: traits.IsOneOf,
    Link.ATTACHED: traits.AttachedTo,
    Link.BATTLING: traits.Battles,
    Link.TARGETING: traits.Targets,
}
STEPS = {
    None: -1,
    Phase.RECHARGE: 1 << terms.Step.RECHARGE,
    Phase.SECURITY: 1 << terms.Step.DRAW,
    Phase.MAIN: 1 << terms.Step.MAIN | 1 << terms.Step.RE_GROUP,
    Phase.DANCE_OFF: (1 << terms.Step.RE_GROUP) - (1 << terms.Step.ATTACKING),
    Phase.RE_GROUP: 1 << terms.Step.RE_GROUP,
    Phase.COOL_DOWN: 1 << terms.Step.COOL_DOWN,
}
# Where an event's two parties are afterwards, if that is not in play.
PARTY_ZONES = {
    Happening.DIES: (Zone.CAMP, Zone.PLAY),
    Happening.FATIGUED: (Zone.CAMP, Zone.PLAY),
    Happening.REACHES_CAMP: (Zone.CAMP, Zone.PLAY),
    Happening.LEAVES: (SOMEWHERE, Zone.PLAY),
    Happening.RETURNS: (Zone.BOOTH, Zone.PLAY),
    Happening.TARGETED: (Zone.PLAY, Zone.WAITING),
    Happening.HURT: (Zone.PLAY, Zone.WAITING),
    Happening.DEALS: (Zone.WAITING, Zone.PLAY),
    Happening.PLAYS: (Zone.PLAY, Zone.WAITING),
    Happening.DISCARDS: (Zone.PLAY, Zone.CAMP),
    Happening.SACRIFICES: (Zone.PLAY, Zone.CAMP),
}
_IN_BATTLE = When.IN_BATTLE | When.FATIGUED | When.HURT | When.HURT_IN_BATTLE
OF_BEINGS = frozenset(each for each in Happening if getattr(When, each.name) & _IN_BATTLE)


def kinds_of(noun: Trait) -> int:
    """0 unless it names only types."""
    if isinstance(noun, Either):
        kinds = [kinds_of(each) for each in noun.traits]
        return reduce(or_, kinds) if all(kinds) else 0
    if noun is Type.PERMANENT:
        return Kind.ANY & ~Kind.ONE_SHOT
    return getattr(Kind, noun.name, Kind.ANY) if isinstance(noun, Type) else 0


def gauge_of(gauge: Stat | Counter) -> tuple[int, str | None]:
    return (
        (0, gauge.name) if isinstance(gauge, Counter) else (getattr(terms.Stat, gauge.name), None)
    )


def events_of(event: Event | Moment) -> int:
    if isinstance(event, Moment):
        return When.DANCE_OFF_END if event.is_end else getattr(When, event.phase.name)
    if event.happening is Happening.HITS and not isinstance(event.other, Player):
        return When.HITS | When.STRIKES
    bits: int = getattr(When, event.happening.name)
    return bits


def in_order(each: Trait) -> tuple[bool, bool, str]:
    """The same for any order of words. What "other" means depends on the rest."""
    name = each.stem if isinstance(each, Subtype) else repr(each).lower()
    return isinstance(each, Other), not isinstance(each, In), name
