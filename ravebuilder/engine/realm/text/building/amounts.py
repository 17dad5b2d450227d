"""Numbers, ranges and counters."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.nouns import (
    NONE,
    Amount,
    Boost,
    Cards,
    Count,
    Counter,
    In,
    Owned,
    Player,
    Range,
    Scaled,
    Subject,
    That,
    Total,
    Variety,
)
from ravebuilder.engine.realm.text.meaning.terms import Place, Stat, Type
from ravebuilder.engine.text.reports import UnreadError


@dataclass(frozen=True)
class Scale:
    times: int = 1
    over: int = 1
    plus: int = 0


@dataclass(frozen=True)
class Per:
    amount: Amount


@dataclass(frozen=True)
class Signed:
    sign: int
    amount: Amount


def a_single() -> int:
    return 1


def twice() -> Scale:
    return Scale(times=2)


def times(number: int) -> Scale:
    return Scale(times=number)


def half() -> Scale:
    return Scale(over=2)


def plus(number: int) -> Scale:
    return Scale(plus=number)


def minus(number: int) -> Scale:
    return Scale(plus=-number)


def rounded_up() -> Scale:
    return plus(1)


def half_rounded_up(amount: Amount) -> Amount:
    return scaled(amount, (rounded_up(), half()))


def scaled(amount: Amount, scales: tuple[Scale, ...]) -> Amount:
    for scale in scales:
        if isinstance(amount, int):
            amount = amount // scale.over * scale.times + scale.plus
        elif isinstance(amount, Scaled) and scale.times == scale.over == 1:
            amount = replace(amount, plus=amount.plus + scale.plus)
        elif scale != Scale():
            amount = Scaled(amount, scale.times, scale.over, scale.plus)
    return amount


def added_to(number: int, amount: Amount) -> Amount:
    return scaled(amount, (plus(number),))


def taken_from(number: int, amount: Amount) -> Amount:
    return Scaled(amount, -1, 1, number)


def count(cards: Description | That, owned: tuple[Owned, ...] = ()) -> Count:
    return Count(cards if isinstance(cards, That) else Cards((*cards.traits, *owned)))


def hand_size(player: Player) -> Count:
    return Count(Cards((In(Place.HAND, player),)))


def crew_of(player: Player) -> Total:
    return Total(Stat.CREW, Cards((Type.BEING, Owned(player))))


def greatest_total(stat: Stat, cards: Subject) -> Total:
    return Total(stat, cards, is_greatest=True)


def variety_of_colours(cards: Subject) -> Variety:
    return Variety(cards, of_colours=True)


def per_several(number: int, amount: Amount) -> Per:
    if not number:
        raise UnreadError
    return Per(scaled(amount, (Scale(over=number),)))


def boost_counter(boost: Boost) -> Counter:
    if boost.times != 1:
        raise UnreadError
    name = f"{boost.crew:+} Crew" if boost.crew else f"{boost.vibe:+}/{boost.stamina:+}"
    return Counter(name, boost)


def that_many_or_more(number: int = 1) -> Range:
    return Range(number) if number else NONE


def exactly(amount: Amount = 0) -> Range:
    return NONE if amount == 0 else Range(amount, amount)


def at_least(amount: Amount) -> Range:
    return Range(amount)


def at_most(amount: Amount) -> Range:
    return Range(most=amount)


def more_than(amount: Amount) -> Range:
    return at_least(scaled(amount, (plus(1),)))


def less_than(amount: Amount) -> Range:
    return at_most(scaled(amount, (minus(1),)))


def positive(amount: Amount = 0) -> Signed:
    return Signed(1, amount)


def negative(amount: Amount) -> Signed:
    return Signed(-1, amount)


def size_change(vibe: Signed, stamina: Signed) -> Boost:
    """Both are numbers, or multiples of one amount, as in +X/+0."""
    if isinstance(vibe.amount, int) and isinstance(stamina.amount, int):
        return Boost(vibe.sign * vibe.amount, stamina.sign * stamina.amount)
    amount, *others = {vibe.amount, stamina.amount} - {0}
    if others:
        raise UnreadError
    return Boost(vibe.sign * bool(vibe.amount), stamina.sign * bool(stamina.amount), 0, amount)


def stat_change(signed: Signed, stat: Stat) -> Boost:
    if stat is Stat.COST:
        raise UnreadError
    boost = size_change(signed, positive())
    numbers = (boost.vibe * (stat is each) for each in (Stat.VIBE, Stat.STAMINA, Stat.CREW))
    return Boost(next(numbers), next(numbers), next(numbers), boost.times)


def types_in(zone: In) -> Variety:
    return Variety(Cards((zone,)))


def colours_of(cards: Description) -> Variety:
    return variety_of_colours(Cards(cards.traits))
