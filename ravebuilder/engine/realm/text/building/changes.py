"""What cards do or come to be. Until a sentence gives one, the subject of each is `Ref.SAME`."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.amounts import Signed, stat_change
from ravebuilder.engine.realm.text.building.effects import Destination, move
from ravebuilder.engine.realm.text.building.events import InBattle
from ravebuilder.engine.realm.text.meaning.changes import NO_CREW, Against, Copy, Loss, OneOf
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Cards,
    Colour,
    Counter,
    Owned,
    Player,
    Subject,
    Subtype,
    That,
    Total,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Arrive,
    Body,
    Change,
    Deal,
    Discount,
    Energy,
    Fight,
    Handle,
    Hold,
    Modify,
    Move,
    Prevent,
    Quoted,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Handling,
    How,
    Keyword,
    Mark,
    Matchup,
    Posture,
    Ref,
    Restriction,
    Stat,
    Type,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.text.reports import UnreadError

_HANDLINGS = {
    Posture.TAPPED: Handling.TAP,
    Posture.UNTAPPED: Handling.UNTAP,
    Posture.STUNNED: Handling.STUN,
}


@dataclass(frozen=True)
class Size:
    vibe: Amount
    stamina: Amount


@dataclass(frozen=True)
class Printed:
    stat: Stat
    number: int


@dataclass(frozen=True)
class Besides:
    pass


@dataclass(frozen=True)
class GainsStat:
    """A player "gains 2 Stamina" otherwise than a Being does."""

    signed: Signed
    stat: Stat


@dataclass(frozen=True)
class Takes:
    """Fatigue, which a player or a card can."""

    amount: Amount


@dataclass(frozen=True)
class DealsMore:
    """Of all that some cards deal, or else to the one that was just dealt fatigue."""

    amount: int


@dataclass(frozen=True)
class BareChange:
    change: Change


def share(amount: Amount, victims: Subject | Player = That(Type.CARD)) -> Deal:  # noqa: B008
    if victims is Ref.REST:
        raise UnreadError
    return Deal(Ref.SAME, victims, amount)


def divide(amount: Amount, victims: Subject) -> Deal:
    if isinstance(victims, Cards) and victims.how is How.ALL:
        victims = replace(victims, how=How.TARGET, amount=Mark.ALL, up_to=True)
    return Deal(Ref.SAME, victims, amount, is_divided=True)


def fight(other: Subject = Ref.SAME) -> Fight:
    return Fight(Ref.SAME, other)


def has_changes(changes: tuple[Change, ...]) -> Modify:
    return Modify(Ref.SAME, changes)


def never_alone() -> Modify:
    return has_changes((Restriction.NEVER_ATTACKS_ALONE, Restriction.NEVER_DEFENDS_ALONE))


def gains_changes(changes: tuple[Change, ...]) -> Modify:
    return Modify(Ref.SAME, changes, happens=True)


def gains_stat(amount: Amount, stat: Stat) -> GainsStat:
    return GainsStat(Signed(1, amount), stat)


def loses_stat(amount: Amount, stat: Stat) -> GainsStat:
    return GainsStat(Signed(-1, amount), stat)


def more_of_stat(amount: Amount, stat: Stat) -> Modify:
    return has_changes((stat_change(Signed(1, amount), stat),))


def less_of_stat(amount: Amount, stat: Stat) -> Modify:
    return has_changes((stat_change(Signed(-1, amount), stat),))


def unstuns() -> Handle:
    return Handle(Handling.UNSTUN, Ref.SAME)


def untaps() -> Handle:
    return Handle(Handling.UNTAP, Ref.SAME)


def takes_none(in_battle: InBattle | None = None, sources: Subject | None = None) -> Prevent:
    return Prevent(None, in_battle is not None, Ref.SAME, sources)


def deals_none(in_battle: InBattle | None = None) -> Prevent:
    return Prevent(None, in_battle is not None, sources=Ref.SAME)


def loses(keyword: Keyword | None = None) -> Modify:
    return Modify(Ref.SAME, (Loss(keyword),))


def give(cards: Subject, change: Change) -> Modify:
    return Modify(cards, (change,), happens=True)


def double(cards: Subject, stat: Stat) -> Modify:
    return Modify(cards, (stat_change(Signed(1, Total(stat, Ref.SAME)), stat),), happens=True)


def unblockable() -> BareChange:
    return BareChange(Restriction.UNSTOPPABLE)


def no_crew(_: Player | None = None) -> Modify:
    """RX28."""
    return has_changes((NO_CREW,))


def can_battle(cards: Subject) -> Change:
    """Without "directly", Beings with Evade are those that Extend is for."""
    return Keyword.EXTEND if cards == Cards((Type.BEING, Keyword.EVADE)) else reaching(cards)


def reaching(cards: Subject) -> Change:
    if getattr(cards, "how", None) is How.TARGET and not holds(cards, Owned):
        raise UnreadError("Write 'fights target Being'.")
    is_any = isinstance(cards, Cards) and cards.traits == (Type.BEING,)
    return Restriction.DIRECT if is_any else Against(Matchup.REACHING, cards)


def body(
    size: Size | None = None,
    looks: tuple[Colour | Subtype | Type, ...] = (),
    features: tuple[Keyword | Quoted, ...] = (),
    numbers: tuple[Printed, ...] = (),
    besides: Besides | None = None,
    _: str = "",
) -> Body:
    printed = {each.stat: each.number for each in numbers}
    if (
        Stat.COST in printed
        or len(printed) < len(numbers)
        or (size and printed.keys() - {Stat.CREW})
    ):
        raise UnreadError
    vibe = size.vibe if size else printed.get(Stat.VIBE)
    stamina = size.stamina if size else printed.get(Stat.STAMINA)
    if (vibe is None) != (stamina is None):
        raise UnreadError
    looks = tuple(each for each in looks if each not in (Type.TOKEN, Type.CARD))
    return Body(looks, vibe, stamina, printed.get(Stat.CREW, 0), features, besides is not None)


def crew_of_none() -> Printed:
    return Printed(Stat.CREW, 0)


def still(_: Type) -> Besides:
    return Besides()


def has_size(size: Size) -> Modify:
    return Modify(Ref.SAME, (body(size),))


def becomes(posture: Posture) -> Handle:
    if posture not in _HANDLINGS:
        raise UnreadError
    return Handle(_HANDLINGS[posture], Ref.SAME)


def hold(_: Player | None = None, __: Cards | None = None) -> Hold:
    return Hold()


def goes(to: Destination) -> Move:
    return move(Ref.SAME, to)


def arrive(posture: Posture) -> Arrive:
    if posture not in (Posture.TAPPED, Posture.STUNNED):
        raise UnreadError
    return Arrive(posture, cards=Ref.SAME)


def arrive_with(amount: Amount, counter: Counter) -> Arrive:
    return Arrive(counter, amount, Ref.SAME)


def arrive_as(copy: Copy) -> Arrive:
    return Arrive(copy, cards=Ref.SAME)


def cheaper(energy: Energy, cards: Subject = Ref.SAME) -> Discount:
    if energy.icons:
        raise UnreadError("A change of cost is a number, without colours.")
    return Discount(energy.amount, cards)


def dearer(energy: Energy, cards: Subject = Ref.SAME) -> Discount:
    return replace(cheaper(energy, cards), is_dearer=True)


def one_of(changes: tuple[Keyword | Boost, ...]) -> OneOf:
    if any(isinstance(each, Boost) and each.times != 1 for each in changes):
        raise UnreadError
    return OneOf(changes)


def is_also(subtypes: tuple[Subtype, ...]) -> Modify:
    return has_changes((Body(subtypes, is_extra=True),))
