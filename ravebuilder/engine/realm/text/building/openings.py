"""Triggers that stand for a plainer trigger and a condition."""

from dataclasses import dataclass

from ravebuilder.engine.realm.text.building.amounts import exactly
from ravebuilder.engine.realm.text.building.clauses import Lead
from ravebuilder.engine.realm.text.building.events import (
    Events,
    Happens,
    InBattle,
    at_phase_end,
    event,
    trigger,
)
from ravebuilder.engine.realm.text.building.history import Turn, happened
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.nouns import (
    SOME,
    YOUR_BEINGS,
    Cards,
    Compare,
    Condition,
    Count,
    During,
    Event,
    In,
    Is,
    Joined,
    Moment,
    Owned,
    Player,
    Range,
    Subject,
    Tally,
)
from ravebuilder.engine.realm.text.meaning.steps import Trigger
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Limit,
    Phase,
    Place,
    Posture,
    Ref,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.text.reports import UnreadError

_BATTLING = (Happening.ATTACKS, Happening.BATTLES)


@dataclass(frozen=True)
class Compound:
    trigger: Trigger
    condition: Condition | None = None
    limits: tuple[Limit, ...] = ()
    delay: Trigger | None = None


def _is_yours(cards: Subject) -> bool:
    return cards in (Ref.THIS, Ref.HOST) or Owned(Who.YOU) in getattr(cards, "traits", ())


def on_declaring(player: Player) -> Trigger:
    return Trigger((Event(Happening.DECLARES, player),))


def alone(cards: Subject, happens: Happens) -> Compound:
    if happens not in map(Happens, _BATTLING) or not _is_yours(cards):
        raise UnreadError
    posture = Posture.ATTACKING if happens.happening is Happening.ATTACKS else Posture.BATTLING
    battlers = Count(Cards((posture, *YOUR_BEINGS.traits)))
    return Compound(Trigger((event(cards, happens),)), Compare(battlers, exactly(1)))


def together(
    bounds: Range, owned: tuple[Owned, ...] = (), *, described: Description, happens: Happens
) -> Compound:
    """Several Beings do it at once (RX23)."""
    cards = Cards((*described.traits, *owned), How.SOME)
    if happens in map(Happens, _BATTLING) and _is_yours(cards) and bounds.least:
        attackers = Count(Cards((Posture.ATTACKING, *cards.traits)))
        return Compound(on_declaring(Who.YOU), Compare(attackers, bounds))
    if happens.happening is Happening.HITS and isinstance(happens.other, Who) and bounds == SOME:
        return Compound(Trigger((event(cards, happens),)), limits=(Limit.ONCE_A_TURN,))
    raise UnreadError("A trigger is about one card at a time: 'Whenever a Being attacks'.")


def survives(cards: Subject, happens: Happens = Happens(Happening.BATTLES)) -> Compound:  # noqa: B008
    """RX24."""
    if cards not in (Ref.THIS, Ref.HOST) or happens.happening not in (
        *_BATTLING,
        Happening.DEFENDS,
    ):
        raise UnreadError
    facts = happened(happens, Turn.THIS, cards), Is(cards, (In(Place.PLAY),))
    return Compound(at_phase_end(Phase.DANCE_OFF), Joined(facts, needs_all=True))


def falls_in_battle(cards: Ref, happens: Happens, _: InBattle) -> Compound:
    """RX25."""
    if happens not in (Happens(Happening.FATIGUED), Happens(Happening.DIES)):
        raise UnreadError
    was_struck = happened(Happens(Happening.HURT_IN_BATTLE), Turn.THIS, cards)
    return Compound(Trigger((Event(Happening.FATIGUED, cards),)), was_struck)


def if_at(condition: Condition, moment: Moment) -> Compound:
    """Not of what has happened, which could have happened at that moment."""
    if holds(condition, Tally) or moment.phase in (Phase.MAIN, Phase.DANCE_OFF):
        raise UnreadError
    return Compound(Trigger((moment,)), condition)


def on_a_turn(found: Events | Event, period: During) -> Compound:
    return Compound(trigger((found,)), period)


def _begins_a_battle(waited: Trigger) -> bool:
    return not {*_BATTLING, Happening.DEFENDS, Happening.BLOCKED}.isdisjoint(parts(waited))


def after_it(found: Events | Event) -> Trigger:
    if _begins_a_battle(trigger((found,))):
        raise UnreadError
    return trigger((found,))


def after_battling(found: Events | Event) -> Compound:
    """The fatigue is dealt first (RX24)."""
    if not _begins_a_battle(trigger((found,))):
        raise UnreadError
    ends = Moment(Phase.DANCE_OFF, Who.EACH, is_end=True, is_next=True)
    return Compound(trigger((found,)), delay=Trigger((ends,)))


def lead_this_turn(found: Events | Event) -> Lead:
    return Lead(trigger((found,), Until.END_OF_TURN))
