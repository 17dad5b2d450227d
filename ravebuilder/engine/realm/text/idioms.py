"""Abilities that are worded in one way and played in another."""

from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    Cards,
    Compare,
    Controller,
    Count,
    Event,
    In,
    Is,
    Moment,
    That,
    Top,
    Total,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Act,
    AddEnergy,
    Adjust,
    Chapters,
    Counters,
    Create,
    Deal,
    Divert,
    Follows,
    Handle,
    If,
    May,
    Modify,
    Move,
    Pick,
    Price,
    Quoted,
    Seize,
    Step,
    Trigger,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Handling,
    Happening,
    Mark,
    Phase,
    Place,
    Posture,
    Ref,
    Restriction,
    Role,
    Sequel,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, swapped
from ravebuilder.engine.text.reports import UnreadError

_GAINING = {
    Stock.STAMINA_POINTS: Happening.GAINS,
    Stock.KANDI: Happening.CREATES_KANDI,
    Stock.GROUND_SCORE: Happening.CREATES_GROUND_SCORE,
}


def plainly(ability: Ability) -> Ability:
    for reword in (
        _counted_out,
        _all_removed,
        _drawn_card,
        _in_place_of_camp,
        _while_here,
        _once_more,
        _paid_untapping,
        _untapping_the_stunned,
    ):
        ability = reword(ability)
    return ability


def _counted_out(ability: Ability) -> Ability:
    """ "When this has no counters" is tested by the ability that changes them (RX30)."""
    match ability.steps:
        case (*steps, Follows(Sequel.ONCE, later)) if any(
            map(counts_on_this, parts((ability.opening, *steps)))
        ):
            ability = replace(ability, steps=(*steps, *later))
    if Sequel.ONCE in parts(ability):
        raise UnreadError("Write 'Then if this has …', after the effect that changes its counters.")
    return ability


def counts_on_this(step: object) -> bool:
    return isinstance(step, Counters) and step.cards in (Ref.THIS, That())


def _all_removed(ability: Ability) -> Ability:
    """Counters that are all removed as a cost are counted first, for "that many"."""
    match ability.opening, ability.steps:
        case Price((*costs, Counters(Mark.ALL, counter, Ref.THIS, True) as removal)), (
            Act() | AddEnergy() | Create() | Deal() as step,
        ) if costs and Mark.THAT_MANY in parts(step):
            counted = swapped(step, Mark.THAT_MANY, Total(counter, Ref.THIS))
            return Ability(Price(tuple(costs)), (counted, removal), ability.limits)
    return ability


def _drawn_card(ability: Ability) -> Ability:
    """What is asked of a card that was drawn is asked of the top card, which it was."""
    steps = tuple(each for each in ability.steps if each != Pick(That(), Deed.REVEALED))
    match steps:
        case (
            Act(Verb.DRAW, 1, player=Who.YOU) as draw,
            If(Is(That(None | Type.CARD)) as fact, then) as gate,
        ):
            if not holds(then, That):
                gate = replace(gate, condition=replace(fact, cards=That(Type.CARD, Deed.REVEALED)))
                top = Pick(Top(1, Who.YOU), Deed.REVEALED)
                is_of_it = ability.opening is None or isinstance(ability.opening, Chapters)
                if is_of_it or len(steps) < len(ability.steps):
                    return replace(ability, steps=(top, draw, gate))
    return ability


def _in_place_of_camp(ability: Ability) -> Ability:
    """ "When this goes to Camp, return it to your hand instead" is "If this would die"."""
    match ability:
        case Ability(
            Trigger((Event(Happening.DIES, Ref.THIS),)),
            (Follows(Sequel.INSTEAD, (Move(That() | Ref.THIS, to, depth, None),)),),
            (),
        ):
            return Ability(Role.STANDING, (Divert(Ref.THIS, to, depth),))
    return ability


def _while_here(ability: Ability) -> Ability:
    """In an effect, "as long as this is in play" is how long it lasts."""

    def timed(step: Step) -> Step:
        match step:
            case If(
                Is(Ref.THIS, (In(Place.PLAY),)),
                (Modify(until=None) | Seize(until=None) as change,),
                is_lasting=True,
            ):
                return replace(change, until=Until.LEAVES)
        return step

    match ability:
        case Ability(
            None, (If(Compare(Count(Cards(wanted))), (Modify(That(None)), *_), False), *_)
        ) if HEADLINER in wanted:
            raise UnreadError("Say which card is meant: 'this', or 'your Headliner'.")
        case Ability(Trigger() | Price() | Chapters()):
            return replace(ability, steps=tuple(map(timed, ability.steps)))
    return ability


def _once_more(ability: Ability) -> Ability:
    """A trigger that would set itself off for ever adds to the amount, once (RX31)."""
    match ability:
        case Ability(
            Trigger((Event() as event,)),
            (Act(Verb.GAIN, int(number), Stock() as stock, player=Who.YOU),),
            (),
        ):
            is_endless = event == Event(_GAINING[stock], Who.YOU)
        case Ability(
            Trigger((Event() as event,)), (Deal(That(None), That(Type.CARD), int(number)),), ()
        ):
            is_endless = event.happening is Happening.DEALS and event.other is None
        case _:
            return ability
    return Ability(Role.STANDING, (Adjust(event, plus=number),)) if is_endless else ability


def _paid_untapping(ability: Ability) -> Ability:
    """ "Doesn't untap at Recharge unless you pay" is an offer at each Recharge."""
    match ability.opening, ability.steps[-1:]:
        case None, (
            Unless((Modify(cards, (Restriction.CANNOT_UNTAP,)) as held,), May() as way_out),
        ):
            is_yours = way_out.player is Who.YOU and cards in (Ref.THIS, Ref.SAME)
            if ability.steps[1:] or not (is_yours or way_out.player == Controller(That())):
                return ability
            offer = May(swapped(way_out.steps, Who.THAT, Who.YOU))
            untap = Follows(Sequel.DONE, (Handle(Handling.UNTAP),))
            tapped = Is(Ref.THIS, (Posture.TAPPED,))
            granted = Ability(Trigger((Moment(Phase.RECHARGE),)), (If(tapped, (offer,)), untap))
            return Ability(None, (replace(held, changes=(*held.changes, Quoted((granted,)))),))
    return ability


def _untapping_the_stunned(ability: Ability) -> Ability:
    """A card that says to untap a Stunned Being beats the rule against it (RT21, RC19)."""
    for part in parts(ability.steps):
        match part:
            case Handle(Handling.UNTAP, Cards(wanted)) if Posture.STUNNED in wanted:
                ability = swapped(ability, part, replace(part, handling=Handling.UNSTUN))
    return ability


def as_activated(ability: Ability, could_continue: bool) -> Ability:
    """On a card that stays in play, "You may pay 1 to draw" is "Pay 1: Draw" (RX32)."""
    match ability:
        case Ability(None, (May(costs, is_price=True, player=Who.YOU), Follows(_, steps)), limits):
            if not could_continue or Handle(Handling.TAP) in costs:
                return Ability(Price(costs), steps, limits)
        case Ability(None, (AddEnergy(player=Who.THAT) as made,)) if not could_continue:
            tap = Price((Handle(Handling.TAP),))  # "Produces 1 Red Energy"
            return Ability(tap, (replace(made, player=Who.YOU),), ability.limits)
    return ability
