"""A verb with its subject, and the phrases that stand before and after it."""

from dataclasses import dataclass, replace
from enum import Enum

from ravebuilder.engine.realm.text.building.amounts import Per, Scale, Signed, scaled, stat_change
from ravebuilder.engine.realm.text.building.changes import BareChange, GainsStat, Takes
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.effects import BothWays, Sources, Victims, prevent
from ravebuilder.engine.realm.text.building.events import (
    Creating,
    Happens,
    InBattle,
    event,
    stock_happens,
)
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.logic import is_delayed, negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Capped,
    Cards,
    Condition,
    During,
    Heads,
    Owned,
    Player,
    Scaled,
    Subject,
    TargetPlayer,
    That,
    Top,
    Total,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Adjust,
    Arrive,
    ByPlayer,
    Counters,
    Create,
    Deal,
    Discount,
    Divert,
    Energy,
    ExtraVenues,
    Idle,
    May,
    Modify,
    Move,
    PayEnergy,
    Price,
    Seize,
    Step,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    How,
    Ref,
    Restriction,
    Sequel,
    Stat,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError


@dataclass(frozen=True)
class EitherAction:
    """The player who acts chooses."""

    first: Step | Block
    second: Step | Block


Predicate = Step | Block | EitherAction | GainsStat | Takes | BareChange


class Joint(Enum):
    AND = "and"
    COMMA = ","
    THEN = "then"


@dataclass(frozen=True)
class Clause:
    predicate: Predicate
    subject: Subject | Player | None = None
    form: Form = Form.BARE
    is_order: bool = False  # "must"


@dataclass(frozen=True)
class Gate:
    condition: Condition
    is_lasting: bool = False
    is_unless: bool = False


@dataclass(frozen=True)
class Offer:
    player: Player = Who.YOU
    price: Price | None = None


@dataclass(frozen=True)
class WhereX:
    amount: Amount


@dataclass(frozen=True)
class Ceiling:
    number: int


@dataclass(frozen=True)
class Lead:
    """It covers the rest of its sentence."""

    phrase: Gate | Offer | Until | Per | Trigger


@dataclass(frozen=True)
class Tail:
    phrase: Gate | May | Until | Per | WhereX | Ceiling | Trigger | Sequel


def ordered(subject: Subject | Player, form: Form, predicate: Predicate) -> Clause:
    return Clause(predicate, subject, form, is_order=True)


def caused(subject: Subject | Player, predicate: Predicate) -> Clause:
    return Clause(predicate, subject)


def idle() -> Clause:
    return whole(Idle())


def whole(step: Step) -> Clause:
    return Clause(step, Who.YOU)


def extra_venues(amount: Amount, player: Player = Who.YOU) -> Clause:
    return Clause(ExtraVenues(amount), player)


def cannot(player: Player, verb: Verb | Creating, stock: Stock) -> Clause:
    return whole(Adjust(event(player, stock_happens(verb, stock)), times=0))


def silenced(cards: Subject) -> Clause:
    cards = Ref.SAME if isinstance(cards, That) and cards.noun is None else cards
    return Clause(Modify(Ref.SAME, (Restriction.CANNOT_ACTIVATE,)), cards)


def defined(cards: Subject, stats: tuple[Stat, ...], amount: Amount) -> Clause:
    """The printed number of such a card is 0."""
    if cards is not Ref.THIS or Stat.COST in stats or (Stat.CREW in stats and stats[1:]):
        raise UnreadError
    vibe, stamina, crew = (int(each in stats) for each in (Stat.VIBE, Stat.STAMINA, Stat.CREW))
    return Clause(Modify(Ref.SAME, (Boost(vibe, stamina, crew, amount),)), cards)


def controlled(cards: Subject) -> Clause:
    if cards is not Ref.HOST:
        raise UnreadError
    return whole(Seize(cards))


def divert(cards: Subject, moved: Move | Block, until: Until | None = None) -> Divert:
    step, *others = Block((moved,)).steps
    if others or not isinstance(step, Move) or not isinstance(step.cards, That) or step.deed:
        raise UnreadError
    return Divert(cards, step.to, step.depth, until=until)


def adjust(
    subject: Subject | Player,
    happens: Happens,
    scales: tuple[Scale, ...] = (),
    until: Until | None = None,
    _: tuple[Stock | Type, ...] = (),
) -> Adjust:
    if not scales:
        raise UnreadError
    plus = sum(scale.plus for scale in scales)
    return Adjust(event(subject, happens), scales[0].times, plus, until=until)


def lead_if(condition: Condition) -> Lead:
    return Lead(Gate(condition))


def lead_while(condition: Condition) -> Lead:
    return Lead(Gate(condition, is_lasting=True))


def lead_unless(condition: Condition) -> Lead:
    return Lead(Gate(negated(condition)))


def lead_may(player: Player = Who.YOU, price: Price | None = None) -> Lead:
    if player is Who.ANY:
        raise UnreadError("Say who may: you, your opponent, or each player.")
    return Lead(Offer(player, price))


def lead_later(waited: Trigger) -> Lead:
    if not is_delayed(waited):
        raise UnreadError
    return Lead(waited)


def tail_if(condition: Condition) -> Tail:
    return Tail(Gate(condition))


def tail_while(condition: Condition) -> Tail:
    return Tail(Gate(condition, is_lasting=True))


def tail_during(player: Player) -> Tail:
    return tail_while(During(player))


def tail_unless(condition: Condition) -> Tail:
    return Tail(Gate(negated(condition), is_unless=True))


def tail_way_out(player: Player, costs: tuple[Step | Block, ...], per: Per | None = None) -> Tail:
    if player in (Who.ANY, Who.EACH):
        raise UnreadError("Say who may pay: you, your opponent, or its controller.")
    payer = player if player in (Who.YOU, Who.OPPONENT) else Who.THAT
    steps = (done_by(payer, step) for step in Block(costs).steps)
    return Tail(May(tuple(for_each(step, per) if per else step for step in steps), player=player))


def tail_x(amount: Amount) -> Tail:
    return Tail(WhereX(amount))


def tail_instead() -> Tail:
    return Tail(Sequel.INSTEAD)


def done_by(player: Player, step: Step) -> Step:
    if isinstance(step, ByPlayer):
        return replace(step, player=TargetPlayer() if player is Who.ANY else player)
    if player is not Who.YOU:
        raise UnreadError
    return step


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


def boosted(cards: Subject, boost: Boost) -> Clause:
    return Clause(Modify(Ref.SAME, (boost,)), cards)


def set_to(cards: Subject, stat: Stat, number: int) -> Clause:
    change = stat_change(Signed(1, Scaled(Total(stat, Ref.SAME), -1, 1, number)), stat)
    return Clause(Modify(Ref.SAME, (change,)), cards)


def none_dealt(
    in_battle: InBattle | None = None,
    victims: Victims | None = None,
    sources: Sources | None = None,
    untils: tuple[Until, ...] = (),
    both: BothWays | None = None,
) -> Clause:
    return Clause(prevent(None, in_battle, victims, sources, untils, both), Who.YOU)


def none_can(described: Description, restriction: Restriction) -> Clause:
    return Clause(Modify(Ref.SAME, (restriction,)), Cards(described.traits))


def cannot_attack(player: Player) -> Clause:
    beings = Cards((Type.BEING, Owned(player)))
    return Clause(Modify(Ref.SAME, (Restriction.CANNOT_ATTACK,)), beings)


def on_heads() -> Lead:
    return lead_if(Heads())


def on_tails() -> Lead:
    return lead_unless(Heads())


def tail_at_most(number: int) -> Tail:
    return Tail(Ceiling(number))


def capped(step: Step, most: int) -> Step:
    match step:
        case Modify(changes=(*others, Boost(times=times) as boost)) if times != 1:
            if max(boost.vibe, boost.stamina, boost.crew) == 1:
                return replace(step, changes=(*others, replace(boost, times=Capped(times, most))))
        case Act() | AddEnergy() | Create() | Counters() | Deal() | Discount():
            if not isinstance(step.amount, int):
                return replace(step, amount=Capped(step.amount, most))
    raise UnreadError


def of_that_being(predicate: Predicate) -> Clause:
    return Clause(predicate, That(Type.BEING))


def of_them(predicate: Predicate) -> Clause:
    return Clause(predicate, That(is_plural=True))


def for_this_turn(cards: Subject, until: Until, predicate: Predicate) -> Clause:
    """As in "The next Drop you play this turn costs 1 less"."""
    if not isinstance(predicate, Discount) or getattr(cards, "how", None) not in (
        How.NEXT,
        How.ALL,
    ):
        raise UnreadError
    return Clause(replace(predicate, until=until), cards)
