"""A verb with its subject, and the phrases that stand before and after it."""

from dataclasses import dataclass, replace
from enum import Enum

from ravebuilder.engine.realm.text.building.amounts import Per, Scale, Signed, stat_change
from ravebuilder.engine.realm.text.building.changes import BareChange, DealsMore, GainsStat, Takes
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.effects import (
    BothWays,
    Sources,
    Victims,
    discard_stock,
    prevent,
)
from ravebuilder.engine.realm.text.building.events import (
    Creating,
    Happens,
    InBattle,
    event,
    stock_happens,
)
from ravebuilder.engine.realm.text.building.multiples import for_each
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.changes import set_at
from ravebuilder.engine.realm.text.meaning.logic import is_delayed, negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Cards,
    Condition,
    During,
    Heads,
    Is,
    Linked,
    Owned,
    Player,
    Subject,
    TargetPlayer,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Adjust,
    ByPlayer,
    Discount,
    Divert,
    ExtraVenues,
    Idle,
    May,
    Modify,
    Move,
    Price,
    Seize,
    Step,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    How,
    Link,
    Posture,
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
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError


@dataclass(frozen=True)
class EitherAction:
    """The player who acts chooses."""

    first: Step | Block
    second: Step | Block


Predicate = Step | Block | EitherAction | GainsStat | Takes | DealsMore | BareChange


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
class Floor:
    number: int


@dataclass(frozen=True)
class Rather:
    number: int | Boost
    condition: Condition


@dataclass(frozen=True)
class NextTurn:
    player: Player | None = None  # or else whoever controls the cards


@dataclass(frozen=True)
class Lead:
    """It covers the rest of its sentence."""

    phrase: Gate | Offer | Until | Per | Trigger


@dataclass(frozen=True)
class Tail:
    phrase: (
        Gate | May | Until | Per | WhereX | Ceiling | Floor | Rather | NextTurn | Trigger | Sequel
    )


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
    if cards is not Ref.THIS or Stat.COST in stats or (Stat.CREW in stats and stats[1:]):
        raise UnreadError
    vibe, stamina, crew = (int(each in stats) for each in (Stat.VIBE, Stat.STAMINA, Stat.CREW))
    return Clause(Modify(Ref.SAME, (Boost(vibe, stamina, crew, amount, is_whole=True),)), cards)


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


def tail_in_battle(trait: Posture | Linked) -> Tail:
    if getattr(trait, "link", Link.BATTLING) is not Link.BATTLING:
        raise UnreadError
    return tail_while(Is(That(), (trait,)))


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
    if player is not Who.YOU and any(getattr(each, "is_your_choice", 0) for each in parts(step)):
        raise UnreadError("Write 'Look at their hand and choose a card. They discard it.'")
    if isinstance(step, ByPlayer):
        return replace(step, player=TargetPlayer() if player is Who.ANY else player)
    if player is not Who.YOU:
        raise UnreadError
    return step


def boosted(cards: Subject, boost: Boost) -> Clause:
    return Clause(Modify(Ref.SAME, (boost,)), cards)


def set_to(cards: Subject, stat: Stat, number: int) -> Clause:
    if stat is Stat.COST:
        raise UnreadError
    return boosted(cards, set_at(stat, number))


def changed_by(cards: Subject, stat: Stat, signed: Signed) -> Clause:
    return boosted(cards, stat_change(signed, stat))


def must_be_blocked(cards: Subject) -> Clause:
    return Clause(Modify(Ref.SAME, (Restriction.MUST_BE_BLOCKED,)), cards)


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


def tail_at_least(number: int) -> Tail:
    return Tail(Floor(number))


def tail_rather(number: int | Boost, condition: Condition) -> Tail:
    return Tail(Rather(number, condition))


def tail_next_turn(player: Player | None = None) -> Tail:
    return Tail(NextTurn(player))


def tail_at_most(number: int) -> Tail:
    return Tail(Ceiling(number))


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


def for_good(cards: Subject, step: Modify) -> Clause:
    return Clause(replace(step, until=Until.FOR_GOOD), cards)


def make_lose(amount: Amount, player: Player, stock: Stock) -> Clause:
    """With the form of "loses", so that a bare verb after it is yours."""
    return Clause(discard_stock(amount, stock), player, Form.WITH_S)


def tail_boost_at_most(boost: Boost) -> Tail:
    numbers = {boost.vibe, boost.stamina, boost.crew} - {0}
    if len(numbers) != 1 or boost.times != 1 or min(numbers) < 0:
        raise UnreadError
    return tail_at_most(numbers.pop())
