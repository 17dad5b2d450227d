"""Fills in what one part of an ability leaves to another."""

from collections.abc import Set
from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NAMED_TYPE,
    Cards,
    Compare,
    Controller,
    Count,
    Event,
    Held,
    In,
    Is,
    Linked,
    Moment,
    Other,
    Owned,
    That,
    Top,
    Total,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Act,
    AddEnergy,
    Adjust,
    Body,
    ByPlayer,
    Chapters,
    Counters,
    Create,
    Deal,
    Divert,
    Follows,
    Handle,
    If,
    Later,
    May,
    Modify,
    Move,
    Option,
    Options,
    Pick,
    Price,
    Quoted,
    Seize,
    ShowHand,
    Step,
    Trigger,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Depth,
    Handling,
    Happening,
    How,
    Mark,
    Omitted,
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
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, rewritten, swapped
from ravebuilder.engine.text.reports import UnreadError

_STOCKS_OF_EVENTS = {
    Stock.STAMINA_POINTS: (Happening.GAINS, Happening.LOSES),
    Stock.KANDI: tuple(each for each in Happening if each.name.endswith("KANDI")),
    Stock.GROUND_SCORE: (Happening.CREATES_GROUND_SCORE, Happening.PAYS_GROUND_SCORE),
}
_GAINING = {
    Stock.STAMINA_POINTS: Happening.GAINS,
    Stock.KANDI: Happening.CREATES_KANDI,
    Stock.GROUND_SCORE: Happening.CREATES_GROUND_SCORE,
}
_TYPES = (Type.BEING, Type.VENUE, Type.DROP, Type.QUEST, Type.GEAR, Type.TOKEN)
_RIVALS = {Happening.DEFENDS: That(Posture.ATTACKING), Happening.BLOCKED: That(Posture.DEFENDING)}


def completed(ability: Ability) -> Ability:
    for complete in (
        _nouns,
        _rival,
        _the_rest,
        _they,
        _counted_out,
        _all_removed,
        _named_type,
        _drawn_card,
        _in_place_of_camp,
        _while_here,
        _once_more,
        _paid_untapping,
    ):
        ability = complete(ability)
    return ability


def _nouns(ability: Ability) -> Ability:
    """In "gain 2" or "create one", it is the only thing named that the verb can take."""
    every = list(parts(ability, apart_from=Quoted))
    if not any(isinstance(each, Omitted) for each in every):
        return ability
    stocks = {s for s, events in _STOCKS_OF_EVENTS.items() if not {s, *events}.isdisjoint(every)}
    tokens = {each.token for each in every if isinstance(each, Create)}
    before = every[: every.index(Omitted.HELD)] if Omitted.HELD in every else []
    is_of_cards = Verb.DRAW in before or any(isinstance(each, Cards) for each in every)
    meant: dict[Omitted, Set[object]] = {
        Omitted.HELD: set() if is_of_cards else stocks,
        Omitted.GAINED: stocks if stocks == {Stock.STAMINA_POINTS} else set(),
        Omitted.CREATED: stocks - {Stock.STAMINA_POINTS} | tokens,
    }

    def named(part: object) -> object:
        if not isinstance(part, Act | Held) or not isinstance(part.stock, Omitted):
            return part
        verb = getattr(part, "verb", None)
        match list(meant[part.stock]):
            case [Stock() as stock] if verb is not Verb.RECEIVE or stock is Stock.KANDI:
                return replace(part, stock=stock)
            case [Body() as token] if isinstance(part, Act) and verb is Verb.GAIN:
                is_tapped = any(isinstance(each, Create) and each.is_tapped for each in every)
                return Create(part.amount, token, is_tapped, player=part.player)
        raise UnreadError(f"Say of what: {part.stock.value}.")

    return rewritten(ability, named)


def _rival(ability: Ability) -> Ability:
    """ "The attacker" is the one that this defends against, and "the defender" the reverse."""
    match ability.opening:
        case Trigger((Event(happening, Ref(), other) as event,)) if _RIVALS.get(
            happening, ...
        ) in parts(ability.steps):
            opening = Trigger((replace(event, other=other or Cards((Type.BEING,), How.SOME)),))
            if not holds(ability.steps, Cards):
                steps = swapped(ability.steps, _RIVALS[happening], That(Type.BEING))
                ability = Ability(opening, steps, ability.limits)
    if any(each in _RIVALS.values() for each in parts(ability)):
        raise UnreadError("Say which: 'target attacking Being', or 'each Being battling this'.")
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


def _the_rest(ability: Ability) -> Ability:
    """Of cards in play, it is the others of the sort that was chosen."""
    steps: list[Step] = []
    for step in ability.steps:
        picked = next((each for each in reversed(steps) if isinstance(each, Pick)), None)
        match picked, step:
            case Pick(Cards((*_, In(Place.QUEUE)), at_random=True)), Move(
                Ref.REST, In(Place.QUEUE), None | Depth.BOTTOM
            ):
                continue  # RX35
            case Pick(Cards(wanted, How.SOME), player=who), Move(Ref.REST) | Handle(
                _, Ref.REST
            ) if (
                wanted
                and not holds(wanted, In | Linked | Other)
                and not holds(ability, Top | ShowHand)
            ):
                if who is not Who.YOU and not holds(wanted, Owned):
                    raise UnreadError("Say whose: 'a Being they control'.")
                sort = (each for each in wanted if who is not Who.EACH or each != Owned(Who.THAT))
                step = replace(step, cards=Cards((Other(), *sort)))
        steps.append(step)
    return replace(ability, steps=tuple(steps))


def _they(ability: Ability) -> Ability:
    """In "your opponent loses 1 whenever they play a Being"."""
    match ability:
        case Ability(None, (Later(waited, (ByPlayer(player=Who.OPPONENT), *_)) as later,)):
            return replace(
                ability, steps=(replace(later, trigger=swapped(waited, Who.THAT, Who.OPPONENT)),)
            )
    return ability


def _all_removed(ability: Ability) -> Ability:
    """Counters that are all removed as a cost are counted first, for "that many"."""
    match ability.opening, ability.steps:
        case Price((*costs, Counters(Mark.ALL, counter, Ref.THIS, True) as removal)), (
            Act() | AddEnergy() | Create() | Deal() as step,
        ) if costs and Mark.THAT_MANY in parts(step):
            counted = swapped(step, Mark.THAT_MANY, Total(counter, Ref.THIS))
            return Ability(Price(tuple(costs)), (counted, removal), ability.limits)
    return ability


def _named_type(ability: Ability) -> Ability:
    """Naming a card type is choosing one of six options (RX33)."""
    match ability.steps:
        case (Pick(Cards((named,))), *steps) if named == NAMED_TYPE and NAMED_TYPE in parts(
            tuple(steps)
        ):
            ways = (Option(swapped(tuple(steps), named, each), f"Name {each}.") for each in _TYPES)
            return replace(ability, steps=(Options(1, 1, tuple(ways)),))
    if NAMED_TYPE in parts(ability):
        raise UnreadError("Begin with 'Name a card type', and use the type in the same ability.")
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
