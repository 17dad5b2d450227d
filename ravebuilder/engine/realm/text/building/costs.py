"""Prices, and the Energy that is paid or added."""

from collections import Counter as Tally
from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.amounts import plus, scaled, times
from ravebuilder.engine.realm.text.meaning.nouns import Amount, Cards, Colour, In, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Energy,
    Handle,
    Move,
    PayEnergy,
    Price,
    Step,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Handling,
    Mark,
    Place,
    Posture,
    Ref,
    Stock,
    Verb,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, swapped
from ravebuilder.engine.text.reports import UnreadError

MOST_ICONS = 20


@dataclass(frozen=True)
class Block:
    """Several steps from one verb."""

    parts: "tuple[Step | Block, ...]"

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(s for p in self.parts for s in (p.steps if isinstance(p, Block) else (p,)))


def energy(parts: tuple[Energy | Amount, ...]) -> Energy:
    amounts = [part.amount if isinstance(part, Energy) else part for part in parts]
    icons = (icon for part in parts if isinstance(part, Energy) for icon in part.icons)
    number = sum(each for each in amounts if isinstance(each, int))
    variables = [each for each in amounts if not isinstance(each, int)]
    if variables not in ([], [Mark.X]):
        raise UnreadError
    amount = scaled(Mark.X, (plus(number),)) if variables else number
    return Energy(amount, tuple(sorted(icons, key=lambda icon: icon.name)))


def icons(colours: tuple[Colour, ...]) -> Energy:
    return energy((Energy(0, colours),))


def coloured_energy(amount: Amount, colour: Colour) -> Energy:
    if not isinstance(amount, int) or amount > MOST_ICONS:
        raise UnreadError
    return Energy(0, (colour,) * amount)


def mixed_energy(number: Amount, icons: Amount, colour: Colour) -> Energy:
    return energy((number, coloured_energy(icons, colour)))


def pay_stock(amount: Amount, stock: Stock) -> Act:
    return Act(Verb.PAY, amount, stock)


def tap_this() -> Handle:
    return Handle(Handling.TAP)


def sacrifice_this() -> Move:
    return Move(Ref.THIS, In(Place.CAMP), deed=Deed.SACRIFICED)


def energy_and_tap(symbols: tuple[Energy, ...]) -> Block:
    return Block((PayEnergy(energy(symbols)), tap_this()))


def price(costs: tuple[Step | Block, ...]) -> Price:
    steps = Block(costs).steps
    if not holds(steps, Cards):  # "Tap her", "Sacrifice it"
        steps = swapped(steps, That(), Ref.THIS)
    paid = tuple(each.energy for each in steps if isinstance(each, PayEnergy))
    others = tuple(each for each in steps if not isinstance(each, PayEnergy))
    return Price((PayEnergy(energy(paid)), *others) if paid else others)


def _colours(named: tuple[Colour | Energy | Posture, ...]) -> tuple[Colour, ...] | None:
    if any(isinstance(each, Energy) and each.amount not in (0, 1) for each in named):
        raise UnreadError
    icons = [icon for each in named if isinstance(each, Energy) for icon in each.icons]
    return (*icons, *(each for each in named if isinstance(each, Colour))) if named else None


def added(amount: Amount, named: tuple[Colour | Energy | Posture, ...] = ()) -> AddEnergy:
    return AddEnergy(amount, _colours(named))


def add_either(named: tuple[Colour | Energy, ...]) -> AddEnergy:
    return added(1, named)


def add_amount(amount: Amount, named: tuple[Colour | Energy, ...] = ()) -> AddEnergy:
    return added(amount, named)


def added_symbol(symbol: Energy) -> AddEnergy:
    return AddEnergy(symbol.amount or 1, symbol.icons)


def added_any(amount: Amount = 1) -> AddEnergy:
    return AddEnergy(amount, is_any_colour=True)


def add_energy(parts: tuple[AddEnergy, ...]) -> Block:
    """{R}{R}{R} is one step."""
    steps = (
        replace(step, amount=scaled(step.amount, (times(repeats),)))
        for step, repeats in Tally(parts).items()
    )
    return Block(tuple(steps))


def add_icons(colours: tuple[Colour, ...]) -> Block:
    return add_energy(tuple(AddEnergy(1, (each,)) for each in colours))
