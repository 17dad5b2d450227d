"""What can be true."""

from dataclasses import dataclass, replace
from enum import Enum

from ravebuilder.engine.realm.text.building.amounts import crew_of, less_than, more_than
from ravebuilder.engine.realm.text.building.events import Happens
from ravebuilder.engine.realm.text.building.history import Turn, for_anyone, happened_to_several
from ravebuilder.engine.realm.text.building.objects import Description, Listed
from ravebuilder.engine.realm.text.meaning.logic import negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NONE,
    SOME,
    Amount,
    Cards,
    Compare,
    Condition,
    Count,
    Counter,
    Heads,
    Held,
    In,
    Is,
    Joined,
    Linked,
    Measure,
    Not,
    Other,
    Owned,
    Player,
    Range,
    Subject,
    That,
    Total,
    Trait,
    Without,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    How,
    Link,
    Omitted,
    Place,
    Posture,
    Ref,
    Stat,
    Stock,
    Who,
)
from ravebuilder.engine.text.reports import UnreadError

Holding = Stock | Omitted | Stat | Description


class Sign(Enum):
    MORE = 1
    LESS = -1


@dataclass(frozen=True)
class AlsoHolding:
    bounds: Range
    holding: Holding
    needs_all: bool


def _held(player: Player, holding: Holding, more: tuple[Trait, ...] = ()) -> Amount:
    if isinstance(holding, Stat):
        return crew_of(player)
    if isinstance(holding, Stock | Omitted):
        return Held(holding, player)
    traits = [each for each in holding.traits if not isinstance(each, In)]
    zone = next((each for each in holding.traits if isinstance(each, In)), None)
    if zone is not None and zone.player not in (None, Who.THAT, player):
        raise UnreadError
    if zone is None and not traits:  # "you have 3 cards"
        raise UnreadError("Say where: 'cards in hand', or 'permanents'.")
    return Count(Cards((*more, *traits, In(zone.place, player) if zone else Owned(player))))


def has(player: Player, bounds: Range, holding: Holding) -> Condition:
    return for_anyone(player, lambda each: Compare(_held(each, holding), bounds))


def lacks(player: Player, bounds: Range, holding: Holding) -> Condition:
    return for_anyone(player, lambda each: negated(has(each, bounds, holding)))


def has_another(player: Player, other: Other, holding: Holding) -> Condition:
    return Compare(_held(player, holding, (other,)), SOME)


def lacks_another(player: Player, other: Other, holding: Holding) -> Condition:
    return negated(has_another(player, other, holding))


def and_holding(bounds: Range, holding: Holding) -> AlsoHolding:
    return AlsoHolding(bounds, holding, True)


def or_holding(bounds: Range, holding: Holding) -> AlsoHolding:
    """In "a DJ or a Spirit" there is one description already."""
    if bounds == SOME and isinstance(holding, Description) and len(holding.traits) == 1:
        raise UnreadError
    return AlsoHolding(bounds, holding, False)


def has_several(
    player: Player, bounds: Range, holding: Holding, also: tuple[AlsoHolding, ...]
) -> Condition:
    others = (has(player, each.bounds, each.holding) for each in also)
    if also[1:] and not also[-1].needs_all:
        raise UnreadError
    return Joined((has(player, bounds, holding), *others), also[-1].needs_all)


def has_more(player: Player, sign: Sign, holding: Holding, rival: Player) -> Condition:
    if {player, rival} & {Who.ANY, Who.EACH}:
        raise UnreadError
    than = more_than if sign is Sign.MORE else less_than
    return Compare(_held(player, holding), than(_held(rival, holding)))


def has_more_of_it(player: Player, sign: Sign, rival: Player) -> Condition:
    return has_more(player, sign, Omitted.HELD, rival)


def has_counters(counter: Counter, bounds: Range = NONE, _: Ref | None = None) -> Condition:
    return Is(Ref.THIS, (Measure(counter, bounds),))


def has_crew(player: Player, bounds: Range) -> Condition:
    return has(player, bounds, Stat.CREW)


def controls(described: Description) -> Condition:
    return has(Who.YOU, SOME, described)


def has_total(cards: Subject, stat: Stat, bounds: Range) -> Condition:
    return Compare(Total(stat, cards), bounds)


def is_empty(player: Player, place: Place) -> Condition:
    return for_anyone(player, lambda each: Compare(Count(Cards((In(place, each),))), NONE))


def is_(cards: Subject, traits: tuple[Trait | Listed, ...]) -> Condition:
    plain = tuple(each for each in traits if not isinstance(each, Listed))
    if plain != traits or Other() in plain:
        raise UnreadError
    if not isinstance(cards, Cards) or cards.how is How.TARGET:
        return Is(cards, plain)
    if cards.how is How.SOME or HEADLINER in cards.traits:
        kept = (each for each in plain if each != In(Place.PLAY))
        return Compare(Count(Cards((*cards.traits, *kept))), Range(cards.amount))
    if len(plain) > 1 or isinstance(plain[0], In):
        raise UnreadError
    return Compare(Count(Cards((*cards.traits, Without(plain[0])))), NONE)


def is_not(cards: Subject, traits: tuple[Trait | Listed, ...]) -> Condition:
    if isinstance(cards, Cards) and HEADLINER not in cards.traits:
        raise UnreadError
    return negated(is_(cards, traits))


def none_is(described: Description, traits: tuple[Trait | Listed, ...]) -> Condition:
    return negated(is_(Cards(described.traits, How.SOME), traits))


def several_are(
    bounds: Range, described: Description, traits: tuple[Trait | Listed, ...]
) -> Condition:
    found = is_(Cards(described.traits, How.SOME), traits)
    assert isinstance(found, Compare)
    return replace(found, range=bounds)


def was_done(cards: Subject, deed: Deed) -> Condition:
    return is_(cards, (Linked(Link.AMONG, That(None, deed, True)),))


def not_(condition: Condition) -> Condition:
    return negated(condition)


def tails() -> Condition:
    return Not(Heads())


def all_of(conditions: tuple[Condition, ...]) -> Condition:
    return Joined(conditions, needs_all=True)


def any_of(conditions: tuple[Condition, ...]) -> Condition:
    return Joined(conditions)


def zone_holds(player: Player, place: Place, bounds: Range, described: Description) -> Condition:
    return has(player, bounds, replace(described, traits=(*described.traits, In(place))))


def is_gone(cards: Subject) -> Condition:
    if not isinstance(cards, That):
        raise UnreadError
    return negated(Is(cards, (In(Place.PLAY),)))


def is_left(cards: Subject) -> Condition:
    return negated(is_gone(cards))


def has_none(player: Player) -> Condition:
    return has(player, NONE, Omitted.HELD)


def did_this_way(deed: Deed, cards: Subject) -> Condition:
    return was_done(cards, deed)


def none_did(
    owned: Owned, described: Description, happens: Happens, turn: Turn = Turn.THIS
) -> Condition:
    return happened_to_several(NONE, described, happens, turn, owned.player)


def is_in_posture(posture: Posture) -> Condition:
    return Is(That(), (posture,))


def is_controlled(player: Player, cards: That) -> Condition:
    return Is(cards, (Owned(player),))
