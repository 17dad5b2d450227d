"""Phrases after a step that change its number."""

from dataclasses import replace

from ravebuilder.engine.realm.text.building.amounts import Per, Scale, scaled
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Capped,
    Cards,
    TargetPlayer,
    That,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Arrive,
    Counters,
    Create,
    Deal,
    Discount,
    Energy,
    Modify,
    Move,
    PayEnergy,
    Step,
)
from ravebuilder.engine.realm.text.meaning.terms import How, Ref, Type
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.text.reports import UnreadError


def for_each(step: Step, per: Per) -> Step:
    """Only its last number is multiplied: in "has Guard and gets +1/+0 for each", the +1/+0."""

    def multiplied(amount: Amount) -> Amount:
        if not isinstance(amount, int):
            raise UnreadError
        return scaled(per.amount, (Scale(amount),))

    match step:
        case Modify(changes=(*others, Boost() as boost)):
            return replace(step, changes=(*others, replace(boost, times=multiplied(boost.times))))
        case Act() | AddEnergy() | Create() | Counters() | Deal() | Discount() | Arrive():
            return replace(step, amount=multiplied(step.amount))
        case PayEnergy(Energy(amount, ())):
            return replace(step, energy=Energy(multiplied(amount)))
        case Move(cards=Top() | Cards(how=How.SOME) as cards):
            return replace(step, cards=replace(cards, amount=multiplied(cards.amount)))
    raise UnreadError("'For each' multiplies a number, and there is none here.")


def capped(step: Step, most: int) -> Step:
    match step:
        case Modify(changes=(*others, Boost(times=times) as boost)) if times != 1:
            if max(boost.vibe, boost.stamina, boost.crew) == 1:
                return replace(step, changes=(*others, replace(boost, times=Capped(times, most))))
        case Act() | AddEnergy() | Create() | Counters() | Deal() | Discount():
            if not isinstance(step.amount, int):
                return replace(step, amount=Capped(step.amount, most))
    raise UnreadError


def floored(step: Step, least: int) -> Step:
    if isinstance(step, Discount) and not step.is_dearer:
        return replace(step, least=least)
    if least or not isinstance(step, Modify):  # no number goes below 0 anyway
        raise UnreadError
    return step


def with_another(step: Step, number: int | Boost) -> Step:
    """The same again, for "or 4 if …"."""
    match step, number:
        case Deal(is_divided=False), int() if isinstance(step.amount, int):
            is_chosen = (
                getattr(step.victims, "how", How.ALL) is not How.ALL
                or step.victims == TargetPlayer()
            )
            return replace(
                step, amount=number, victims=That(Type.CARD) if is_chosen else step.victims
            )
        case Act() | AddEnergy() | Create() | Discount(), int() if isinstance(
            step.amount, int
        ) and not holds(step, TargetPlayer):
            return replace(step, amount=number)
        case Modify(changes=(Boost(times=1),)), Boost():
            return replace(step, cards=Ref.SAME, changes=(number,))
    raise UnreadError
