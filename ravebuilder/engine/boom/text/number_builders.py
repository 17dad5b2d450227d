"""What the grammar's phrases about a card's numbers mean."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import reduce
from operator import or_

from ravebuilder.engine.boom.text.meaning import (
    Cards,
    Duration,
    Role,
    Span,
    Stat,
    Who,
)
from ravebuilder.engine.boom.text.operations import (
    Boost,
    Lasting,
    Limit,
    Replace,
    Scale,
    SwapStats,
)
from ravebuilder.engine.boom.text.parts import (
    ScaleAgain,
    Several,
)
from ravebuilder.engine.text.reports import UnreadError

COLOURS = Stat.PINK | Stat.BLUE


class Factor(Enum):
    HALF = 0
    DOUBLE = 2
    TRIPLE = 3


@dataclass(frozen=True)
class Numbers:
    stats: Stat
    owner: Who | Cards


@dataclass(frozen=True)
class Bonus:
    stats: Stat
    amount: int


def owned_by(owner: Who | Cards) -> Cards:
    return owner if isinstance(owner, Cards) else Cards(owner)


def negative(number: int) -> int:
    return -number


def all_of(stats: tuple[Stat, ...]) -> Stat:
    return reduce(or_, stats)


def both_colours() -> Stat:
    """BX4"""
    return COLOURS


def it() -> Cards:
    return Cards(Who.IT, is_plural=False)


def next_use(span: Span, who: Who = Who.YOU) -> Cards:
    return Cards(who, span=span)


def next_boom_score() -> Numbers:
    return Numbers(Stat.BOOM, next_use(Span.YOUR_BOOM))


def any_stat(amount: int) -> Bonus:
    return Bonus(COLOURS, amount)


def boost(bonuses: tuple[Bonus, ...], owner: Who | Cards = Who.UNSAID) -> Lasting:
    totals = ((stat, sum(b.amount for b in bonuses if stat in b.stats)) for stat in Stat)
    return Lasting(Boost(tuple(each for each in totals if each[1])), owned_by(owner))


def boost_numbers(numbers: Numbers, amount: int) -> Lasting:
    return boost((Bonus(numbers.stats, amount),), numbers.owner)


def scale(numbers: Numbers, factor: Factor) -> Lasting:
    return Lasting(Scale(numbers.stats, factor.value), owned_by(numbers.owner))


def scale_it(factor: Factor) -> ScaleAgain:
    return ScaleAgain(factor.value)


def set_number(numbers: Numbers, number: int) -> Lasting:
    return Lasting(Replace(numbers.stats, number), owned_by(numbers.owner))


def ceiling(numbers: Numbers, number: int) -> Lasting:
    return Lasting(Limit(numbers.stats, number, True), owned_by(numbers.owner))


def floor(numbers: Numbers, number: int) -> Lasting:
    return Lasting(Limit(numbers.stats, number, False), owned_by(numbers.owner))


def capped(numbers: Numbers, limits: tuple[int, ...]) -> Lasting:
    """As in "any stat over 75 counts as 75"."""
    if len(set(limits)) > 1:
        raise UnreadError
    return ceiling(numbers, limits[0])


def has_number(number: int, stats: Stat) -> Lasting:
    return set_number(Numbers(stats, Who.UNSAID), number)


def use_instead(used: Numbers, instead_of: Numbers | Stat) -> Lasting:
    if isinstance(instead_of, Stat):
        instead_of = Numbers(instead_of, used.owner)
    if instead_of.owner == it():
        instead_of = replace(instead_of, owner=used.owner)
    if instead_of.owner != used.owner or used.stats not in (
        Stat.PINK,
        Stat.BLUE,
        Stat.BOOM,
        Stat.LOWER,
    ):
        raise UnreadError("A card can use only one of its own numbers in place of another.")
    return Lasting(Replace(instead_of.stats, used.stats), owned_by(used.owner))


def becomes(numbers: Numbers, used: Numbers) -> Lasting:
    if used.stats is Stat.HIGHER and used.owner in (numbers.owner, it()):
        return Lasting(Replace(numbers.stats, Stat.HIGHER), owned_by(numbers.owner))
    return use_instead(replace(used, owner=numbers.owner) if used.owner == it() else used, numbers)


def add_stat(added: Numbers, to: Numbers | Stat) -> Lasting:
    used = use_instead(added, to)
    assert isinstance(used.change, Replace)
    return replace(used, change=Replace(used.change.stats, added.stats | Stat.ITSELF))


def add_together(numbers: Numbers) -> Lasting:
    if numbers.stats != COLOURS:
        raise UnreadError
    return Lasting(Replace(COLOURS, COLOURS), owned_by(numbers.owner))


def use_higher(
    who: Who = Who.UNSAID, stats: Stat = COLOURS, duration: Duration | None = None
) -> Lasting:
    return Lasting(Replace(stats, Stat.HIGHER), Cards(who), duration)


def swap_stats(what: Numbers | Stat) -> Lasting:
    """With nobody named it is the player's own card (BX1)."""
    numbers = what if isinstance(what, Numbers) else Numbers(what, Who.UNSAID)
    if numbers.stats != COLOURS:
        raise UnreadError("Only Pink and Blue can be swapped.")
    return Lasting(SwapStats(), owned_by(numbers.owner))


def use_lower() -> Lasting:
    return Lasting(Replace(COLOURS, Stat.LOWER))


def use_other() -> Lasting:
    return Lasting(SwapStats())


def drain(bonus: Bonus, who: Who) -> Several:
    return Several((boost((replace(bonus, amount=-bonus.amount),), who), boost((bonus,), Who.YOU)))


def swap_everyones() -> Lasting:
    return swap_stats(Numbers(COLOURS, Who.EVERYONE))


def swap_pair(who: Who, stats: tuple[Stat, ...]) -> Lasting:
    return swap_stats(Numbers(all_of(stats), who))


def defend_with(used: Stat) -> Lasting:
    if used not in (Stat.PINK, Stat.BLUE, Stat.BOOM, Stat.HIGHER):
        raise UnreadError
    return Lasting(Replace(COLOURS, used), Cards(role=Role.DEFENDING))


def played_on_boom_scores(duration: Duration | None = None) -> Lasting:
    return Lasting(Replace(COLOURS, Stat.BOOM), Cards(Who.EVERYONE), duration)
