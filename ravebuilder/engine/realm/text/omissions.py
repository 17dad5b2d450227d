"""Fills in what one part of an ability leaves to another."""

from collections.abc import Set
from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.nouns import (
    NAMED_TYPE,
    Cards,
    Event,
    Held,
    In,
    Linked,
    Other,
    Owned,
    That,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Act,
    Body,
    ByPlayer,
    Create,
    Handle,
    Later,
    Move,
    Option,
    Options,
    Pick,
    Quoted,
    ShowHand,
    Step,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Depth,
    Happening,
    How,
    Omitted,
    Place,
    Posture,
    Ref,
    Stock,
    Type,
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
_TYPES = (Type.BEING, Type.VENUE, Type.DROP, Type.QUEST, Type.GEAR, Type.TOKEN)
_RIVALS = {Happening.DEFENDS: That(Posture.ATTACKING), Happening.BLOCKED: That(Posture.DEFENDING)}


def completed(ability: Ability) -> Ability:
    for complete in (_nouns, _rival, _the_rest, _they, _named_type):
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
    if any(isinstance(each, That) and each in _RIVALS.values() for each in parts(ability)):
        raise UnreadError("Say which: 'target attacking Being', or 'each Being battling this'.")
    return ability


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
